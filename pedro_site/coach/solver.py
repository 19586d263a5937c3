"""Exact play with every card face up. The coach's own choices never use it."""

from bisect import bisect
from math import inf

from pedro_site.engine import Card, Hand, Play, Side
from pedro_site.engine.cards import Cards
from pedro_site.engine.points import count_awards, points_taken
from pedro_site.engine.seats import SEATS

from .compact import above, bits, compact_rules

Holdings = tuple[int, ...]


class TooHardError(Exception):
    """The search has used up its steps."""


class Solver:
    """What a side can take, in any position of one hand once nobody has to bury.

    It asks only "can they take this many more?", which lets it stop at the first good card, and
    remembers each answer at the start of a trick.
    """

    def __init__(self, hand: Hand) -> None:
        assert hand.trumps
        self._rules = compact_rules(hand.rules, hand.trumps.suit)
        self._bounds: dict[tuple[Holdings, int], tuple[int, int]] = {}
        self._orders: dict[tuple[int, int, int, bool], list[int]] = {}
        self.steps_left = inf

    def can_take(self, hand: Hand, points: int, side: Side = Side.NS) -> bool:
        """Whether this side can win this many of the points that are left, against any defense."""
        if side is Side.EW:
            return not self.can_take(hand, self.points_left(hand) - points + 1)
        trick, rules = hand.trick, self._rules
        if not (trick and trick.to_act):
            return points <= 0
        held = tuple(rules.mask(cards) & rules.playable for cards in hand.holdings.values)
        seat = SEATS.index(trick.to_act)
        if not trick.cards:
            return self._lead(held, seat, points)
        led, best = rules.bit[trick.cards[0]], rules.bit[trick.winning_card]
        turns = (SEATS.index(trick.leader) - seat) % len(SEATS)
        pot = rules.pot(rules.mask(trick.cards))
        return self._turn(held, seat, turns, led, best, SEATS.index(trick.winner), pot, points)

    def most(self, hand: Hand, side: Side = Side.NS) -> int:
        """How many of the points that are left this side wins, when both play their best."""
        tries = range(1, self.points_left(hand) + 1)
        return bisect(tries, False, key=lambda points: not self.can_take(hand, points, side))

    def keeps(self, hand: Hand, card: Card, points: int, side: Side = Side.NS) -> bool:
        """Whether this side can still win as many after this card."""
        after = hand.apply(Play(card))
        if len(after.tricks) > len(hand.tricks) and after.tricks[-1].winner.side is side:
            points -= self._rules.pot(self._rules.mask(after.tricks[-1].cards))
        return self.can_take(after, points, side)

    def points_left(self, hand: Hand) -> int:
        """What the tricks from this one on will hold."""
        on_table = hand.trick.cards if hand.trick else ()
        return self._rules.pot(sum(map(self._rules.mask, (*hand.holdings.values, on_table))))

    def choices(self, hand: Hand) -> list[Cards]:
        """The legal cards, with those that are equal in effect together, the lowest first."""
        assert hand.play_choice
        rules, trick = self._rules, hand.play_choice.trick
        legal = rules.mask(hand.play_choice.cards)
        rivals = sum(map(rules.mask, (*hand.holdings.values, trick.cards))) ^ legal
        return [rules.cards(run) for run in self._runs(legal, rivals)]

    def at_stake(self, card: Card) -> int:
        return self._rules.points[self._rules.bit[card]]

    def _lead(self, held: Holdings, seat: int, need: int) -> bool:
        key = held, seat
        sure, most = self._bounds.get(key) or self._first_bounds(held)
        if need <= sure or need > most:
            return need <= sure
        reached = self._turn(held, seat, len(SEATS), 0, 0, seat, 0, need)
        self._bounds[key] = (need, most) if reached else (sure, need - 1)
        return reached

    def _first_bounds(self, held: Holdings) -> tuple[int, int]:
        """A point card above all of the other side's cards is sure to come home."""
        ours, theirs, pot = held[0] | held[2], held[1] | held[3], self._rules.pot
        return pot(ours & above(theirs)), pot(ours | theirs & ~above(ours))

    def _turn(
        self,
        held: Holdings,
        seat: int,
        turns: int,
        led: int,
        best: int,
        winner: int,
        pot: int,
        need: int,
    ) -> bool:
        """`turns` are left in a trick of `pot` points, which `winner` is winning with `best`."""
        if not turns:
            return self._lead(held, winner, need if winner & 1 else need - pot)
        rules, own, following = self._rules, held[seat], (seat + 1) & 3
        if not own:
            return self._turn(held, following, turns - 1, led, best, winner, pot, need)
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooHardError
        legal = own & rules.allowed[led] if led and own & rules.suit[led] else own
        beaters, wanted = rules.beaters[best] if led else -1, not seat & 1
        key = legal, sum(held) ^ legal | best, best, not (seat ^ winner) & 1
        for card in self._orders.get(key) or self._order(*key):
            after = (*held[:seat], own ^ card, *held[seat + 1 :])
            top, ahead = (card, seat) if card & beaters else (best, winner)
            more = pot + rules.points[card]
            if (
                self._turn(after, following, turns - 1, led or card, top, ahead, more, need)
                is wanted
            ):
                return wanted
        return not wanted

    def _order(self, legal: int, rivals: int, best: int, is_ours: bool) -> list[int]:
        """One card of each run, the likeliest to be good first."""
        points, beaters = self._rules.points, self._rules.beaters[best] if best else -1

        def promise(card: int) -> tuple[int, int]:
            if best and is_ours:
                return points[card], -card
            return (1, card) if card & beaters else (-points[card], -card)

        cards = (run & -run for run in self._runs(legal, rivals))
        order = self._orders[legal, rivals, best, is_ours] = sorted(cards, key=promise)[::-1]
        return order

    def _runs(self, cards: int, rivals: int) -> list[int]:
        """Cards of one suit and worth that no rival card comes between."""
        rules = self._rules
        runs: list[int] = []
        for suit in (*rules.plain_suits, rules.trumps):
            worth = None
            for card in bits((cards | rivals) & suit if cards & suit else 0):
                if card & rivals:
                    worth = None
                elif rules.points[card] == worth:
                    runs[-1] |= card
                else:
                    runs.append(card)
                    worth = rules.points[card]
        return runs


def secured(hand: Hand, side: Side = Side.NS) -> int:
    """The points in a side's tricks so far, and a Low that is theirs whoever wins it."""
    assert hand.trumps
    return points_taken(count_awards(hand.rules, hand.trumps, hand.tricks, hand.low_holder))[side]
