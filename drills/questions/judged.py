"""Questions of judgment, whose answers come from the coach and not from the rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from pedro_site.coach import Judgment, WeighedOption, Why, judge
from pedro_site.coach.choosing import CLOSE_LOOK, compare
from pedro_site.engine import Action, View
from pedro_site.ui.answers import Answer
from pedro_site.ui.hand_table import table_at_turn
from pedro_site.ui.table import Table
from pedro_site.wording import advice as coach
from pedro_site.wording.names import sentences

from .model import Position
from .reading import Reading

MOST_WORK = 17_000  # Keeps a question under a second, and the same on any machine.
QUICK_LOOKS = (24, 72)  # Deals.
WELL_BEHIND = 1.25  # Points.

# Where a reason is taught, if that is not the step that its drill usually links to.
_TAUGHT_IN = {
    Why.PARTNER_HAS_THE_BID: "valuing/partners-bid",
    Why.LIKELY_TO_MAKE: "valuing/just-enough",
    Why.FORCED_BID: "valuing/just-enough",
    Why.LEAD_TOP_TRUMP: "drawing-trumps/from-the-top",
    Why.LEAD_TO_CATCH: "drawing-trumps/from-the-top",
    Why.NOT_SAFE_YET: "feeding/unsure-winner",
    Why.DRAW_TRUMPS: "drawing-trumps/from-the-top",
    Why.HOLD_POINTS_BACK: "drawing-trumps/not-the-pedro",
    Why.BRING_HOME: "feeding/last-to-play",
    Why.CINCH: "cinching/above-the-five",
    Why.SAVE_TOP_TRUMP: "cinching/already-cinched",
    Why.PARTNER_HAS_THE_TRICK: "cinching/already-cinched",
    Why.CAPTURE_POINTS: "counting-trumps/top-trump",
    Why.FIGHT_FOR_POINTS: "counting-trumps/top-trump",
    Why.CANNOT_WIN: "habits/guard-your-points",
    Why.RISK_THE_LEAST: "habits/guard-your-points",
    Why.LOW_IS_SAFE: "habits/guard-your-points",
}

Losses = Mapping[Action, float]
"""How far each legal action is behind the best."""
Candidate = tuple[View, Callable[[Losses], bool]]
"""A turn, and a test of whether it makes the sort of question that is wanted."""


@dataclass(frozen=True)
class Judged(Position):
    """The learner's turn, as the learner sees it, and what the coach makes of it."""

    view: View
    judgment: Judgment

    def table(self) -> Table:
        return table_at_turn(self.view)

    def answer(self, reading: Reading) -> Answer:
        return (str(self.judgment.advice.action),)

    def near_equals(self) -> tuple[Answer, ...]:
        return tuple((str(action),) for action in self.judgment.accepted)

    def lesson_step(self) -> str:
        advice = self.judgment.advice
        reasons = filter(None, (advice.reason, advice.also))
        return next((_TAUGHT_IN[each.why] for each in reasons if each.why in _TAUGHT_IN), "")

    def reason(self, given: Action) -> str:
        advice = self.judgment.advice
        is_near_equal = given != advice.action and given in self.judgment.accepted
        praise = _("Your choice is about as good.") if is_near_equal else ""
        return sentences(praise, coach.reason(self.view, advice))

    def what_goes_wrong(self, given: Action) -> str:
        advice = self.judgment.advice
        return coach.what_goes_wrong(self.view, advice, given) or coach.comparison(advice, given)


def first_clear(candidates: Iterable[Candidate]) -> tuple[View, Judgment]:
    """The first turn that is wanted on quick looks, and makes a fair question on a close one.

    Should there be none, the fairest has to do. It is still marked fairly, as near-equals count.
    """
    judged: list[tuple[View, Judgment]] = []
    work = 0
    for view, is_wanted in candidates:
        first, *others = view.legal_actions()
        for deals in QUICK_LOOKS:
            work += _work(view, deals)
            if not is_wanted(_losses(compare(view, first, others, deals, f"sieve {deals}"))):
                break
        else:
            work += _work(view, CLOSE_LOOK)
            judged.append((view, judgment := judge(view)))
            advice = judgment.advice
            is_explained = advice.reason.why is not Why.NUMBERS
            if judgment.is_clear and is_explained and is_wanted(_losses(advice.options)):
                return view, judgment
        if work >= MOST_WORK:
            break
    return max(judged, key=lambda each: each[1].is_clear) if judged else (view, judge(view))


def _work(view: View, deals: int) -> int:
    """In play-outs: dealing costs about three, and setting up as much as a dozen deals."""
    return (deals + 12) * (len(list(view.legal_actions())) + 3)


def _losses(options: Sequence[WeighedOption]) -> Losses:
    least = min(option.loss for option in options)
    return {option.action: option.loss - least for option in options}
