"""Questions of judgment, whose answers come from the coach and not from the rules."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from pedro_site.coach import Advice, Judgment, Why, advise, judge
from pedro_site.engine import Action, View
from pedro_site.ui.answers import Answer
from pedro_site.wording import advice as coach
from pedro_site.wording.names import sentences

from .dice import Dice
from .model import Position
from .reading import Reading

# A close look costs about ten quick ones, and the first or second nearly always succeeds.
MOST_CLOSE_LOOKS = 20
WELL_BEHIND = 1.25  # Points.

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

Candidate = tuple[View, Callable[[Advice], bool]]
"""A turn, and a test of whether the advice there makes the sort of question that is wanted."""


@dataclass(frozen=True)
class Judged(Position):
    """The learner's turn, as the learner sees it, and what the coach makes of it."""

    view: View
    judgment: Judgment

    @abstractmethod
    def offered(self) -> tuple[str, ...]: ...

    def answer(self, reading: Reading) -> Answer:
        return (str(self.judgment.advice.action),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return self.offered()

    def near_equals(self) -> tuple[Answer, ...]:
        return tuple((str(action),) for action in self.judgment.accepted)

    def lesson_step(self) -> str:
        return _TAUGHT_IN.get(self.judgment.advice.reason.why, "")

    def reasons(self, given: Action) -> tuple[str, str]:
        """The coach's reason, and why the learner's choice is worse if it is."""
        advice = self.judgment.advice
        reason = coach.reason(self.view, advice)
        if given == advice.action:
            return reason, ""
        if given in self.judgment.accepted:
            return sentences(_("Your choice is about as good."), reason), ""
        return reason, coach.comparison(advice, given)


def first_clear(candidates: Iterable[Candidate]) -> tuple[View, Judgment]:
    """The first turn that is wanted on a quick look, and makes a fair question on a close one.

    Should there be none, the last has to do. It is still marked fairly, as near-equals count.
    """
    close_looks = 0
    for view, is_wanted in candidates:
        if is_wanted(advise(view)):
            judgment, close_looks = judge(view), close_looks + 1
            is_good = judgment.is_clear and is_wanted(judgment.advice)
            if is_good or close_looks == MOST_CLOSE_LOOKS:
                return view, judgment
    return view, judge(view)
