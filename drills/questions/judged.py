"""Questions of judgment, whose answers come from the coach and not from the rules."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pedro_site.coach import Advice, Judgment, advise, judge
from pedro_site.engine import View
from pedro_site.ui.answers import Answer

from .dice import Dice
from .model import Position
from .reading import Reading

# A close look costs about ten quick ones, and the first or second nearly always succeeds.
MOST_CLOSE_LOOKS = 20
WELL_BEHIND = 1.25  # Points.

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
