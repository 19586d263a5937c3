"""What the end of a hand is worth to one side: its lead, or its chance of winning the game."""

from functools import lru_cache
from math import erf, sqrt
from typing import NamedTuple

from pedro_site.engine import Contract, Outcome, Rules, Side, Tally, score_hand
from pedro_site.engine.cards import Cards
from pedro_site.engine.rules import Finish
from pedro_site.engine.scoring import bidder_goes_out, points_to_go

# Puts win chances on the scale of points, so that one set of margins serves both.
GAME_IN_POINTS = 30
# A side whose game is as good as won or lost should still play for points.
_TIE_BREAK = 0.05
# Rough figures for a hand: the spread of one side's lead, and the points that both sides add.
_SPREAD, _PACE = 10, 10


class Payoff(NamedTuple):
    value: float  # What the coach maximizes.
    lead: int
    win_chance: float
    made: bool
    ours: Cards = ()  # The point cards that we won, where that is followed.


class Stakes:
    def __init__(self, rules: Rules, totals: Tally, side: Side) -> None:
        self._rules, self._totals, self._side = rules, totals, side
        to_go = points_to_go(rules, totals)
        is_near = min(to_go.ns, to_go.ew) <= rules.pack_points
        self.game_can_end = is_near or bidder_goes_out(rules, totals)
        self._known: dict[tuple[Contract | None, tuple[int, int]], Payoff] = {}

    def payoff(self, contract: Contract | None, taken: tuple[int, int]) -> Payoff:
        """`taken` is North-South's points, then East-West's."""
        key = contract, taken
        if (payoff := self._known.get(key)) is None:
            outcome = score_hand(self._rules, contract, Tally(*taken), self._totals)
            payoff = self._known[key] = self._weigh(outcome)
        return payoff

    def _weigh(self, outcome: Outcome) -> Payoff:
        lead = outcome.score[self._side] - outcome.score[self._side.other]
        chance = self._win_chance(outcome)
        value = GAME_IN_POINTS * chance + _TIE_BREAK * lead if self.game_can_end else lead
        return Payoff(value, lead, chance, bool(outcome.made))

    def _win_chance(self, outcome: Outcome) -> float:
        if outcome.winner:
            return float(outcome.winner is self._side)
        if bidder_goes_out(self._rules, outcome.totals):
            return 0.5
        to_go = points_to_go(self._rules, outcome.totals)
        if self._rules.finish is Finish.MUST_BID:  # Even a side past the target needs a bid.
            to_go = Tally(max(to_go.ns, self._rules.min_bid), max(to_go.ew, self._rules.min_bid))
        ahead = to_go[self._side.other] - to_go[self._side]
        hands_left = max(1, (to_go.ns + to_go.ew) / _PACE)
        return (1 + erf(ahead / (_SPREAD * sqrt(2 * hands_left)))) / 2


@lru_cache(maxsize=16)
def stakes_for(rules: Rules, totals: Tally, side: Side) -> Stakes:
    """Shared between turns, so that the engine scores each count once in a hand."""
    return Stakes(rules, totals, side)
