"""One step of a course: shown, answered or finished."""

from django.db import transaction
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.engine import Rules
from pedro_site.progress.attempts import record_attempt
from pedro_site.progress.learners import ensure_learner, find_learner
from pedro_site.progress.models import Source
from pedro_site.progress.steps import finish_step, finished_steps
from pedro_site.ui.questions import Feedback
from pedro_site.ui.request import SiteRequest, read_or_post
from pedro_site.ui.stage import Bar
from pedro_site.wording.caching import cache_per_language

from .lookup import find_lesson, find_step
from .routes import TONIGHT, TONIGHT_BEGUN, Route, Stop, tonight_route, whole_route
from .standing import Standing
from .steps import Scene, Step, Task


@require_safe
def start_lesson(request: SiteRequest, lesson: str) -> HttpResponse:
    course, found = find_lesson(request, lesson)
    standing = Standing(whole_route(course, request.rules), finished_steps(find_learner(request)))
    return HttpResponseRedirect(standing.of_lesson(found).url)


@read_or_post
def take_step(request: SiteRequest, lesson: str, step: str) -> HttpResponse:
    course, found_lesson = find_lesson(request, lesson)
    found = find_step(request, found_lesson, step)
    is_tonight = TONIGHT in request.GET and found.tonight
    route = (tonight_route if is_tonight else whole_route)(course, request.rules)
    stop = route.find(found)
    if stop is None:
        return redirect("tutorials:lesson", request.rules.code, lesson)

    scene = _scene(found, request.rules)
    task = scene.shown if isinstance(scene.shown, Task) else None
    feedback = None
    if request.method == "POST":
        keys = (TONIGHT_BEGUN, stop.key) if is_tonight else (stop.key,)
        if not task:
            finish_step(ensure_learner(request), *keys)
            return HttpResponseRedirect(_way_on(request.rules, route, stop)[1])
        feedback = _answer(request, stop, task, keys)
    context = {
        "scene": scene,
        "question": task and task.question.resumed(request),
        "feedback": feedback,
        "bar": _tonight_bar(request, route, stop) if is_tonight else _bar(request, route, stop),
    }
    return render(request, "tutorials/step.html", context | _ways_on(request.rules, route, stop))


@cache_per_language(1024)
def _scene(step: Step, rules: Rules) -> Scene:
    return step.scene(rules)


def _answer(request: SiteRequest, stop: Stop, task: Task, keys: tuple[str, ...]) -> Feedback:
    answer = task.question.read(request)
    feedback = task.mark(answer)
    learner = ensure_learner(request)
    with transaction.atomic():
        finish_step(learner, *keys)
        record_attempt(
            learner,
            question=stop.key,
            source=Source.LESSON,
            rules=request.rules.code,
            answer=answer,
            right=feedback.right,
            at=timezone.now(),
            path=request.path,
        )
    return feedback


def _bar(request: SiteRequest, route: Route, stop: Stop) -> Bar:
    exit_url = reverse("tutorials:course", args=[request.rules.code])
    return _counted(str(stop.lesson.title), exit_url, route.of_lesson(stop.lesson), stop)


def _tonight_bar(request: SiteRequest, route: Route, stop: Stop) -> Bar:
    exit_url = reverse("tutorials:home", args=[request.rules.code])
    return _counted(_("Tonight"), exit_url, list(route.stops), stop)


def _counted(title: str, exit_url: str, stops: list[Stop], stop: Stop) -> Bar:
    number = stops.index(stop) + 1
    note = _("%(number)d of %(count)d") % {"number": number, "count": len(stops)}
    return Bar(title, exit_url, note, number, len(stops))


def _way_on(rules: Rules, route: Route, stop: Stop) -> tuple[str, str]:
    """The main button's label and address, once the step is finished."""
    following = route.after(stop)
    if route.is_short:
        return _("Next") if following else _("Quick check"), route.url_after(stop)
    if following and following.lesson is not stop.lesson:
        return _("Next"), reverse("tutorials:lesson_end", args=[rules.code, stop.lesson.slug])
    return _("Next"), route.url_after(stop)


def _ways_on(rules: Rules, route: Route, stop: Stop) -> dict[str, object]:
    lesson_stops = route.of_lesson(stop.lesson)
    next_label, next_url = _way_on(rules, route, stop)
    may_skip_lesson = stop.lesson.skip_label and stop is lesson_stops[0]
    return {
        "stop": stop,
        "previous": route.before(stop),
        "next_url": next_url,
        "next_label": next_label,
        "skip_url": route.url_after(stop),
        "skip_lesson_url": may_skip_lesson and route.url_after(lesson_stops[-1]),
    }
