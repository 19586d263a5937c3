"""The coach's advice for the learner's turn, in words and as marks on the table."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from pedro_site.coach import Advice, Why
from pedro_site.engine import Action, Card, Keep, Play, Suit, View
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Mode, Question
from pedro_site.wording import advice as says
from pedro_site.wording.names import sentences, suit_name

_BEST_SUITS = 2


@dataclass(frozen=True, slots=True)
class SuitChances:
    suit: Suit
    name: str
    chances: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Hint:
    suggestion: str
    reason: str
    is_forced: bool  # By the rules, so it is no matter of judgement.
    note: str
    bids: tuple[int, ...]
    suits: tuple[SuitChances, ...]  # With a chance for each of `bids`.


def word_hint(view: View, advice: Advice) -> Hint:
    best = advice.chances[:_BEST_SUITS]
    bids = tuple(sorted(best[0].by_bid)) if best else ()
    suits = tuple(
        SuitChances(
            each.suit, suit_name(each.suit), tuple(says.percent(each.by_bid[bid]) for bid in bids)
        )
        for each in best
    )
    return Hint(
        suggestion=says.suggestion(view, advice.action),
        reason=says.reason(view, advice),
        is_forced=advice.reason.why is Why.ONLY_CHOICE,
        note=sentences(says.judgement_note(), says.chances_note() if best else ""),
        bids=bids,
        suits=suits,
    )


def advised_marks(action: Action, tag: str) -> dict[Card, Mark]:
    match action:
        case Keep(cards):
            return dict.fromkeys(cards, Mark(Look.NOTED, tag))
        case Play(card, buried):
            return dict.fromkeys(buried, Mark(Look.NOTED, _("bury"))) | {card: Mark(Look.GOOD, tag)}
    return {}


def with_advice(question: Question, advice: Advice) -> Question:
    """The advised choice marked. It is also ticked, unless that would undo the learner's ticks."""
    action = advice.action
    marks = advised_marks(action, _("coach"))
    marks = {card: marks[card] for card in question.cards if card in marks}
    table = question.table.marked(marks)
    if advice.chances:  # Their table needs the room.
        table = replace(table, rows=tuple(replace(row, fan=True) for row in table.rows))
    to_tick = action.buried if isinstance(action, Play) else marks
    ticked = tuple(card.code for card in to_tick) if question.mode is Mode.MANY else ()
    return replace(
        question,
        table=table,
        chosen=question.chosen or ticked,
        options=tuple(
            replace(each, is_advised=each.value == str(action)) for each in question.options
        ),
    )
