"""The drill pages."""

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.practice.allowance import check_allowance, spend_allowance
from pedro_site.progress.attempts import find_attempt, load_summary
from pedro_site.progress.learners import ensure_learner, find_learner
from pedro_site.progress.models import Attempt
from pedro_site.ui.request import SiteRequest, read_or_post
from pedro_site.ui.stage import Bar
from pedro_site.wording.advice import judgment_note
from pedro_site.wording.rules import all_pass
from pedro_site.wording.tips import feeding_partner, when_to_bid

from . import lookup, rounds
from .asking import Asked
from .links import in_round, question_url, turn_url
from .questions.catalog import kinds_under, skills_under
from .results import Results, answers_in
from .titles import BILLING, kind_title, round_title


@require_safe
def index(request: SiteRequest) -> HttpResponse:
    rules, now = request.rules, timezone.now()
    summary = load_summary(find_learner(request))
    met = filter(None, (summary.skills.get(skill.key(rules)) for skill in skills_under(rules)))
    kinds = kinds_under(rules)
    context = {
        "rule_drills": [(kind.slug, BILLING[kind.slug]) for kind in kinds if not kind.is_judgment],
        "judgment_drills": [(kind.slug, BILLING[kind.slug]) for kind in kinds if kind.is_judgment],
        "due": sum(skill.due <= now for skill in met),
        "check_length": rounds.ReadyCheck(rules, 0).length,
    }
    return render(request, "drills/index.html", context)


@require_safe
def start(request: SiteRequest, kind: str) -> HttpResponse:
    found = lookup.find_kind(request.rules, kind)
    return _to_question(request, rounds.Drill(request.rules, rounds.new_seed(), found))


@require_safe
def practice(request: SiteRequest) -> HttpResponse:
    return _to_question(request, rounds.Practice(request.rules, rounds.new_seed()))


@require_safe
def practice_skill(request: SiteRequest, skill: str) -> HttpResponse:
    found = lookup.find_skill(request.rules, skill)
    return _to_question(request, rounds.SkillDrill(request.rules, rounds.new_seed(), found))


@require_safe
def ready(request: SiteRequest) -> HttpResponse:
    check = rounds.ShortCheck if "short" in request.GET else rounds.ReadyCheck
    return _to_question(request, check(request.rules, rounds.new_seed()))


@require_safe
def differences(request: SiteRequest, other: str) -> HttpResponse:
    return _to_question(request, lookup.find_differences(request.rules, other, rounds.new_seed()))


@require_safe
def turn(request: SiteRequest, round_key: str, number: int) -> HttpResponse:
    round = lookup.find_round(request.rules, round_key)
    lookup.check_turn(round, number)
    if answered := answers_in(round, find_learner(request)).get(number):
        return HttpResponseRedirect(in_round(answered.path, round, number))
    return _to_question(request, round, number)


def _to_question(request: SiteRequest, round: rounds.Round, number: int = 1) -> HttpResponse:
    address = round.question(number, load_summary(find_learner(request)), timezone.now())
    return HttpResponseRedirect(in_round(question_url(address), round, number))


@read_or_post
def question(
    request: SiteRequest,
    kind: str,
    aim: str,
    level: int,
    seed: int,
    version: int,
    round_key: str = "",
    number: int = 0,
) -> HttpResponse:
    """A question on its own, or as one turn of a round. Once answered, it shows the feedback."""
    address = lookup.find_address(request.rules, kind, aim, level, seed, version)
    round = lookup.find_round(request.rules, round_key) if round_key else None
    if round:
        lookup.check_turn(round, number)
    is_judgment = address.kind.is_judgment
    if is_judgment:
        check_allowance(request, (_("Back to the question"), request.path))
    asked = Asked(address)
    attempt: Attempt | None
    if request.method == "POST":
        answer = asked.question.read(request)
        attempt = asked.record(ensure_learner(request), answer, round, number)
        if is_judgment:
            spend_allowance(ensure_learner(request))
    else:
        attempt = find_attempt(find_learner(request), address.key)
    marked = asked.marked(attempt) if attempt else None
    context = {
        "bar": _bar(request, kind, round, number, is_answered=bool(marked)),
        "question": asked.question.resumed(request),
        "feedback": marked and marked.feedback,
        "marked": marked,
        "note": judgment_note() if is_judgment else "",
        "will_return": isinstance(round, rounds.Drill | rounds.Practice),
        **(_way_on(request, kind, round, number) if marked else {}),
    }
    return render(request, "drills/question.html", context)


def _bar(
    request: SiteRequest, kind: str, round: rounds.Round | None, number: int, is_answered: bool
) -> Bar:
    exit_url = reverse("drills:index", args=[request.rules.code])
    if round is None:
        return Bar(kind_title(kind), exit_url)
    note = _("%(number)d of %(length)d") % {"number": number, "length": round.length}
    return Bar(round_title(round), exit_url, note, number - 1 + is_answered, round.length)


def _way_on(
    request: SiteRequest, kind: str, round: rounds.Round | None, number: int
) -> dict[str, str]:
    if round is None:
        url = reverse("drills:start", args=[request.rules.code, kind])
        return {"next_label": _("More like this"), "next_url": url}
    label = _("Next") if number < round.length else _("See how you did")
    return {"next_label": label, "next_url": turn_url(round, number + 1)}


@require_safe
def results(request: SiteRequest, round_key: str) -> HttpResponse:
    round, learner = lookup.find_round(request.rules, round_key), find_learner(request)
    results = Results(round, answers_in(round, learner))
    answers = results.answers.items()
    context = {
        "title": round_title(round),
        "results": results,
        "turns": [(n, each.right, in_round(each.path, round, n)) for n, each in answers],
    }
    if number := results.first_unanswered:
        context["next_url"] = turn_url(round, number)
        return render(request, "drills/unfinished.html", context)
    context["next_url"] = turn_url(round.again(), 1)
    if isinstance(round, rounds.ShortCheck):
        context["tips"] = (when_to_bid(round.rules), all_pass(round.rules), feeding_partner())
    if isinstance(round, rounds.ReadyCheck):
        context["is_short"] = isinstance(round, rounds.ShortCheck)
        return render(request, "drills/ready.html", context)
    habits = results.habits(load_summary(learner))
    explained = [habit.skill for habit in habits]
    context |= {"mix_ups": habits, "missed": [n for n in results.missed if n not in explained]}
    return render(request, "drills/results.html", context)
