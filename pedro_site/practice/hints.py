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

from .players import hint_for


@dataclass(frozen=True, slots=True)
class Hint:
    suggestion: str
    reason: str
    details: tuple[str, ...] = ()  # Behind "Why?".


def word_hint(view: View, advice: Advice) -> Hint:
    suggestion = says.suggestion(view, advice.action)
    return Hint(suggestion, says.reason(view, advice), says.details(view, advice))


def hinted(
    question: Question, view: View, under: Card | None, has_own_ticks: bool
) -> tuple[Question, Hint]:
    """The advised choice marked, or else ticked if that undoes no ticks of the learner's."""
    action: Action
    if under:
        action = _burial(view, under)
        hint = Hint("", says.burying(view, action))
    else:
        advice = hint_for(view)
        action, hint = advice.action, word_hint(view, advice)
    marks = advised_marks(action, _("coach"))
    marks = {card: marks[card] for card in question.cards if card in marks}
    if question.mode is Mode.MANY and not has_own_ticks:
        if view.keep_choice and view.robber is view.seat:  # Naming so many would fill the screen.
            hint = replace(hint, suggestion=_("Keep the checked cards."))
        return replace(question, chosen=tuple(card.code for card in marks)), hint
    options = tuple(
        replace(each, is_advised=each.value == str(action)) for each in question.options
    )
    return replace(question, table=question.table.marked(marks), options=options), hint


def advised_marks(action: Action, tag: str) -> dict[Card, Mark]:
    match action:
        case Keep(cards):
            return dict.fromkeys(cards, Mark(Look.NOTED, tag))
        case Play(card, buried):
            return dict.fromkeys(buried, Mark(Look.NOTED, _("bury"))) | {card: Mark(Look.GOOD, tag)}
    return {}


def _burial(view: View, under: Card) -> Play:
    """Under the card that the learner has settled on, be it the coach's or not."""
    choice = view.play_choice
    assert choice
    spare = sorted(without(choice.buriable, [under]), key=choice.trick.trumps.power)
    return Play(under, tuple(spare[: choice.surplus]))
