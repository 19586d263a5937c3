"""One puzzle: its position and its goal, and perfect play from any point of it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from math import inf

from pedro_site.coach import beginner
from pedro_site.coach.solver import Solver, TooHardError, secured
from pedro_site.engine import Card, Hand, Play
from pedro_site.engine.trumps import Role
from pedro_site.viewpoint import US

from ..questions.materials import turned_to_you
from .ideas import PLAIN_IDEAS, Idea, idea_of

_MOST_RAISED = 4
# A position that takes more steps to prove is no puzzle, which keeps every move quick.
_MOST_STEPS = 3000


class Stake(StrEnum):
    MAKE = auto()
    SET = auto()
    PEDRO = auto()


@dataclass(frozen=True)
class Puzzle:
    hand: Hand
    goal: int  # The points that North-South must have when the hand ends.
    stake: Stake
    key: Card
    solver: Solver

    def need(self, hand: Hand) -> int:
        return self.goal - secured(hand)

    def is_on_course(self, hand: Hand) -> bool:
        return self.solver.can_take(hand, self.need(hand))

    def best_card(self, hand: Hand) -> Card:
        assert hand.to_act
        return self._best_try(hand) if hand.to_act.side is US else self._defense(hand)

    def played_out(self, hand: Hand) -> Hand:
        while hand.to_act:
            hand = hand.apply(Play(self.best_card(hand)))
        return hand

    @cached_property
    def solution(self) -> Hand:
        return self.played_out(self.hand.apply(Play(self.key)))

    @cached_property
    def idea(self) -> Idea | None:
        return idea_of(self.hand, self.solution, self.solver.at_stake)

    @cached_property
    def level(self) -> int | None:
        """None for a position that is neither plain enough for 1 nor hard enough for 2."""
        hand, needs_another = self.hand.apply(Play(self.key)), False
        for seat, action in self.solution.history[len(hand.history) :]:
            needs_another |= seat.side is US and action != Play(beginners_card(hand))
            hand = hand.apply(action)
        if not self.is_on_course(self.hand.apply(Play(beginners_card(self.hand)))):
            return 3 if needs_another else 2
        return 1 if self.idea in PLAIN_IDEAS and not needs_another else None

    def _defense(self, hand: Hand) -> Card:
        """Their best card, and among equals the one that leaves the most ways to go wrong."""
        cards = [run[0] for run in self.solver.choices(hand)]
        if len(cards) > 1:
            most = self.solver.most(hand, US.other)
            cards = [card for card in cards if self.solver.keeps(hand, card, most, US.other)]
        if len(cards) == 1:
            return cards[0]
        return max(
            cards,
            key=lambda card: (self._traps(hand.apply(Play(card))), -self.solver.at_stake(card)),
        )

    def _best_try(self, hand: Hand) -> Card:
        """For North or South: the beginner's card, unless another does better."""
        points = self.need(hand) if self.is_on_course(hand) else self.solver.most(hand)
        cards = (beginners_card(hand), *(run[0] for run in self.solver.choices(hand)))
        return next(card for card in cards if self.solver.keeps(hand, card, points))

    def _traps(self, hand: Hand) -> int:
        """How many of the learner's next cards would lose a goal that is still there."""
        if not (hand.to_act and hand.to_act.side is US and self.is_on_course(hand)):
            return 0
        runs = self.solver.choices(hand)
        return sum(len(run) for run in runs if not self.is_on_course(hand.apply(Play(run[0]))))


def puzzle_in(position: Hand) -> Puzzle | None:
    """The puzzle for the seat to act, now South, if one card alone reaches a goal that matters.

    Beginners bid as little as they can and play the same whatever was bid, so the bid is raised to
    the one that this card decides, where that is a bid that a player might have made.
    """
    hand = turned_to_you(position)
    solver = Solver(hand)
    solver.steps_left = _MOST_STEPS
    try:
        most = solver.most(hand)
        key = only_card(hand, solver, most)
    except TooHardError:
        return None
    solver.steps_left = inf
    if key is None:
        return None
    assert hand.contract
    assert hand.trumps
    goal, theirs = secured(hand) + most, secured(hand, US.other) + solver.points_left(hand) - most
    stake, bid = (Stake.MAKE, goal) if hand.contract.bidder.side is US else (Stake.SET, theirs + 1)
    if 0 <= bid - hand.contract.bid <= _MOST_RAISED and bid < hand.rules.max_bid:
        return Puzzle(turned_to_you(hand, bid), goal, stake, key, solver)
    if only_card(hand, solver, most - hand.rules.points(Role.PEDRO) + 1):
        return Puzzle(hand, goal, Stake.PEDRO, key, solver)
    return None


def only_card(hand: Hand, solver: Solver, points: int) -> Card | None:
    """The card that wins this many for the seat to act, unless a different one does too."""
    assert hand.to_act
    cards, side = [run[0] for run in solver.choices(hand)], hand.to_act.side
    good = (card for card in cards if solver.keeps(hand, card, points, side))
    first = next(good, None)
    return first if len(cards) > 1 and not next(good, None) else None


def beginners_card(hand: Hand) -> Card:
    assert hand.to_act
    action = beginner(hand.view(hand.to_act))
    assert isinstance(action, Play)
    return action.card
