"""What a course is made of. docs/lessons.md shows how to add a lesson."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise

from drills.puzzles.ideas import Idea
from pedro_site.engine import Rules
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import Feedback, Question
from pedro_site.ui.table import Table


@dataclass(frozen=True, slots=True)
class Task:
    question: Question
    mark: Callable[[Answer], Feedback]


@dataclass(frozen=True, slots=True)
class Screen:
    """One idea in a few words, over a table to look at or a task to do."""

    title: str
    text: str
    shown: Table | Task
    checklist: tuple[str, ...] = ()

    @property
    def task(self) -> Task | None:
        return self.shown if isinstance(self.shown, Task) else None


Show = Callable[[Rules], Screen]


@dataclass(frozen=True, eq=False)
class Step:
    slug: str  # Permanent: links and stored progress depend on it.
    show: Show
    # The step opens again where one of these switches differs. "jack=3" minds that value alone,
    # and so can be added to a step without changing the keys that learners have stored.
    depends_on: tuple[str, ...] = ()
    applies: Callable[[Rules], bool] = lambda rules: True
    ideas: tuple[Idea, ...] = ()  # Of the puzzles that the page after its lesson offers.
    tonight_for: str = ""  # A switch. Where a host has changed it, this joins the tonight path.

    def settings(self, rules: Rules) -> list[str]:
        """What joins the slug in the stored key."""
        settings = []
        for each in self.depends_on:
            switch, _, value = each.partition("=")
            if value in ("", rules.switches[switch]):
                settings.append(f"{switch}={rules.switches[switch]}")
        return settings


@dataclass(frozen=True, eq=False)
class Lesson:
    slug: str  # Permanent, and unique across courses.
    title: Promise
    summary: Promise
    steps: tuple[Step, ...]
    skip_label: Promise | None = None  # For those who know it: a button that finishes it.
    # For the page after it, which leaves out an empty line.
    recap: Callable[[Rules], tuple[str, ...]] = lambda rules: ()
    drill: str = ""  # The kind of drill that that page offers.

    def steps_under(self, rules: Rules) -> list[Step]:
        return [step for step in self.steps if step.applies(rules)]


@dataclass(frozen=True, eq=False)
class Course:
    slug: str
    title: Promise
    lessons: tuple[Lesson, ...]
