"""Choosing a bid, and naming trump."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod

from pedro_site.engine import Action, Bid, NameTrump, Seat, Suit, View
from pedro_site.engine.cards import PACK, Card, shuffled, without
from pedro_site.engine.seats import SEATS

from .advice import BidChances
from .bidders import Liking, Sequel, in_a_mood, likely_contract, likings, sequel, telling_calls
from .compact import compact_rules
from .manners import bid_handicap
from .playout import play_from_deal
from .sampling import OVERSAMPLING, resample
from .stakes import Payoff
from .trials import Decision

_SUITS_SHOWN = 2
_DEALS_FOR_CHANCES = 192


@dataclass(slots=True)
class _Deal:
    holdings: dict[Seat, Sequence[Card]]
    stock: Sequence[Card]
    likings: dict[Seat, Liking] = field(default_factory=dict)
    taken: dict[tuple[Seat, Suit], tuple[int, int]] = field(default_factory=dict)


class _BeforeTrump(Decision):
    """What bidding and naming trump share: whole deals, played out in a suit."""

    fewest_deals = 48
    most_deals = 168

    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        own = sorted(likings(view.rules, view.holding), reverse=True)
        self._suits = [liking.suit for liking in own]
        self._ours: dict[Suit, list[tuple[int, int]]] = {}  # The counts, with this seat as bidder.
        self._compact = {suit: compact_rules(view.rules, suit) for suit in Suit}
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
            rules = self._compact[suit]
            holdings = [rules.mask(deal.holdings[seat]) for seat in SEATS]
            stock = [rules.bit[card] for card in deal.stock] if self.view.rules.has_draw else []
            kept = [holding & rules.trumps for holding in holdings]
            deal.taken[bidder, suit] = play_from_deal(
                self.view, rules, bidder, holdings, kept, stock
            )
        return deal.taken[bidder, suit]

    def _try_suit(self, deals: Sequence[_Deal], suit: Suit) -> list[tuple[int, int]]:
        counts = [self._taken(deal, self.seat, suit) for deal in deals]
        self._ours.setdefault(suit, []).extend(counts)
        return counts

    def _top_up(self, suits: Sequence[Suit]) -> None:
        """A chance that is shown needs more deals than an easy choice does."""
        wanted = {suit: _DEALS_FOR_CHANCES - len(self._ours[suit]) for suit in suits}
        sample = self._deals(max(wanted.values()))
        for suit, count in wanted.items():
            self._try_suit(sample[:count], suit)

    def _chances(self, suit: Suit, bids: Sequence[int]) -> BidChances:
        points = self._points(suit)
        return BidChances(suit, {bid: sum(n >= bid for n in points) / len(points) for bid in bids})

    def _points(self, suit: Suit) -> list[int]:
        side = SEATS.index(self.seat) & 1
        return [taken[side] for taken in self._ours[suit]]


class TrumpDecision(_BeforeTrump):
    benefit_of_doubt = 0.6

    def candidates(self) -> Sequence[Action]:
        return [NameTrump(suit) for suit in self._suits]

    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        sample, contract = self._deals(deals), self.view.contract
        suits = (action.suit for action in actions if isinstance(action, NameTrump))
        payoff = self.stakes.payoff
        return [[payoff(contract, n) for n in self._try_suit(sample, suit)] for suit in suits]

    def chances(self, advised: Action) -> tuple[BidChances, ...]:
        assert isinstance(advised, NameTrump)
        assert self.view.contract
        suits = list(dict.fromkeys([advised.suit, *self._suits[:_SUITS_SHOWN]]))
        self._top_up(suits)
        return tuple(self._chances(suit, [self.view.contract.bid]) for suit in suits)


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
        is_undecided = len(self._ours.get(self._suits[0], ())) < self.fewest_deals
        suits = self._suits[:_SUITS_SHOWN] if is_undecided else [self._own.suit]
        for suit in suits:
            self._try_suit(sample, suit)
        self._own = self._chances(self._best_first(suits)[0], self.view.auction.legal_points)
        sequels = [
            sequel(self.view.auction, action) for action in actions if isinstance(action, Bid)
        ]
        by_deal = [self._payoffs(deal, sequels) for deal in sample]
        return [list(payoffs) for payoffs in zip(*by_deal, strict=True)]

    def chances(self, advised: Action) -> tuple[BidChances, ...]:
        self._top_up(suits := list(self._ours))
        bids = self.view.auction.legal_points
        return tuple(self._chances(suit, bids) for suit in self._best_first(suits))

    def _best_first(self, suits: Sequence[Suit]) -> list[Suit]:
        """By the chance of making the lowest bid, then by the points taken."""
        lowest = self.view.auction.legal_points[0]
        return sorted(
            suits,
            key=lambda suit: (
                self._chances(suit, [lowest]).by_bid[lowest],
                sum(self._points(suit)),
            ),
            reverse=True,
        )

    def _payoffs(self, deal: _Deal, sequels: Sequence[Sequel]) -> list[Payoff]:
        to_come = self.seat.clockwise[1 : len(SEATS) - len(self.view.auction.bids)]
        limits = [in_a_mood(self._liking(deal, seat), self.rng) for seat in to_come]
        payoffs = []
        for rest in sequels:
            taken = (0, 0)
            if contract := likely_contract(rest, limits):
                bidder = contract.bidder
                suit = self._own.suit if bidder is self.seat else self._liking(deal, bidder).suit
                taken = self._taken(deal, bidder, suit)
            payoffs.append(self.stakes.payoff(contract, taken))
        return payoffs
