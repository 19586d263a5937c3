"""The pages around the steps: home, the list of lessons, and the end of a course."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from drills.checks import latest_check
from pedro_site.engine import Suit
from pedro_site.progress.learners import find_learner
from pedro_site.progress.models import Learner
from pedro_site.progress.steps import finished_steps
from pedro_site.ui.request import SiteRequest
from pedro_site.ui.table import Row, Table
from pedro_site.wording.aloud import house_rules

from .courses import BASICS, COURSES, PLAYING_WELL
from .routes import TONIGHT_BEGUN, tonight_route, whole_route
from .standing import Standing


@require_safe
def home(request: SiteRequest) -> HttpResponse:
    rules, learner = request.rules, find_learner(request)
    finished = finished_steps(learner)
    tonight = Standing(tonight_route(BASICS, rules), finished)
    course = Standing(whole_route(BASICS, rules), finished)
    is_on_tonight = _is_on_tonight(tonight, course)
    context = {
        "tonight": tonight,
        "is_on_tonight": is_on_tonight,
        # Steps that were skipped on the way do not hold anyone back.
        "is_through_tonight": is_on_tonight and tonight.route.stops[-1] not in tonight.open_stops,
        "check": latest_check(rules, learner),
        "has_played": is_on_tonight and _has_played(learner),
        "course": course,
        "house_rules": house_rules(rules),
        "playing_well": Standing(whole_route(PLAYING_WELL, rules), finished),
        "table": Table(rows=(Row(rules.trumps(Suit.HEARTS).point_cards, fan=True),)),
    }
    return render(request, "tutorials/home.html", context)


def _is_on_tonight(tonight: Standing, course: Standing) -> bool:
    """Whether the learner took the short path, and has not gone on to the rest of the course."""
    if TONIGHT_BEGUN not in tonight.finished:
        return False
    stops = {stop.key: stop for stop in course.route.stops}
    latest = next((stops[key] for key in reversed(course.finished) if key in stops), None)
    return latest is None or (latest.step.tonight and bool(course.open_stops))


def _has_played(learner: Learner | None) -> bool:
    return bool(learner and learner.practice_games.filter(hands__result__isnull=False).exists())


@require_safe
def course(request: SiteRequest) -> HttpResponse:
    rules, finished = request.rules, finished_steps(find_learner(request))
    standings = [(each, Standing(whole_route(each, rules), finished)) for each in COURSES.values()]
    context = {
        "basics": Standing(whole_route(BASICS, rules), finished),
        "standings": standings,
        "tonight": Standing(tonight_route(BASICS, rules), finished),
    }
    return render(request, "tutorials/course.html", context)


@require_safe
def finished(request: SiteRequest, course: str) -> HttpResponse:
    if course not in COURSES:
        raise Http404
    route = whole_route(COURSES[course], request.rules)
    standing = Standing(route, finished_steps(find_learner(request)))
    return render(request, f"tutorials/finished_{course}.html", {"standing": standing})
