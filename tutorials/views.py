"""The Learn page, and the end of a course."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from pedro_site.engine import Rules
from pedro_site.progress.learners import find_learner
from pedro_site.progress.steps import finished_steps
from pedro_site.ui.request import SiteRequest

from .courses import BASICS, COURSES
from .replays.worked import worked_under
from .routes import tonight_route, whole_route
from .standing import Standing


def watch_url(rules: Rules) -> str:
    """A whole hand under these very rules."""
    worked = worked_under(rules)
    return worked[0].url if worked else reverse("replay:example", args=[rules.code])


@require_safe
def course(request: SiteRequest) -> HttpResponse:
    rules, finished = request.rules, finished_steps(find_learner(request))
    standings = {each: Standing(whole_route(each, rules), finished) for each in COURSES.values()}
    context = {
        "basics": standings[BASICS],
        "standings": standings.items(),
        "tonight": Standing(tonight_route(rules), finished),
        "worked_hands": worked_under(rules),
        "watch_url": watch_url(rules),
    }
    return render(request, "tutorials/course.html", context)


@require_safe
def finished(request: SiteRequest, course: str) -> HttpResponse:
    if course not in COURSES:
        raise Http404
    route = whole_route(COURSES[course], request.rules)
    standing = Standing(route, finished_steps(find_learner(request)))
    return render(request, f"tutorials/finished_{course}.html", {"standing": standing})
