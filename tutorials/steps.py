"""What a course is made of. docs/lessons.md shows how to add a step."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise

from pedro_site.engine import Rules
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import Feedback, Question
from pedro_site.ui.table import Table


@dataclass(frozen=True, slots=True)
class Task:
    question: Question
    mark: Callable[[Answer], Feedback]


@dataclass(frozen=True, slots=True)
class Scene:
    """One idea in a few words, over a table to look at or a task to do."""

    title: str
    text: str
    shown: Table | Task
    link: tuple[str, str] | None = None  # A side trip: its label and address.
    checklist: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Step:
    slug: str  # Permanent: links and stored progress depend on it.
    scene: Callable[[Rules], Scene]
    depends_on: tuple[str, ...] = ()  # Changing one of these switches opens the step again.
    applies: Callable[[Rules], bool] = lambda rules: True
    tonight: bool = False  # On the short path.


@dataclass(frozen=True, eq=False)
class Lesson:
    slug: str  # Permanent, and unique across courses.
    title: Promise
    summary: Promise
    steps: tuple[Step, ...]
    skip_label: Promise | None = None  # For a lesson that many will not need.
    recap: Callable[[Rules], tuple[str, ...]] = lambda rules: ()  # For the page after it.
    drill: str = ""  # The kind of drill that that page offers.

    def steps_under(self, rules: Rules) -> list[Step]:
        return [step for step in self.steps if step.applies(rules)]


@dataclass(frozen=True, eq=False)
class Course:
    slug: str
    title: Promise
    lessons: tuple[Lesson, ...]
