"""Looking at one's progress, redoing a lesson, and starting again."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from drills.puzzles.results import recent_results
from drills.study import cleared_mix_ups, mix_ups
from pedro_site.practice.listing import recent_hands
from pedro_site.progress.attempts import load_summary, recent_mistakes, reset_progress
from pedro_site.progress.learners import find_learner
from pedro_site.progress.steps import finished_steps, forget_lesson
from pedro_site.ui.request import SiteRequest, read_or_post

from .courses import BASICS, find_lesson
from .progress_report import Accuracy, PlayReport, SkillReport, mistakes_to_revisit, weaknesses
from .routes import whole_route
from .standing import Standing


@require_safe
def progress(request: SiteRequest) -> HttpResponse:
    rules, learner = request.rules, find_learner(request)
    summary, finished = load_summary(learner), finished_steps(learner)
    found = mix_ups(rules, summary)
    confirmed = [mix_up for mix_up in found if mix_up.is_confirmed]
    mixed_up = {mix_up.skill.key for mix_up in confirmed}
    puzzles, hands = recent_results(learner), recent_hands(learner) if learner else []
    context = {
        "answered": summary.answered,
        "has_begun": bool(summary.answered or finished),
        "basics": Standing(whole_route(BASICS, rules), finished),
        "skills": SkillReport(rules, summary, mixed_up, timezone.now()),
        "play": PlayReport(rules, summary, puzzles, hands),
        "weaknesses": weaknesses(rules, summary, puzzles, hands),
        "cleared": cleared_mix_ups(rules, summary),
        "accuracy": Accuracy(summary),
        "mistakes": mistakes_to_revisit(rules, recent_mistakes(learner, rules.code)),
        "confirmed": confirmed,
        "suggested": [mix_up for mix_up in found if not mix_up.is_confirmed],
    }
    return render(request, "tutorials/progress/page.html", context)


@read_or_post
def redo(request: SiteRequest, lesson: str) -> HttpResponse:
    _course, found = find_lesson(lesson)
    if request.method == "POST" and (learner := find_learner(request)):
        forget_lesson(learner, found.slug)
    return redirect("tutorials:lesson", request.rules.code, lesson)


@read_or_post
def reset(request: SiteRequest) -> HttpResponse:
    """The form names what it was shown, so that an old tab cannot wipe out newer work."""
    learner = find_learner(request)
    answered, steps = load_summary(learner).answered, len(finished_steps(learner))
    seen, is_post = f"{answered}-{steps}", request.method == "POST"
    if is_post and (request.POST.get("seen") == seen or not (answered or steps)):
        if learner:
            reset_progress(learner)
        messages.success(request, _("Your progress is reset. Here is a fresh pack."))
        return redirect("tutorials:progress", request.rules.code)
    context = {"answered": answered, "seen": seen, "is_stale": is_post}
    return render(request, "tutorials/progress/reset.html", context)
