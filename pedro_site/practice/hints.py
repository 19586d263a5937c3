"""The coach's advice for the learner's turn, in words and as marks on the table."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from pedro_site.coach import Advice
from pedro_site.engine import Action, Card, Keep, Play, View
from pedro_site.engine.cards import without
from pedro_site.ui.answers import Mode
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Question
from pedro_site.wording import advice as says


@dataclass(frozen=True, slots=True)
class Hint:
    suggestion: str
    reason: str
    details: tuple[str, ...] = ()  # Behind "Why?".


def word_hint(view: View, advice: Advice) -> Hint:
    suggestion = says.suggestion(view, advice.action)
    return Hint(suggestion, says.reason(view, advice), says.details(view, advice))


def hinted(question: Question, view: View, advice: Advice) -> tuple[Question, Hint]:
    return _with_choice(question, advice.action), word_hint(view, advice)


def hinted_burial(question: Question, view: View, under: Card) -> tuple[Question, Hint]:
    """What to bury under the card that the learner has settled on, be it the coach's or not."""
    choice = view.play_choice
    assert choice
    spare = sorted(without(choice.buriable, [under]), key=choice.trick.trumps.power)
    play = Play(under, tuple(spare[: choice.surplus]))
    return _with_choice(question, play), Hint("", says.burying(view, play))


def advised_marks(action: Action, tag: str) -> dict[Card, Mark]:
    match action:
        case Keep(cards):
            return dict.fromkeys(cards, Mark(Look.NOTED, tag))
        case Play(card, buried):
            return dict.fromkeys(buried, Mark(Look.NOTED, _("bury"))) | {card: Mark(Look.GOOD, tag)}
    return {}


def _with_choice(question: Question, action: Action) -> Question:
    """The advised choice marked. It is also ticked, unless that would undo the learner's ticks."""
    marks = advised_marks(action, _("coach"))
    marks = {card: marks[card] for card in question.cards if card in marks}
    ticked = tuple(card.code for card in marks) if question.mode is Mode.MANY else ()
    return replace(
        question,
        table=question.table.marked(marks),
        chosen=question.chosen or ticked,
        options=tuple(
            replace(each, is_advised=each.value == str(action)) for each in question.options
        ),
    )
