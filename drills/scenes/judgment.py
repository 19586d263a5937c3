"""What would you bid, and what would you play: the coach's opinion, with its reasons."""

from typing import TypeVar

from django.utils.translation import gettext as _

from pedro_site.coach import Judgment, Why
from pedro_site.engine import PASS, Action, Card, Play, View
from pedro_site.engine.notation import parse_bid
from pedro_site.ui.hand_table import table_at_turn
from pedro_site.ui.questions import Question, answer_marks
from pedro_site.wording import advice as coach
from pedro_site.wording.auction import bid_label
from pedro_site.wording.clues import cards_drawn, suits_lacked, trumps_gone
from pedro_site.wording.names import card_name, sentences
from pedro_site.wording.tricks import why_may_not_play

from ..questions.judged import Judged
from ..questions.kinds.what_would_you_bid import BidToJudge
from ..questions.kinds.what_would_you_play import CardToJudge
from .base import Explanation, Reply, Scene

# Where a reason is taught, if that is not the step that its drill usually links to.
_TAUGHT_IN = {
    Why.PARTNER_HAS_THE_BID: "valuing/partners-bid",
    Why.LIKELY_TO_MAKE: "valuing/just-enough",
    Why.LOWEST_BID_IS_ENOUGH: "valuing/just-enough",
    Why.FORCED_BID: "valuing/just-enough",
    Why.LEAD_TOP_TRUMP: "drawing-trumps/from-the-top",
    Why.DRAW_TRUMPS: "drawing-trumps/from-the-top",
    Why.HOLD_PEDRO_BACK: "drawing-trumps/not-the-pedro",
    Why.BRING_HOME: "feeding/last-to-play",
    Why.CINCH: "cinching/above-the-five",
    Why.SAVE_TOP_TRUMP: "cinching/already-cinched",
    Why.PARTNER_HAS_THE_TRICK: "cinching/already-cinched",
    Why.CAPTURE_POINTS: "counting-trumps/top-trump",
    Why.FIGHT_FOR_POINTS: "counting-trumps/top-trump",
    Why.CANNOT_WIN: "habits/guard-your-points",
    Why.LOSE_THE_LEAST: "habits/guard-your-points",
    Why.LOW_IS_SAFE: "habits/guard-your-points",
}

J = TypeVar("J", bound=Judged)


class _Judging(Scene[J]):
    def lesson_step(self) -> str:
        return _TAUGHT_IN.get(self.position.judgment.advice.reason.why, "")


class WhatWouldYouBid(_Judging[BidToJudge]):
    def ask(self) -> Question:
        options = self.options(lambda value: bid_label(parse_bid(value)))
        return Question(
            _("What would you bid?"), table_at_turn(self.position.view), options=options
        )

    def explain(self, reply: Reply) -> Explanation:
        view, judgment = self.position.view, self.position.judgment
        advised, given = judgment.advice.action, parse_bid(reply.given[0])
        fact = _("The coach would pass.") if advised == PASS else _("The coach would bid %(bid)s.")
        reason, fault = _verdict(view, judgment, given)
        return Explanation(fact % {"bid": advised}, reason, table_at_turn(view), fault)


class WhatWouldYouPlay(_Judging[CardToJudge]):
    def ask(self) -> Question:
        view = self.position.view
        assert view.trick
        prompt = _("What would you play?") if view.trick.cards else _("What would you lead?")
        details = (sentences(cards_drawn(view), trumps_gone(view), suits_lacked(view)),)
        return Question(prompt, table_at_turn(view), view.holding, details=details)

    def explain(self, reply: Reply) -> Explanation:
        view, judgment = self.position.view, self.position.judgment
        assert view.play_choice
        card = Card.parse(reply.given[0])
        good = tuple(each.card for each in judgment.accepted if isinstance(each, Play))
        marks = answer_marks(reply.given, good[1:], _("good"), view.holding)
        marks |= answer_marks((), good[:1], _("coach"), ())
        reason, fault = _verdict(view, judgment, Play(card))
        if card not in view.play_choice.cards:
            fault = why_may_not_play(view.play_choice, card)
        fact = _("Coach's pick: %(card)s.") % {"card": card_name(good[0])}
        return Explanation(fact, reason, table_at_turn(view).marked(marks), fault)


def _verdict(view: View, judgment: Judgment, given: Action) -> tuple[str, str]:
    """The coach's reason, and why the learner's choice is worse if it is."""
    advice = judgment.advice
    reason, comparison = coach.reason(view, advice), coach.comparison(advice, given)
    if given == advice.action:
        return reason, ""
    if given in judgment.accepted:
        return sentences(_("Your choice is about as good."), reason), ""
    return reason, comparison
