"""A learner's way through a puzzle: the cards played since its start, and what comes next."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from pedro_site.engine import Card, Hand, Play
from pedro_site.engine.cards import Cards
from pedro_site.viewpoint import US

from .puzzle import Puzzle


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
