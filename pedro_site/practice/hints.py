"""The coach's advice for the learner's turn, in words and as marks on the table."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from pedro_site.coach import Advice, BidChances, Why
from pedro_site.coach.advice import LIKELY
from pedro_site.engine import Action, Card, Keep, Phase, Play, Suit, View
from pedro_site.ui.answers import Mode
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Question
from pedro_site.wording import advice as says
from pedro_site.wording.auction import who_leads
from pedro_site.wording.chances import chances_note, short_percent
from pedro_site.wording.names import sentences, suit_name
from pedro_site.wording.trumps import off_card_notes

_BEST_SUITS = 2
_TRICKS_BEFORE_STRIP_TIP = 2  # By then the holding takes one line, which leaves room for it.


@dataclass(frozen=True, slots=True)
class Chance:
    text: str
    is_likely: bool


@dataclass(frozen=True, slots=True)
class SuitChances:
    suit: Suit
    name: str
    chances: tuple[Chance, ...]


@dataclass(frozen=True, slots=True)
class Hint:
    suggestion: str
    reason: str
    is_forced: bool  # By the rules, so it is no matter of judgment.
    note: str
    bids: tuple[int, ...]
    suits: tuple[SuitChances, ...]  # With a chance for each of `bids`.


def word_hint(view: View, advice: Advice) -> Hint:
    best = advice.chances[:_BEST_SUITS] if view.phase is Phase.AUCTION else ()
    bids = tuple(sorted(best[0].by_bid)) if best else ()
    return Hint(
        suggestion=says.suggestion(view, advice.action),
        reason=sentences(_off_card_played(view, advice), says.reason(view, advice)),
        is_forced=advice.reason.why is Why.ONLY_CHOICE,
        note=sentences(says.judgment_note(), chances_note() if best else ""),
        bids=bids,
        suits=tuple(_suit_chances(each, bids) for each in best),
    )


def guide_tip(view: View) -> str:
    """What a guided hand says about the table itself, one thing at a time."""
    if view.phase is Phase.AUCTION:
        return _("North is your partner. The coach's choice is always ringed in gold.")
    if view.play_choice and view.contract and not view.tricks:
        return who_leads(view.rules, view.dealer, view.contract.bidder)
    if view.play_choice and len(view.tricks) == _TRICKS_BEFORE_STRIP_TIP:
        return _("The strip of point cards shows which side has won each one.")
    return ""


def _suit_chances(chances: BidChances, bids: tuple[int, ...]) -> SuitChances:
    by_bid = (chances.by_bid[bid] for bid in bids)
    cells = tuple(Chance(short_percent(chance), chance >= LIKELY) for chance in by_bid)
    return SuitChances(chances.suit, suit_name(chances.suit), cells)


def _off_card_played(view: View, advice: Advice) -> str:
    if isinstance(advice.action, Play) and view.trumps and len(view.holding) > 1:
        return off_card_notes(view.trumps, [advice.action.card])
    return ""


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
    if advice.chances:  # The advice on a bid or a suit needs the room.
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
