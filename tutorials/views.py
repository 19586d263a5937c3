"""The pages of a course, from the list of its lessons down to one step."""

from typing import NamedTuple

from django.db import transaction
from django.http import Http404, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from drills.puzzles.words import IDEA_WORDS
from pedro_site.progress.attempts import first_verdicts, record_attempt
from pedro_site.progress.learners import ensure_learner, find_learner
from pedro_site.progress.models import Source
from pedro_site.progress.steps import finish_step, finished_steps
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import Bar
from pedro_site.ui.request import SiteRequest, read_or_post

from .courses import BASICS, COURSES, find_lesson, find_step
from .replays.worked import watch_url, worked_under
from .routes import TONIGHT, Route, RouteStop, tonight_route, whole_route
from .standing import Standing
from .steps import Course

# In the query of a side trip from a question: where to return. Such a trip stores nothing, so
# that it does not move the learner's place.
BACK = "back"


class Ways(NamedTuple):
    """The bar over a step, and where its buttons lead."""

    bar: Bar
    next_label: str
    next_url: str
    skip_url: str = ""
    previous: RouteStop | None = None
    known: tuple[RouteStop, ...] = ()  # What the lesson's own skip button finishes.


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
    standing = _standing(request, COURSES[course])
    return render(request, f"tutorials/finished_{course}.html", {"standing": standing})


@require_safe
def start_lesson(request: SiteRequest, lesson: str) -> HttpResponse:
    course, found = find_lesson(lesson)
    if not found.steps_under(request.rules):
        return redirect("tutorials:course", request.rules.code)
    url = _standing(request, course).of_lesson(found).url
    return HttpResponseRedirect(url + _query_back(request))


@require_safe
def lesson_end(request: SiteRequest, lesson: str) -> HttpResponse:
    course, found = find_lesson(lesson)
    if not found.steps_under(request.rules):
        return redirect("tutorials:course", request.rules.code)
    standing = _standing(request, course)
    route, this = standing.route, standing.of_lesson(found)
    stops = route.of_lesson(found)
    verdicts = first_verdicts(find_learner(request), (stop.key for stop in stops))
    answered = (stop for stop in stops if stop.key in verdicts)
    context = {
        "standing": standing,
        "this": this,
        "number": standing.lessons.index(this) + 1,
        "turns": [(n, verdicts[stop.key], stop.url) for n, stop in enumerate(answered, 1)],
        "right": sum(verdicts.values()),
        "recap": [line for line in found.recap(request.rules) if line],
        "ideas": {idea: IDEA_WORDS[idea].name for stop in stops for idea in stop.step.ideas},
        "following": route.after(stops[-1]),
        "next_url": route.url_after(stops[-1]),
    }
    return render(request, "tutorials/lesson_end.html", context)


@read_or_post
def take_step(request: SiteRequest, lesson: str, step: str) -> HttpResponse:
    found, route = find_step(lesson, step), tonight_route(request.rules)
    if TONIGHT not in request.GET or not route.find(found):
        route = whole_route(find_lesson(lesson)[0], request.rules)
    stop = route.find(found)
    if stop is None:
        lesson_url = reverse("tutorials:lesson", args=[request.rules.code, lesson])
        return HttpResponseRedirect(lesson_url + _query_back(request))

    back, task = _way_back(request), stop.screen.task
    ways = _ways(route, stop, back)
    feedback = None
    if request.method == "POST" and task:
        answer = task.question.read(request)
        feedback = task.mark(answer)
        if not back:
            _record(request, route, stop, answer, feedback.right)
    elif request.method == "POST":
        done = ways.known if "known" in request.POST and ways.known else (stop,)
        if not back:
            finish_step(ensure_learner(request), route.marker, *(each.key for each in done))
        return HttpResponseRedirect(
            ways.next_url if done[-1] is stop else route.url_after(done[-1])
        )
    context = {
        "stop": stop,
        "screen": stop.screen,
        "question": task and task.question.resumed(request),
        "feedback": feedback,
        "bar": ways.bar,
        "ways": ways,
        "here": stop.url + _query_back(request),
    }
    return render(request, "tutorials/step.html", context)


def _standing(request: SiteRequest, course: Course) -> Standing:
    return Standing(whole_route(course, request.rules), finished_steps(find_learner(request)))


def _record(
    request: SiteRequest, route: Route, stop: RouteStop, answer: Answer, right: bool
) -> None:
    learner = ensure_learner(request)
    with transaction.atomic():
        finish_step(learner, route.marker, stop.key)
        record_attempt(
            learner,
            question=stop.key,
            source=Source.LESSON,
            rules=request.rules.code,
            answer=answer,
            right=right,
            at=timezone.now(),
            path=request.path,
        )


def _way_back(request: SiteRequest) -> str:
    back = request.GET.get(BACK, "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return back if is_ours and TONIGHT not in request.GET else ""


def _query_back(request: SiteRequest) -> str:
    back = _way_back(request)
    return f"?{urlencode({BACK: back})}" if back else ""


def _ways(route: Route, stop: RouteStop, back: str) -> Ways:
    if back:
        return Ways(Bar(str(stop.lesson.title), back), _("Back to the questions"), back)
    code, lesson, following = route.rules.code, stop.lesson, route.after(stop)
    skip_url, previous = route.url_after(stop), route.before(stop)
    if route.is_tonight:
        bar = _bar(_("Tonight"), reverse("tutorials:home"), route.stops, stop)
        return Ways(bar, _("Next") if following else _("Quick check"), skip_url, skip_url, previous)
    stops = tuple(route.of_lesson(lesson))
    bar = _bar(str(lesson.title), reverse("tutorials:course", args=[code]), stops, stop)
    ends_lesson = following and stop is stops[-1]
    next_url = (
        reverse("tutorials:lesson_end", args=[code, lesson.slug]) if ends_lesson else skip_url
    )
    known = stops if lesson.skip_label and stop is stops[0] else ()
    return Ways(bar, _("Next"), next_url, skip_url, previous, known)


def _bar(title: str, exit_url: str, stops: tuple[RouteStop, ...], stop: RouteStop) -> Bar:
    number = stops.index(stop) + 1
    note = _("%(number)d of %(count)d") % {"number": number, "count": len(stops)}
    return Bar(title, exit_url, note, number, len(stops))
