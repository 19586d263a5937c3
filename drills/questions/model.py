"""The parts that every kind of question is made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from typing import ClassVar, NamedTuple

from django.utils.functional import Promise

from pedro_site.engine import Card, Rules, Side, Suit
from pedro_site.engine.cards import Cards, parse_cards
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.questions import Feedback, Option, Question, headline
from pedro_site.ui.table import Table
from pedro_site.viewpoint import US

from .beliefs import beliefs_under
from .dice import Dice
from .reading import Area, Belief, Reading
from .skills import Skill

LEVELS = (1, 2, 3)
SUITS = tuple(Suit)
OPTIONS = 6

Choices = tuple[str, ...]
Labels = Mapping[str, str]
"""What each option says, by its value."""


class Reply(NamedTuple):
    """A learner's answer, marked."""

    given: Answer
    solution: Answer
    is_right: bool
    belief: Belief | None
    """The likeliest cause of a wrong answer."""


class Explanation(NamedTuple):
    fact: str
    """The answer in a few words, to follow the verdict."""
    reason: str
    table: Table | None = None
    """If it is not the one that the question had."""


class SightPage(NamedTuple):
    """A page that comes before the question, and is then taken away."""

    heading: str
    lines: tuple[str, ...]
    table: Table


class Position(ABC):
    """All that a learner is told. Each subclass is one way of asking."""

    mode: ClassVar[Mode] = Mode.ONE
    areas: ClassVar[tuple[Area, ...]] = ()  # Only beliefs about these are tried against it.
    shows_aids: ClassVar[bool] = False

    @property
    @abstractmethod
    def prompt(self) -> str | Promise: ...

    @property
    def story(self) -> str | Promise:
        """What the table cannot show."""
        return ""

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def answer(self, reading: Reading) -> Answer:
        """What someone who reads the rules this way would say. Sorted, in `Mode.MANY`."""

    @abstractmethod
    def explain(self, rules: Rules, reply: Reply) -> Explanation: ...

    @abstractmethod
    def fault(self, rules: Rules, reply: Reply) -> str:
        """Why a wrong answer fails."""

    def offered(self) -> Cards:
        """The cards to tap, if the answer is given in cards."""
        return ()

    def options(self) -> Labels:
        """The buttons, if they do not depend on the answer."""
        return {}

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        """What may be tapped. `likely` is lazy: the right answer, then the tempting ones."""
        return codes(self.offered()) or tuple(self.options()) or _numbers(likely, dice)

    def label(self, value: str) -> str:
        """For a choice that is neither a card nor one of the `options`."""
        return value

    def ask(self, rules: Rules, choices: Choices) -> Question:
        """In words and on the table. Asking never sees the solution."""
        cards, story = self.offered(), str(self.story)
        labels = {} if cards else self.options() or {each: self.label(each) for each in choices}
        return Question(
            str(self.prompt),
            self.table(),
            cards,
            tuple(Option(*each) for each in labels.items()),
            self.mode,
            details=(story,) if story else (),
            shows_aids=self.shows_aids,
        )

    def sights(self) -> tuple[SightPage, ...]:
        return ()

    def feedback(self, rules: Rules, reply: Reply, asked: Question) -> Feedback:
        fact, reason, table = self.explain(rules, reply)
        fault = "" if reply.is_right else self.fault(rules, reply)
        verdict, given = headline(reply.is_right, fact), asked.label_of(reply.given)
        return Feedback(reply.is_right, verdict, (reason, fault), table or self.table(), given)

    def skill_missed(self, answer: Answer) -> Skill | None:
        """What a wrong answer gets wrong, where the cards tell though no belief explains it."""
        return None

    def lesson_step(self) -> str:
        """The step that teaches this very position, if one fits better than its skill's."""
        return ""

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
    """Withdraws it at tables where it makes no sense."""

    @property
    def key(self) -> str:
        return self.target if isinstance(self.target, str) else self.target.key

    def applies(self, rules: Rules) -> bool:
        is_open = isinstance(self.target, str) or self.key in beliefs_under(rules)
        return is_open and self.skill.applies(rules) and self.only_if(rules)


@dataclass(frozen=True, eq=False)
class DrillKind:
    slug: str
    title: Promise
    blurb: Promise
    emblem: str
    """Two cards that decorate its tile."""
    aims: tuple[Aim, ...]
    version: int = 1
    """Raise this whenever a seed would give another question than it did."""
    is_scheduled: bool = True
    """Its skills are rules: they fall due, and mixed rounds ask about them."""
    is_slow: bool = False
    """Making a question counts against the learner's limit on the coach."""
    is_opinion: bool = False
    """Its answers are the coach's. The page says so, and they count for no skill."""

    @property
    def emblem_cards(self) -> Cards:
        return parse_cards(self.emblem)


def first_options(likely: Iterable[Answer], padding: Iterable[str]) -> list[str]:
    """The right answer, the tempting ones that fit, and padding if there is room."""
    values = dict.fromkeys(chain((value for (value,) in likely), padding))
    return list(islice(values, OPTIONS))


def _numbers(likely: Iterable[Answer], dice: Dice) -> Choices:
    """Padded with a run of neighbors that starts anywhere, so the right one has no usual place."""
    answers = list(likely)
    lowest = max(0, int(answers[0][0]) - dice.between(0, OPTIONS - 1))
    padding = dice.shuffled(map(str, range(lowest, lowest + OPTIONS)))
    return tuple(sorted(first_options(answers, padding), key=int))


def codes(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple([card.code for card in cards])


def any_order(cards: Iterable[Card]) -> Answer:
    return tuple(sorted(codes(cards)))


def us_or_them(side: Side) -> str:
    return "us" if side is US else "them"
