"""How a puzzle is played: perfectly from any point of it, or as the learner tries it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import accumulate

from pedro_site.coach import beginner
from pedro_site.coach.solver import Solver, secured
from pedro_site.engine import Card, Hand, Play
from pedro_site.engine.cards import Cards
from pedro_site.viewpoint import US

from .ideas import PLAIN_IDEAS, Idea, idea_of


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


@dataclass(frozen=True)
class Try:
    puzzle: Puzzle
    played: Cards = ()

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        """The position before each card, and after the last. Raises if one is illegal."""
        return tuple(accumulate(map(Play, self.played), Hand.apply, initial=self.puzzle.hand))

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @cached_property
    def slip(self) -> int | None:
        """The place in `played` of the card that lost the goal."""
        if self.puzzle.is_on_course(self.hand):
            return None
        return list(map(self.puzzle.is_on_course, self.hands)).index(False) - 1

    @property
    def is_solved(self) -> bool:
        return self.puzzle.need(self.hand) <= 0

    @property
    def is_lost(self) -> bool:
        """Too few points are left, for anyone to see."""
        return self.puzzle.need(self.hand) > self.puzzle.solver.points_left(self.hand)

    @property
    def is_between_tricks(self) -> bool:
        return bool(self.played) and not (self.hand.trick and self.hand.trick.cards)

    @property
    def asks(self) -> bool:
        """Whether the next card is the learner's to choose."""
        return _is_a_choice(self.hand) and self.slip is None and not self.is_solved

    @property
    def chose_in_this_trick(self) -> bool:
        trick = self.hand.open_view().latest_trick
        chosen = (c for c, hand in zip(self.played, self.hands, strict=False) if _is_a_choice(hand))
        return trick is not None and not set(chosen).isdisjoint(trick.cards)

    @property
    def unseen(self) -> int:
        """How many of the last cards came since the learner last looked at the table."""
        stops = (
            len(self.played) - place
            for place, hand in enumerate(self.hands[:-1])
            if _is_a_choice(hand) or not (hand.trick and hand.trick.cards)
        )
        return min(stops, default=0)

    def add(self, card: Card) -> Try:
        return Try(self.puzzle, (*self.played, card))

    def to_the_end_of_the_trick(self) -> Try:
        """Or to the learner's next choice, if that comes first."""
        return self if self.is_between_tricks else self.onward()

    def onward(self) -> Try:
        if self.asks or not self.hand.to_act:
            return self
        return self.add(self.puzzle.best_card(self.hand)).to_the_end_of_the_trick()

    def to_the_next_choice(self) -> Try:
        return self if self.asks or not self.hand.to_act else self.onward().to_the_next_choice()


def _is_a_choice(hand: Hand) -> bool:
    choice = hand.play_choice
    return bool(choice and hand.to_act and hand.to_act.side is US and len(choice.cards) > 1)


def beginners_card(hand: Hand) -> Card:
    assert hand.to_act
    action = beginner(hand.view(hand.to_act))
    assert isinstance(action, Play)
    return action.card
