"""The coach's advice to the learner, in words and as marks on the table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from pedro_site.coach import beginner
from pedro_site.coach.beginner import burying_the_weakest
from pedro_site.engine import PASS, Action, Bid, Card, Hand, Keep, Play, View
from pedro_site.ui.answers import Mode
from pedro_site.ui.cards import Look, Mark, tagged
from pedro_site.ui.questions import Question
from pedro_site.viewpoint import YOU
from pedro_site.wording import advice as says
from pedro_site.wording import rules as rule
from pedro_site.wording.names import say, sentences

from .players import hint_for


@dataclass(frozen=True, slots=True)
class Hint:
    suggestion: str
    reason: str
    details: tuple[str, ...] = ()  # Behind "Why?".


def _advised(view: View) -> tuple[Action, Hint]:
    advice = hint_for(view)
    suggestion = says.suggestion(view, advice.action)
    return advice.action, Hint(suggestion, says.reason(view, advice), says.details(view, advice))


def hinted(
    question: Question, view: View, under: Card | None, has_own_ticks: bool
) -> tuple[Question, Hint]:
    """The advised choice marked, or else ticked if that undoes no ticks of the learner's."""
    action: Action
    if view.play_choice and under:  # The card that the learner settled on, the coach's or not.
        action = burying_the_weakest(view.play_choice, under)
        hint = Hint("", says.burying(action))
    else:
        action, hint = _advised(view)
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
            return tagged(cards, tag)
        case Play(card, buried):
            return tagged(buried, _("bury")) | {card: Mark(Look.GOOD, tag)}
    return {}


def advice_on(position: Hand) -> Iterator[tuple[str, Hint]]:
    """The bid, then the suit and the draw as if the learner won the auction. Each has a heading."""
    bid, hint = _advised(position.view(YOU))
    yield _("Your bid"), hint
    if not (legal := position.auction.legal_points):
        return
    hand = position.apply(Bid(legal[0]) if bid == PASS else bid)
    while not hand.contract:
        hand = hand.apply(PASS)
    naming, hint = _advised(hand.view(YOU))
    yield _("Your suit, if you bid anyway") if bid == PASS else _("Your suit"), hint
    if hand.rules.has_draw:
        yield _("Your draw"), _draw(hand.apply(naming))


def _draw(hand: Hand) -> Hint:
    assert hand.trumps
    rules, kept = hand.rules, hand.trumps.among(hand.deal.holdings[YOU])
    keep = say(_("Keep %(cards)s."), cards=kept)
    # What a robber picks depends on cards that nobody remembers.
    if hand.view(YOU).robber is YOU:
        return Hint(keep, sentences(rule.robbing(rules), _("Take every trump that you can.")))
    if rules.keeps_only_trumps:
        return Hint(keep, rule.draw(rules))
    while (seat := hand.to_act) and seat is not YOU:
        hand = hand.apply(beginner(hand.view(seat)))
    return _advised(hand.view(YOU))[1]
