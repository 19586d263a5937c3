"""Choosing a bid, and naming trump."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod

from pedro_site.engine import Action, Bid, Contract, NameTrump, Seat, Suit, View
from pedro_site.engine.cards import PACK, Card, shuffled, without
from pedro_site.engine.seats import SEATS

from .advice import BidChances
from .bidders import Liking, in_a_mood, likely_contract, likings, telling_calls
from .compact import compact_rules
from .manners import bid_handicap
from .playout import play_from_deal
from .sampling import OVERSAMPLING, resample
from .stakes import Payoff
from .trials import Decision

_SUITS_SHOWN = 2


@dataclass(slots=True)
class _Deal:
    holdings: dict[Seat, Sequence[Card]]
    stock: Sequence[Card]
    likings: dict[Seat, Liking] = field(default_factory=dict)
    taken: dict[tuple[Seat, Suit], tuple[int, int]] = field(default_factory=dict)


class _BeforeTrump(Decision):
    """What bidding and naming trump share: whole deals, played out in a suit."""

    fewest_deals = 144  # The chances are shown, so they must be fair even when the choice is easy.
    most_deals = 216

    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        own = sorted(likings(view.rules, view.holding), reverse=True)
        self._suits = [liking.suit for liking in own]
        self._ours: dict[Suit, list[tuple[int, int]]] = {}  # The counts, with this seat as bidder.
        self._unseen = without(PACK, view.holding)
        self._calls = [call for call in telling_calls(view.auction) if call.seat is not self.seat]

    def _deals(self, count: int) -> list[_Deal]:
        if not self._calls:
            return [self._deal()[0] for _ in range(count)]
        return resample([self._deal() for _ in range(count * OVERSAMPLING)], count, self.rng)

    def _deal(self) -> tuple[_Deal, float]:
        size = self.view.rules.cards_dealt
        pack = shuffled(self._unseen, self.rng)
        holdings = (
            self.view.holding,
            pack[:size],
            pack[size : 2 * size],
            pack[2 * size : 3 * size],
        )
        deal = _Deal(dict(zip(self.seat.clockwise, holdings, strict=True)), pack[3 * size :])
        return deal, prod(call.odds(self._liking(deal, call.seat).limit) for call in self._calls)

    def _liking(self, deal: _Deal, seat: Seat) -> Liking:
        if seat not in deal.likings:
            deal.likings[seat] = max(likings(self.view.rules, deal.holdings[seat]))
        return deal.likings[seat]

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
    benefit_of_doubt = 0.6

    def candidates(self) -> Sequence[Action]:
        return [NameTrump(suit) for suit in self._suits]

    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        sample, contract = self._deals(deals), self.view.contract
        suits = [action.suit for action in actions if isinstance(action, NameTrump)]
        tried = dict.fromkeys(suits + self._suits[:_SUITS_SHOWN])
        counts = {suit: self._try_suit(sample, suit) for suit in tried}
        return [[self.stakes.payoff(contract, taken) for taken in counts[suit]] for suit in suits]

    def chances(self, advised: Action) -> tuple[BidChances, ...]:
        assert self.view.contract
        bid = self.view.contract.bid
        well_tried = (suit for suit, n in self._ours.items() if len(n) >= self.fewest_deals)
        chances = (self._chances(suit, [bid]) for suit in well_tried)
        return tuple(
            sorted(chances, key=lambda each: (NameTrump(each.suit) != advised, -each.by_bid[bid]))
        )


class BidDecision(_BeforeTrump):
    benefit_of_doubt = 0.3
    _own: BidChances  # In the best suit, over the deals so far.

    def candidates(self) -> Sequence[Action]:
        return self.view.auction.legal_bids

    def handicap(self, action: Action) -> float:
        assert isinstance(action, Bid)
        return bid_handicap(self.view, action, self._own)

    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        sample = self._deals(deals)
        for suit in self._suits[:_SUITS_SHOWN]:
            self._try_suit(sample, suit)
        self._own = self._chances(self._best_suits()[0], self.view.auction.legal_points)
        bids = [action for action in actions if isinstance(action, Bid)]
        by_deal = [self._payoffs(deal, bids) for deal in sample]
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

    def _payoffs(self, deal: _Deal, bids: Sequence[Bid]) -> list[Payoff]:
        to_come = self.seat.clockwise[1 : len(SEATS) - len(self.view.auction.bids)]
        limits = tuple(int(in_a_mood(self._liking(deal, seat), self.rng)) for seat in to_come)
        payoffs = []
        for bid in bids:
            taken = (0, 0)
            if contract := likely_contract(self.view.auction, bid, limits):
                bidder = contract.bidder
                suit = self._own.suit if bidder is self.seat else self._liking(deal, bidder).suit
                taken = self._taken(deal, bidder, suit)
            payoffs.append(self.stakes.payoff(contract, taken))
        return payoffs
