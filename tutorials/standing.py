"""How far a learner is along a route, and where they should pick it up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from .routes import TONIGHT_BEGUN, Route, Stop
from .steps import Lesson


@dataclass(frozen=True, slots=True)
class LessonStanding:
    lesson: Lesson
    done: int
    steps: int
    url: str  # Its first unfinished step, or else its first.

    @property
    def left(self) -> int:
        return self.steps - self.done

    @property
    def is_finished(self) -> bool:
        return not self.left


@dataclass(frozen=True)
class Standing:
    route: Route
    finished: Sequence[str]  # Keys, in the order that the steps were finished.

    @cached_property
    def open_stops(self) -> list[Stop]:
        finished = set(self.finished)
        return [stop for stop in self.route.stops if stop.key not in finished]

    @property
    def steps(self) -> int:
        return len(self.route.stops)

    @property
    def done(self) -> int:
        return self.steps - len(self.open_stops)

    @cached_property
    def lessons(self) -> list[LessonStanding]:
        standings = []
        for lesson, group in groupby(self.route.stops, lambda stop: stop.lesson):
            stops = list(group)
            left = [stop for stop in self.open_stops if stop.lesson is lesson]
            done = len(stops) - len(left)
            standings.append(LessonStanding(lesson, done, len(stops), (left or stops)[0].url))
        return standings

    def of_lesson(self, lesson: Lesson) -> LessonStanding:
        return next(each for each in self.lessons if each.lesson is lesson)

    @cached_property
    def next_stop(self) -> Stop | None:
        """The first open step after the latest one finished, so that what was skipped waits."""
        stops = self.route.stops
        # The short path leaps ahead, and the full course should then fill in from the top.
        leapt = TONIGHT_BEGUN in self.finished and not self.route.is_short
        places = {stop.key: n for n, stop in enumerate(stops) if not (leapt and stop.step.tonight)}
        latest = next((places[key] for key in reversed(self.finished) if key in places), -1)
        ahead = [stop for stop in stops[latest + 1 :] if stop in self.open_stops]
        return next(iter(ahead or self.open_stops), None)

    @property
    def next_url(self) -> str:
        return self.next_stop.url if self.next_stop else self.route.end_url
