"""The parts that every kind of question is made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar

from pedro_site.engine import Card, Rules, Side, Suit
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer, Mode
from pedro_site.viewpoint import US

from .beliefs import Belief, Topic, beliefs_under
from .dice import Dice
from .reading import Reading
from .skills import Skill

LEVELS = (1, 2, 3)
SUITS = tuple(Suit)


class Position(ABC):
    """All that a learner is told. Each subclass is one way of asking."""

    mode: ClassVar[Mode] = Mode.ONE
    topics: ClassVar[tuple[Topic, ...]] = ()

    @abstractmethod
    def answer(self, reading: Reading) -> Answer:
        """What someone who reads the rules this way would say. Sorted, in `Mode.MANY`."""

    @abstractmethod
    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        """What may be tapped. `likely` is lazy: the right answer, then the tempting ones."""

    def as_answer(self, tapped: Answer) -> Answer:
        """In the form that `answer` gives, so that the two can be compared."""
        return tuple(sorted(tapped)) if self.mode is Mode.MANY else tapped

    def near_equals(self) -> tuple[Answer, ...]:
        """Other answers that count as right, where the question is one of judgment."""
        return ()


@dataclass(frozen=True, slots=True)
class Brief:
    """What a generator is asked for."""

    rules: Rules
    level: int
    belief: Belief | None
    trumps: Trumps
    dice: Dice

    @property
    def believed_trumps(self) -> Trumps:
        return self.belief.trumps(self.trumps.suit) if self.belief else self.trumps

    def by_level(self, *values: int) -> int:
        return values[self.level - 1]


@dataclass(frozen=True, eq=False)
class Aim:
    """One thing to find out: whether a belief is held, or how a plain case or a decoy goes."""

    target: type[Belief] | str
    skill: Skill
    propose: Callable[[Brief], Position]
    """Makes a legal position. It is asked again until the belief gives a wrong answer there."""
    weight: int = 1
    """How often it comes up in a round of its kind."""
    only_if: Callable[[Rules], bool] = lambda rules: True

    @property
    def key(self) -> str:
        return self.target if isinstance(self.target, str) else self.target.key

    def applies(self, rules: Rules) -> bool:
        is_open = isinstance(self.target, str) or self.key in beliefs_under(rules)
        return is_open and self.skill.applies(rules) and self.only_if(rules)


@dataclass(frozen=True, eq=False)
class Kind:
    slug: str
    aims: tuple[Aim, ...]
    version: int = 1
    """Raise this whenever a seed would give another question than it did."""
    is_judgment: bool = False
    """Judgment is slow to work out and is no rule, so mixed rounds leave it out."""


def codes(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple([card.code for card in cards])


def any_order(cards: Iterable[Card]) -> Answer:
    return tuple(sorted(codes(cards)))


def us_or_them(side: Side) -> str:
    return "us" if side is US else "them"
