"""How far a learner is along a route, and where they should pick it up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from .routes import ON_COURSE, ON_TONIGHT, Route, RouteStop, tonight_route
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
    finished: Sequence[str]  # Keys, in the order that the steps were last finished.

    @cached_property
    def open_stops(self) -> list[RouteStop]:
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

    @property
    def took_tonight(self) -> bool:
        """Whether the latest step was taken on the tonight path."""
        markers = [key for key in self.finished if key in (ON_TONIGHT, ON_COURSE)]
        return markers[-1:] == [ON_TONIGHT]

    @cached_property
    def latest(self) -> RouteStop | None:
        stops = {stop.key: stop for stop in self.route.stops}
        return next((stops[key] for key in reversed(self.finished) if key in stops), None)

    @property
    def is_latest(self) -> bool:
        """Whether the step that the learner finished last is on this route."""
        return self.latest is not None and self.latest.key == self.finished[-1]

    @cached_property
    def next_stop(self) -> RouteStop | None:
        """Where the learner left off. What they skipped waits until the end."""
        if not self.open_stops:
            return None
        # Coming from the other way, whose order differs, a learner fills in from the top.
        if not self.latest or self.took_tonight != self.route.is_tonight:
            return self.open_stops[0]
        ahead = self.route.stops[self.route.stops.index(self.latest) + 1 :]
        # Next leads through a step that was done on the other way, so it may be the one left.
        if ahead and tonight_route(self.route.rules).find(ahead[0].step):
            return ahead[0]
        return next((stop for stop in ahead if stop in self.open_stops), self.open_stops[0])

    @property
    def next_url(self) -> str:
        return self.next_stop.url if self.next_stop else self.route.end_url
