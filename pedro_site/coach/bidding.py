"""Choosing a bid, and naming trump."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from pedro_site.engine import PASS, Action, Bid, Contract, NameTrump, Seat, Suit, View
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import PACK, Card, shuffled, without
from pedro_site.engine.seats import SEATS

from .advice import BidChances
from .bidders import Liking, bid_odds, in_a_mood, likely_bid, likings, telling_bids
from .compact import compact_rules
from .playout import play_from_deal
from .sampling import OVERSAMPLING, resample
from .stakes import Payoff
from .trials import Decision

_SUITS_TO_BID_ON = 2
_TO_OUTBID_PARTNER = 1.0


@dataclass(slots=True)
class _Deal:
    holdings: dict[Seat, Sequence[Card]]
    stock: Sequence[Card]
    likings: dict[Seat, Liking] = field(default_factory=dict)
    taken: dict[tuple[Seat, Suit], tuple[int, int]] = field(default_factory=dict)


class _BeforeTrump(Decision):
    """What bidding and naming trump share: whole deals, played out in a suit."""

    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        own = sorted(likings(view.rules, view.holding), reverse=True)
        self._suits = [liking.suit for liking in own]
        self._ours: dict[Suit, list[tuple[int, int]]] = {}  # The counts, with this seat as bidder.
        self._unseen = without(PACK, view.holding)
        self._calls = [
            (before.to_act, before, bid)
            for before, bid in telling_bids(view.auction)
            if before.to_act and before.to_act is not self.seat
        ]

    def _deals(self, count: int) -> list[_Deal]:
        if not self._calls:
            return [self._deal()[0] for _ in range(count)]
        return resample([self._deal() for _ in range(count * OVERSAMPLING)], count, self.rng)

    def _deal(self) -> tuple[_Deal, float]:
        rules, size = self.view.rules, self.view.rules.cards_dealt
        pack = shuffled(self._unseen, self.rng)
        holdings = (
            self.view.holding,
            pack[:size],
            pack[size : 2 * size],
            pack[2 * size : 3 * size],
        )
        deal = _Deal(dict(zip(self.seat.clockwise, holdings, strict=True)), pack[3 * size :])
        weight = 1.0
        for seat, before, bid in self._calls:
            liking = deal.likings[seat] = max(likings(rules, deal.holdings[seat]))
            weight *= bid_odds(before, bid, liking.limit)
        return deal, weight

    def _taken(self, deal: _Deal, bidder: Seat, suit: Suit) -> tuple[int, int]:
        if (bidder, suit) not in deal.taken:
            rules = compact_rules(self.view.rules, suit)
            holdings = [rules.mask(deal.holdings[seat]) for seat in SEATS]
            stock = [rules.bit[card] for card in deal.stock]
            kept = [holding & rules.trumps for holding in holdings]
            deal.taken[bidder, suit] = play_from_deal(
                self.view, rules, bidder, holdings, kept, stock
            )
        return deal.taken[bidder, suit]

    def _try_suit(self, deals: Sequence[_Deal], suit: Suit) -> list[tuple[int, int]]:
        counts = [self._taken(deal, self.seat, suit) for deal in deals]
        self._ours.setdefault(suit, []).extend(counts)
        return counts

    def _chances(self, suit: Suit, bids: Sequence[int]) -> BidChances:
        counts = self._ours[suit]
        points = [taken[SEATS.index(self.seat) & 1] for taken in counts]
        return BidChances(
            suit, {bid: sum(each >= bid for each in points) / len(counts) for bid in bids}
        )


class TrumpDecision(_BeforeTrump):
    most_deals = 192

    def candidates(self) -> Sequence[Action]:
        return [NameTrump(suit) for suit in self._suits]

    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        sample = self._deals(deals)
        return [
            [
                self.stakes.payoff(self.view.contract, taken)
                for taken in self._try_suit(sample, suit)
            ]
            for suit in (action.suit for action in actions if isinstance(action, NameTrump))
        ]

    def chances(self, advised: Action) -> tuple[BidChances, ...]:
        assert self.view.contract
        bid = self.view.contract.bid
        chances = (self._chances(suit, [bid]) for suit in self._ours)
        return tuple(
            sorted(chances, key=lambda each: (NameTrump(each.suit) != advised, -each.by_bid[bid]))
        )


class BidDecision(_BeforeTrump):
    most_deals = 192
    fewest_deals = 96  # The chances are shown, so they must be fair even when the bid is obvious.

    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        self._contract_after = cache(self._finish_auction)

    def candidates(self) -> Sequence[Action]:
        return self.view.auction.legal_bids

    def handicap(self, action: Action) -> float:
        highest = self.view.auction.highest
        is_partners = highest and highest.bidder is self.seat.partner
        return _TO_OUTBID_PARTNER if is_partners and action != PASS else 0

    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        sample = self._deals(deals)
        for suit in self._suits[:_SUITS_TO_BID_ON]:
            self._try_suit(sample, suit)
        own_suit = self._best_suits()[0]
        bids = [action for action in actions if isinstance(action, Bid)]
        by_deal = [self._payoffs(deal, bids, own_suit) for deal in sample]
        return [list(payoffs) for payoffs in zip(*by_deal, strict=True)]

    def chances(self, advised: Action) -> tuple[BidChances, ...]:
        bids = self.view.auction.legal_points
        return tuple(self._chances(suit, bids) for suit in self._best_suits())

    def _best_suits(self) -> list[Suit]:
        contract = Contract(self.seat, self.view.auction.legal_points[0])
        return sorted(
            self._ours,
            key=lambda suit: -sum(self.stakes.payoff(contract, n).value for n in self._ours[suit]),
        )

    def _payoffs(self, deal: _Deal, bids: Sequence[Bid], own_suit: Suit) -> list[Payoff]:
        to_come = self.seat.clockwise[1 : len(SEATS) - len(self.view.auction.bids)]
        limits = tuple(int(in_a_mood(self._liking(deal, seat), self.rng)) for seat in to_come)
        payoffs = []
        for bid in bids:
            taken = (0, 0)
            if contract := self._contract_after(bid, limits):
                bidder = contract.bidder
                suit = own_suit if bidder is self.seat else self._liking(deal, bidder).suit
                taken = self._taken(deal, bidder, suit)
            payoffs.append(self.stakes.payoff(contract, taken))
        return payoffs

    def _liking(self, deal: _Deal, seat: Seat) -> Liking:
        if seat not in deal.likings:
            deal.likings[seat] = max(likings(self.view.rules, deal.holdings[seat]))
        return deal.likings[seat]

    def _finish_auction(self, bid: Bid, limits: tuple[int, ...]) -> Contract | None:
        auction = self.view.auction
        bids = (*auction.bids, bid)
        for limit in limits:
            bids += (likely_bid(Auction(auction.rules, auction.dealer, bids), limit),)
        return Auction(auction.rules, auction.dealer, bids).contract
