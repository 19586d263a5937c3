"""A course or the tonight path, laid out as a line of stops for one table's rules."""

from dataclasses import dataclass
from functools import lru_cache

from django.urls import reverse

from pedro_site.engine import Rules
from pedro_site.wording.caching import cache_per_language

from .courses import STEPS
from .steps import Course, Lesson, Screen, Show, Step
from .tonight import tonight_steps

TONIGHT = "tonight"
# One of these is stored with each finished step, and the later tells which way the learner took.
ON_TONIGHT, ON_COURSE = f"{TONIGHT}/begun", "course/begun"


@dataclass(frozen=True, eq=False)
class RouteStop:
    rules: Rules
    lesson: Lesson
    step: Step
    show: Show
    key: str  # What is stored once the step is finished.
    url: str

    @property
    def screen(self) -> Screen:
        return _screen(self.show, self.rules)


@dataclass(frozen=True, eq=False)
class Route:
    rules: Rules
    stops: tuple[RouteStop, ...]
    end_url: str
    is_tonight: bool = False

    @property
    def marker(self) -> str:
        return ON_TONIGHT if self.is_tonight else ON_COURSE

    def of_lesson(self, lesson: Lesson) -> list[RouteStop]:
        return [stop for stop in self.stops if stop.lesson is lesson]

    def find(self, step: Step) -> RouteStop | None:
        return next((stop for stop in self.stops if stop.step is step), None)

    def before(self, stop: RouteStop) -> RouteStop | None:
        place = self.stops.index(stop)
        return self.stops[place - 1] if place else None

    def after(self, stop: RouteStop) -> RouteStop | None:
        return next(iter(self.stops[self.stops.index(stop) + 1 :]), None)

    def url_after(self, stop: RouteStop) -> str:
        following = self.after(stop)
        return following.url if following else self.end_url


@lru_cache(maxsize=256)
def whole_route(course: Course, rules: Rules) -> Route:
    stops = tuple(
        _stop(rules, lesson, step, step.show)
        for lesson in course.lessons
        for step in lesson.steps_under(rules)
    )
    return Route(rules, stops, reverse("tutorials:finished", args=[rules.code, course.slug]))


@lru_cache(maxsize=256)
def tonight_route(rules: Rules) -> Route:
    stops = []
    for name, in_brief in tonight_steps(rules):
        lesson, step = STEPS[name]
        if step.applies(rules):
            stops.append(_stop(rules, lesson, step, in_brief or step.show, f"?{TONIGHT}"))
    check = reverse("drills:ready", args=[rules.code]) + "?short"
    return Route(rules, tuple(stops), check, is_tonight=True)


def _stop(rules: Rules, lesson: Lesson, step: Step, show: Show, query: str = "") -> RouteStop:
    key = ",".join((f"{lesson.slug}/{step.slug}", *step.settings(rules)))
    url = reverse("tutorials:step", args=[rules.code, lesson.slug, step.slug])
    return RouteStop(rules, lesson, step, show, key, url + query)


@cache_per_language(1024)
def _screen(show: Show, rules: Rules) -> Screen:
    return show(rules)
