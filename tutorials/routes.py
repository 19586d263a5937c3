"""A course laid out as a line of stops, for one table's rules."""

from dataclasses import dataclass
from functools import lru_cache

from django.urls import reverse

from pedro_site.engine import Rules

from .steps import Course, Lesson, Step

TONIGHT = "tonight"
# Stored beside the finished steps, so that the home page resumes the path that was taken.
TONIGHT_BEGUN = f"{TONIGHT}/begun"


@dataclass(frozen=True, eq=False)
class Stop:
    lesson: Lesson
    step: Step
    key: str  # What is stored once the step is finished.
    url: str


@dataclass(frozen=True, eq=False)
class Route:
    stops: tuple[Stop, ...]
    end_url: str
    is_short: bool = False

    def of_lesson(self, lesson: Lesson) -> list[Stop]:
        return [stop for stop in self.stops if stop.lesson is lesson]

    def find(self, step: Step) -> Stop | None:
        return next((stop for stop in self.stops if stop.step is step), None)

    def before(self, stop: Stop) -> Stop | None:
        place = self.stops.index(stop)
        return self.stops[place - 1] if place else None

    def after(self, stop: Stop) -> Stop | None:
        return next(iter(self.stops[self.stops.index(stop) + 1 :]), None)

    def url_after(self, stop: Stop) -> str:
        following = self.after(stop)
        return following.url if following else self.end_url


@lru_cache(maxsize=256)
def whole_route(course: Course, rules: Rules) -> Route:
    stops = tuple(
        Stop(lesson, step, _key(lesson, step, rules), _url(lesson, step, rules))
        for lesson in course.lessons
        for step in lesson.steps_under(rules)
    )
    return Route(stops, reverse("tutorials:finished", args=[rules.code, course.slug]))


@lru_cache(maxsize=256)
def tonight_route(course: Course, rules: Rules) -> Route:
    stops = tuple(
        Stop(stop.lesson, stop.step, stop.key, f"{stop.url}?{TONIGHT}")
        for stop in whole_route(course, rules).stops
        if stop.step.tonight
    )
    return Route(stops, reverse("drills:ready", args=[rules.code]) + "?short", is_short=True)


def _key(lesson: Lesson, step: Step, rules: Rules) -> str:
    settings = (f",{switch}={rules.switches[switch]}" for switch in step.depends_on)
    return f"{lesson.slug}/{step.slug}{''.join(settings)}"


def _url(lesson: Lesson, step: Step, rules: Rules) -> str:
    return reverse("tutorials:step", args=[rules.code, lesson.slug, step.slug])
