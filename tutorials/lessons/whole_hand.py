"""A whole hand in brief: the contract, three key tricks, the count and the score."""

from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rules, View
from pedro_site.engine.trumps import Role
from pedro_site.ui.hand_table import count_table
from pedro_site.ui.predictions import Prediction
from pedro_site.ui.table import PadLine, Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.auction import who_names_trump
from pedro_site.wording.commentary import on_count
from pedro_site.wording.names import points_phrase, sentences
from pedro_site.wording.play_commentary import points_in_trick
from pedro_site.wording.scoring import makers_score, who_gets
from pedro_site.wording.tricks import who_wins, why_wins
from pedro_site.wording.trumps import adding_up, off_card_note

from ..replays import predictions
from ..replays.key_tricks import key_tricks, prediction_about
from ..replays.worked import teaching_hand
from ..steps import Lesson, Screen, Step, Task


def the_contract(rules: Rules) -> Screen:
    view = _ending(rules)
    assert view.contract
    assert view.trumps
    promise = _("Now your side must take %(points)s.") % {
        "points": points_phrase(view.contract.bid)
    }
    dealt = Row(view.trumps.arrange(view.players[YOU].dealt.cards), fan=True)
    table = Table.of_auction(view.auction, dealt, trump=view.trumps.suit)
    text = sentences(
        who_names_trump(view.contract, view.trumps.suit),
        promise,
        rule.first_lead(rules),
    )
    return Screen(_("Now a real hand"), text, table, _every_card(rules))


def key_trick(place: int, rules: Rules) -> Screen:
    view = _ending(rules)
    role, trick = key_tricks(view)[place]
    prediction = prediction_about(view, role, trick)
    if role is Role.LOW:
        reason = who_gets(next(each for each in view.awards if each.role is role))
    elif role is Role.OFF_PEDRO:
        reason = off_card_note(trick.trumps, trick.winning_card) or why_wins(trick)
        reason = sentences(reason, points_in_trick(view, trick))
    else:
        reason = sentences(adding_up(trick.trumps, trick.cards), who_wins(trick))
    facts = {"number": view.tricks.index(trick) + 1, "count": len(view.tricks)}
    task = _task(view, prediction, reason, Table.of_trick(trick).with_winner())
    opening = "" if place else _("Only a few tricks matter. Here is one.")
    text = sentences(opening, prediction.detail)
    return Screen(_("Trick %(number)d of %(count)d") % facts, text, task)


def the_count(rules: Rules) -> Screen:
    view = _ending(rules)
    assert view.trumps
    prediction = predictions.our_count(view)
    ours = (each.card for each in view.awards if each.side is US)
    reason = sentences(adding_up(view.trumps, ours), on_count(view).text)
    task = _task(view, prediction, reason, count_table(view))
    return Screen(_("The count"), prediction.detail, task)


def the_score(rules: Rules) -> Screen:
    view = _ending(rules)
    assert view.outcome
    line = PadLine.of(_("This hand"), view.outcome.score)
    prediction = predictions.makers_line(view)
    task = _task(view, prediction, makers_score(view.outcome), Table(pad=(line,)))
    return Screen(_("The hand is over"), prediction.detail, task, _every_card(rules))


def _ending(rules: Rules) -> View:
    return teaching_hand(rules)[0].view(YOU)


def _every_card(rules: Rules) -> tuple[str, str]:
    return _("See every card"), teaching_hand(rules)[1]


def _task(view: View, prediction: Prediction, reason: str, table: Table) -> Task:
    return Task(
        prediction.question(view), lambda answer: prediction.feedback(answer[0], reason, table)
    )


# Another way of playing brings another hand.
_HAND = ("draw", "off-jack", "low")

LESSON = Lesson(
    "whole-hand",
    gettext_lazy("A whole hand"),
    gettext_lazy("From the bid to the score"),
    (
        Step("the-contract", the_contract, _HAND, tonight=True),
        Step("first-key-trick", partial(key_trick, 0), _HAND, tonight=True),
        Step("second-key-trick", partial(key_trick, 1), _HAND),
        Step("third-key-trick", partial(key_trick, 2), _HAND),
        Step("the-count", the_count, _HAND),
        Step("the-score", the_score, _HAND, tonight=True),
    ),
    recap=lambda rules: (rule.hand_in_order(rules),),
)
