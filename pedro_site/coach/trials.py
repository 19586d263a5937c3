"""Weighing actions by their payoffs on the same sampled deals."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from math import erf, fsum, sqrt
from operator import mul, sub
from random import Random
from statistics import fmean
from typing import Generic, NamedTuple, TypeVar

from pedro_site.engine import Action, Contract, Outcome, Rules, Side, Tally, View, score_hand
from pedro_site.engine.cards import Cards, card_codes
from pedro_site.engine.rules import Finish
from pedro_site.engine.scoring import bidder_goes_out, points_to_go
from pedro_site.engine.seats import SEATS

from .advice import BidChances, WeighedOption
from .knowledge import acting_seat

A = TypeVar("A", bound=Action)

# Puts win chances on the scale of points, so that one set of margins serves both.
_GAME_IN_POINTS = 30
# A side whose game is as good as won or lost should still play for points.
_TIE_BREAK = 0.05
# Rough figures for a hand: the spread of one side's lead, and the points that both sides add.
_SPREAD, _PACE = 10, 10
_BATCH = 24
_DROP_AT, _SETTLED_AT = 2.2, 1.5  # Standard errors.
_SAME_POINTS = 0.06  # A gap too small to matter.


class Payoff(NamedTuple):
    value: float  # What the coach maximizes.
    lead: int
    win_chance: float
    made: bool
    ours: Cards = ()  # The point cards that we won, where that is followed.


class Stakes:
    """What the end of a hand is worth to one side: its lead, or its chance of winning the game."""

    def __init__(self, rules: Rules, totals: Tally, side: Side) -> None:
        self._rules, self._totals, self._side = rules, totals, side
        to_go = points_to_go(rules, totals)
        is_near = min(to_go.ns, to_go.ew) <= rules.pack_points
        self.game_can_end = is_near or bidder_goes_out(rules, totals)
        self.payoff = cache(self._payoff)

    def _payoff(self, contract: Contract | None, taken: tuple[int, int]) -> Payoff:
        """`taken` is North-South's points, then East-West's."""
        outcome = score_hand(self._rules, contract, Tally(*taken), self._totals)
        lead = outcome.score[self._side] - outcome.score[self._side.other]
        chance = self._win_chance(outcome)
        value = _GAME_IN_POINTS * chance + _TIE_BREAK * lead if self.game_can_end else lead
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


# Shared between turns, so that the engine scores each count once in a hand.
_stakes_for = lru_cache(maxsize=16)(Stakes)


class Decision(ABC, Generic[A]):
    """One turn of one seat, ready to be simulated."""

    # How many deals a quick answer uses.
    fewest_deals = 0
    most_deals = 96
    # An earlier candidate is chosen unless it is this many standard errors behind a later one.
    benefit_of_doubt = 1.2

    def __init__(self, view: View, purpose: str) -> None:
        self.view = view
        self.seat = acting_seat(view)
        self.place = SEATS.index(self.seat)
        self.stakes = _stakes_for(view.rules, view.totals, self.seat.side)
        self.rng = Random(_seed(view, purpose))

    @abstractmethod
    def candidates(self) -> Sequence[A]:
        """The actions worth trying, in the order that a teacher would prefer among equals."""

    @abstractmethod
    def simulate(self, actions: Sequence[A], deals: int) -> list[list[Payoff]]:
        """For each action, its payoff on each of the same new deals."""

    def handicap(self, action: A) -> float:
        """How many points better than the others this action must be before it is chosen."""
        return 0

    def rivals(self, advised: A) -> Sequence[A]:
        """What a player might do instead, the likeliest first."""
        return [action for action in self.candidates() if action != advised]

    def chances(self) -> tuple[BidChances, ...]:
        """Over the deals so far."""
        return ()


def _seed(view: View, purpose: str) -> str:
    """`Random` hashes a string with SHA-512, which is the same in every process."""
    suit = view.trumps.suit if view.trumps else ""
    facts = (view.rules, view.seat, view.dealer, *view.auction.bids, suit, purpose)
    return " ".join((*map(str, facts), card_codes(view.holding + view.played)))


def race(decision: Decision[A], running: Sequence[A]) -> A:
    """Try each candidate on more and more deals, and drop those that fall behind."""
    values: dict[A, list[float]] = {action: [] for action in running}
    handicaps: dict[A, float] = {}

    def behind(action: A, leader: A, errors: float) -> float:
        gap, error = _gap(values[leader], values[action])
        return gap + handicaps[action] - handicaps[leader] - errors * error

    for deals in range(_BATCH, decision.most_deals + 1, _BATCH):
        for action, payoffs in zip(running, decision.simulate(running, _BATCH), strict=True):
            values[action] += [payoff.value for payoff in payoffs]
            handicaps[action] = decision.handicap(action)
        leader = max(running, key=lambda action: fmean(values[action]) - handicaps[action])
        if deals < decision.fewest_deals:
            continue
        running = [action for action in running if behind(action, leader, _DROP_AT) <= _SAME_POINTS]
        # Stop once nothing could plausibly overtake the teacher's choice.
        if all(behind(running[0], each, -_SETTLED_AT) <= _SAME_POINTS for each in running):
            break
    doubt = decision.benefit_of_doubt
    return next(each for each in running if behind(each, leader, doubt) <= _SAME_POINTS)


def weigh(
    decision: Decision[A], advised: A, others: Sequence[A], deals: int
) -> tuple[WeighedOption, ...]:
    """Each action beside the advised one, which comes first."""
    actions = list(dict.fromkeys([advised, *others]))
    results = decision.simulate(actions, deals)
    best_values, best_leads, *_ = zip(*results[0], strict=True)

    def option(action: A, payoffs: Sequence[Payoff]) -> WeighedOption:
        values, leads, chances, made, ours = zip(*payoffs, strict=True)
        won = Counter(chain.from_iterable(ours))
        return WeighedOption(
            action,
            fmean(leads),
            fmean(chances) if decision.stakes.game_can_end else None,
            *_gap(best_values, values),
            *_gap(best_leads, leads),
            made=fmean(made),
            fates={card: count / deals for card, count in won.items()},
        )

    return tuple(map(option, actions, results))


def _gap(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """The mean difference over the deals that both were tried on, and its standard error."""
    gaps = list(map(sub, better, worse))
    mean = fmean(gaps)
    variance = max(0, fsum(map(mul, gaps, gaps)) / len(gaps) - mean * mean)
    return mean, sqrt(variance / len(gaps))
