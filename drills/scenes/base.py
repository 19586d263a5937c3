"""What every scene has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Card, Rules
from pedro_site.engine.cards import Cards
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Feedback, Option, Question, headline
from pedro_site.ui.table import Table
from pedro_site.wording.names import sentences

from ..questions.beliefs import Belief
from ..questions.model import Position
from ..questions.pack import look_alikes

P = TypeVar("P", bound=Position)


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
    table: Table
    fault: str = ""
    """Why the answer given fails."""


class Scene(ABC, Generic[P]):
    """Puts one sort of position into words and onto the table. Asking never sees the solution."""

    def __init__(self, rules: Rules, position: P, choices: tuple[str, ...]) -> None:
        self.rules, self.position, self.choices = rules, position, choices

    @abstractmethod
    def ask(self) -> Question: ...

    @abstractmethod
    def explain(self, reply: Reply) -> Explanation: ...

    def feedback(self, reply: Reply, asked: Question) -> Feedback:
        fact, reason, table, fault = self.explain(reply)
        verdict, given = headline(reply.is_right, fact), asked.label_of(reply.given)
        return Feedback(reply.is_right, verdict, (reason, fault), table, given)

    def lesson_step(self) -> str:
        """The step that teaches this very position, if one fits better than its skill's."""
        return ""

    def options(self, label: Callable[[str], str] = str) -> tuple[Option, ...]:
        return tuple(Option(value, label(value)) for value in self.choices)


def misjudged(trumps: Trumps, cards: Cards, reply: Reply) -> Cards:
    """One card that was wrongly tapped and one that was missed: the most telling of each."""

    def how_telling(card: Card) -> tuple[bool, bool]:
        return card in trumps.off_cards, card in look_alikes(trumps)

    extra = [card for card in cards if card.code in {*reply.given} - {*reply.solution}]
    missed = [card for card in cards if card.code in {*reply.solution} - {*reply.given}]
    return tuple(max(errors, key=how_telling) for errors in (extra, missed) if errors)


def faults_in(errors: Cards, reply: Reply, why: Callable[[Card], str]) -> str:
    """`why` for each of the `misjudged` cards, saying which of them was not tapped."""
    count = len({*reply.solution} - {*reply.given})
    missed = ngettext("You missed %(count)d card.", "You missed %(count)d cards.", count)
    return sentences(
        *(
            why(card)
            if card.code in reply.given
            else sentences(missed % {"count": count}, why(card))
            for card in errors
        )
    )


def tapped_marks(cards: Iterable[Card], reply: Reply, tag: str) -> dict[Card, Mark]:
    """Tells apart the cards rightly tapped, those missed and those wrongly tapped."""
    marks = {
        (True, True): Mark(Look.GOOD, tag),
        (False, True): Mark(Look.GOOD, _("missed")),
        (True, False): Mark(Look.PICKED, _("no")),
    }
    states = ((card, (card.code in reply.given, card.code in reply.solution)) for card in cards)
    return {card: marks[state] for card, state in states if state in marks}
