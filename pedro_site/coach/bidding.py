"""Choosing a bid, and naming trump."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pedro_site.engine import Bid, Contract, NameTrump, Seat, Suit, View
from pedro_site.engine.cards import PACK, Card, shuffled, without
from pedro_site.engine.seats import SEATS

from .advice import LIKELY, BidChances
from .bidders import Sequel, in_a_mood, likely_contract, liking_under, sequel, telling_calls
from .compact import compact_rules
from .knowledge import opponents_bid_would_win
from .playout import Turns, play_from_deal
from .trials import A, Decision, Payoff
from .valuing import suits_best_first

_MOST_TRIES = 60  # At a holding that fits a call.
_BIGGEST_JUMP = 3
_DEALS_FOR_SECOND_SUIT = 96
_SKILL = 0.35  # Fitted to how often the bids came true, against coaches and against beginners.

# Handicaps for what a teacher would frown at.
_TO_OUTBID_PARTNER = 2.0
_TO_PASS_A_CERTAINTY, _GOOD_CHANCE = 2.5, 0.6  # It falls to nothing at a good chance.
_TO_LET_THEM_GO_OUT = 1.2
_TO_BID_AGAINST_THE_ODDS = 0.5
_TO_RISK_A_DOUBLE = 2.0
_FOR_EACH_JUMP = 0.15


@dataclass(slots=True)
class _Deal:
    holdings: dict[Seat, Sequence[Card]]
    stock: Sequence[Card]
    taken: dict[tuple[Seat, Suit], tuple[int, int]] = field(default_factory=dict)


class _BeforeTrump(Decision[A]):
    """What bidding and naming trump share: whole deals, played out in a suit."""

    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        rules = view.rules
        self._suits = suits_best_first(rules, view.holding)
        self._ours: dict[Suit, list[int]] = {}  # Our points in each deal, with this seat as bidder.
        self._compact = {suit: compact_rules(rules, suit) for suit in Suit}
        self._turns = {seat: Turns.of(rules, view.dealer, seat) for seat in SEATS}
        self._liking = liking_under(rules)
        self._unseen = without(PACK, view.holding)
        calls = {call.seat: call for call in telling_calls(view.auction)}
        bids = {seat: bid.points for seat, bid in view.auction.by_seat}
        # The highest bidder first, who is the hardest to find a holding for.
        others = sorted(self.seat.clockwise[1:], key=lambda seat: -(bids.get(seat) or 0))
        self._calls = {seat: calls.get(seat) for seat in others}

    def _deal(self) -> _Deal:
        """Each seat is dealt again until it gets a holding that it might have called with."""
        size, random = self.view.rules.cards_dealt, self.rng.random
        pack = shuffled(self._unseen, self.rng)
        holdings: dict[Seat, Sequence[Card]] = {self.seat: self.view.holding}
        for seat, call in self._calls.items():
            for _ in range(_MOST_TRIES):
                if call is None or random() < call.odds(self._liking(pack[:size]).limit):
                    break
                for place in range(size):
                    other = place + int(random() * (len(pack) - place))
                    pack[place], pack[other] = pack[other], pack[place]
            holdings[seat], pack = pack[:size], pack[size:]
        return _Deal(holdings, pack)

    def _taken(self, deal: _Deal, bidder: Seat, suit: Suit) -> tuple[int, int]:
        if (bidder, suit) not in deal.taken:
            rules, turns = self._compact[suit], self._turns[bidder]
            holdings = [rules.mask(deal.holdings[seat]) for seat in SEATS]
            stock = list(map(rules.bit.__getitem__, deal.stock)) if turns.draw else []
            kept = [holding & rules.trumps for holding in holdings]
            won = play_from_deal(self.view.rules, rules, turns, holdings, kept, stock)
            deal.taken[bidder, suit] = rules.count(won)
        return deal.taken[bidder, suit]

    def _try_suit(self, deals: Sequence[_Deal], suit: Suit) -> list[tuple[int, int]]:
        counts = [self._taken(deal, self.seat, suit) for deal in deals]
        self._ours.setdefault(suit, []).extend(count[self.place & 1] for count in counts)
        return counts

    def _share_made(self, suit: Suit, bid: int) -> float:
        return sum(points >= bid for points in self._ours[suit]) / len(self._ours[suit])

    def _chance(self, suit: Suit, bid: int) -> float:
        """The coach makes more bids than its play-outs do, unless a Pedro lacks the ace."""
        share, trumps = self._share_made(suit, bid), self.view.rules.trumps(suit)
        held = set(self.view.holding)
        is_exposed = trumps.ladder[0] not in held and not held.isdisjoint(trumps.pedros)
        return share if is_exposed else share + _SKILL * share * (1 - share)

    def _chances(self, bids: Sequence[int]) -> tuple[BidChances, ...]:
        for suit in self._suits[:2]:
            if suit not in self._ours:
                self._try_suit([self._deal() for _ in range(_DEALS_FOR_SECOND_SUIT)], suit)
        return tuple(
            BidChances(suit, {bid: self._chance(suit, bid) for bid in bids})
            for suit in self._suits[:2]
        )


class TrumpDecision(_BeforeTrump[NameTrump]):
    def candidates(self) -> Sequence[NameTrump]:
        return [NameTrump(self._suits[0])]

    def rivals(self, advised: NameTrump) -> Sequence[NameTrump]:
        return [NameTrump(self._suits[1])]

    def simulate(self, actions: Sequence[NameTrump], deals: int) -> list[list[Payoff]]:
        sample, contract = [self._deal() for _ in range(deals)], self.view.contract
        payoff = self.stakes.payoff
        return [[payoff(contract, n) for n in self._try_suit(sample, a.suit)] for a in actions]

    def chances(self) -> tuple[BidChances, ...]:
        assert self.view.contract
        return self._chances([self.view.contract.bid])


class BidDecision(_BeforeTrump[Bid]):
    fewest_deals = 48
    most_deals = 168
    benefit_of_doubt = 0.3

    def candidates(self) -> Sequence[Bid]:
        """A jump is only for shutting out those who have still to call, or for a double."""
        auction, rules = self.view.auction, self.view.rules
        most = auction.legal_points[0] + (0 if self.seat is auction.dealer else _BIGGEST_JUMP)
        return [
            bid
            for bid in auction.legal_bids
            if bid.points is None or bid.points <= most or rules.doubles(bid.points)
        ]

    def rivals(self, advised: Bid) -> Sequence[Bid]:
        """A bid is weighed against a pass, and a pass against the lowest bid."""
        return [bid for bid in self.view.auction.legal_bids[:2] if bid != advised]

    def handicap(self, action: Bid) -> float:
        view, lowest = self.view, self.view.auction.legal_points[0]
        chance = self._share_made(self._suits[0], action.points or lowest)
        if action.points:
            return (
                _TO_OUTBID_PARTNER * view.auction.partner_has_the_bid
                + _TO_BID_AGAINST_THE_ODDS * (chance < LIKELY)
                + _TO_RISK_A_DOUBLE * view.rules.doubles(action.points)
                + _FOR_EACH_JUMP * (action.points - lowest)
            )
        if view.auction.partner_has_the_bid:
            return 0
        strength = max(0, chance - _GOOD_CHANCE) / (1 - _GOOD_CHANCE)
        return _TO_PASS_A_CERTAINTY * strength + _TO_LET_THEM_GO_OUT * opponents_bid_would_win(view)

    def simulate(self, actions: Sequence[Bid], deals: int) -> list[list[Payoff]]:
        sample = [self._deal() for _ in range(deals)]
        self._try_suit(sample, self._suits[0])
        sequels = [sequel(self.view.auction, bid) for bid in actions]
        by_deal = [self._payoffs(deal, sequels) for deal in sample]
        return [list(payoffs) for payoffs in zip(*by_deal, strict=True)]

    def chances(self) -> tuple[BidChances, ...]:
        return self._chances(self.view.auction.legal_points)

    def _payoffs(self, deal: _Deal, sequels: Sequence[Sequel]) -> list[Payoff]:
        to_come = self.seat.clockwise[1 : len(SEATS) - len(self.view.auction.bids)]
        limits = [in_a_mood(self._liking(deal.holdings[seat]), self.rng) for seat in to_come]
        return [self._payoff(deal, likely_contract(rest, limits)) for rest in sequels]

    def _payoff(self, deal: _Deal, contract: Contract | None) -> Payoff:
        if contract is None:
            return self.stakes.payoff(None, (0, 0))
        bidder = contract.bidder
        suit = self._suits[0] if bidder is self.seat else self._liking(deal.holdings[bidder]).suit
        return self.stakes.payoff(contract, self._taken(deal, bidder, suit))
