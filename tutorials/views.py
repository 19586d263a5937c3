"""The Learn page, and the end of a course."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from pedro_site.progress.learners import find_learner
from pedro_site.progress.steps import finished_steps
from pedro_site.ui.request import SiteRequest

from .courses import BASICS, COURSES
from .replays.worked import teaching_hand, worked_under
from .routes import tonight_route, whole_route
from .standing import Standing


@require_safe
def course(request: SiteRequest) -> HttpResponse:
    rules, finished = request.rules, finished_steps(find_learner(request))
    standings = {each: Standing(whole_route(each, rules), finished) for each in COURSES.values()}
    context = {
        "basics": standings[BASICS],
        "standings": standings.items(),
        "tonight": Standing(tonight_route(rules), finished),
        "worked_hands": worked_under(rules),
        "watch_url": teaching_hand(rules)[1],
    }
    return render(request, "tutorials/course.html", context)


@require_safe
def finished(request: SiteRequest, course: str) -> HttpResponse:
    if course not in COURSES:
        raise Http404
    route = whole_route(COURSES[course], request.rules)
    standing = Standing(route, finished_steps(find_learner(request)))
    return render(request, f"tutorials/finished_{course}.html", {"standing": standing})
