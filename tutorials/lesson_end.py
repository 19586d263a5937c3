"""The page between two lessons: how it went, what to remember, and what comes next."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from drills.puzzles.words import IDEA_WORDS
from pedro_site.progress.attempts import first_verdicts
from pedro_site.progress.learners import find_learner
from pedro_site.progress.steps import finished_steps
from pedro_site.ui.request import SiteRequest

from .lookup import find_lesson
from .routes import whole_route
from .standing import Standing


@require_safe
def lesson_end(request: SiteRequest, lesson: str) -> HttpResponse:
    course, found = find_lesson(lesson)
    if not found.steps_under(request.rules):
        return redirect("tutorials:course", request.rules.code)
    learner, route = find_learner(request), whole_route(course, request.rules)
    standing = Standing(route, finished_steps(learner))
    stops, this = route.of_lesson(found), standing.of_lesson(found)
    verdicts = first_verdicts(learner, (stop.key for stop in stops))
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
