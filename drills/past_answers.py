"""An answer told from what was stored with it, which outlasts any change to its drill."""

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rules, Suit
from pedro_site.engine.cards import PACK, Cards
from pedro_site.progress.models import Attempt
from pedro_site.ui.questions import Feedback, answer_marks, headline
from pedro_site.ui.table import Row, Table
from pedro_site.wording.names import all_cards, sentences, signed

from .asking import Marked
from .study import skill_notes

_CARDS: dict[str, Card] = {card.code: card for card in PACK}


def answers_in_brief(attempt: Attempt) -> str:
    """Cards, numbers and a pass need no question to make sense; other answers are left out."""
    given, solution = _in_words(attempt.answer), _in_words(attempt.shown.get("solution", ()))
    return sentences(
        given and _("You chose %(answer)s.") % {"answer": given},
        solution and _("The answer was %(answer)s.") % {"answer": solution},
    )


def recalled(rules: Rules, attempt: Attempt) -> Marked:
    """In place of the feedback on a question that can no longer be made."""
    shown, notes = attempt.shown, skill_notes(rules, [attempt.skill])
    trick, cards = _cards(shown.get("trick", [])), _cards(shown.get("cards", []))
    rows = (Row(trick, _("The trick")), Row(cards, _("The cards")))
    table = Table(
        Suit(shown["trump"]) if shown.get("trump") else None,
        rows=tuple(row for row in rows if row.cards),
        marks=answer_marks(attempt.answer, _cards(shown.get("solution", [])), "", trick + cards),
    )
    reasons = (answers_in_brief(attempt), *(note.reminder for note in notes))
    return Marked(
        Feedback(attempt.right, headline(attempt.right), reasons, table),
        _("This drill has been updated since you answered."),
        notes[0].lesson_url if notes else "",
    )


def _cards(values: list[str]) -> Cards:
    return tuple(_CARDS[value] for value in values if value in _CARDS)


def _in_words(values: list[str]) -> str:
    if cards := _cards(values):
        return all_cards(cards)
    match values:
        case ["pass"]:
            return _("to pass")
        case [number] if number.isdigit():
            return signed(number)
    return ""
