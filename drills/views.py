"""The drill pages."""

from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.engine import Suit
from pedro_site.engine.cards import parse_cards
from pedro_site.progress.attempts import find_attempt, latest_rounds, load_summary
from pedro_site.progress.learners import check_not_signed_out, ensure_learner, find_learner
from pedro_site.traffic.rates import wait_for_coach_or_refuse
from pedro_site.ui.problems import Problem
from pedro_site.ui.questions import Bar
from pedro_site.ui.request import SiteRequest, read_or_post
from pedro_site.ui.stepper import Link
from pedro_site.wording import rules as rule
from pedro_site.wording.tips import when_to_bid

from . import lookup, rounds
from .asking import Asked, Marked
from .checks import CheckVerdict, ReadyCheck, ShortCheck
from .past_answers import recalled
from .questions.catalog import kinds_under, skills_under
from .questions.generate import question_key
from .questions.model import DrillKind
from .rounds import Round
from .study import cleared_mix_ups, mix_ups, skill_notes


@require_safe
def index(request: SiteRequest) -> HttpResponse:
    rules, learner, now = request.rules, find_learner(request), timezone.now()
    summary, kinds = load_summary(learner), kinds_under(rules)
    met = filter(None, (summary.skills.get(skill.key(rules)) for skill in skills_under(rules)))
    context = {
        "rule_drills": [kind for kind in kinds if kind.is_scheduled],
        "play_drills": [kind for kind in kinds if not kind.is_scheduled],
        "puzzle_emblem": parse_cards("QD JD"),
        "due": sum(skill.needs_a_look(now) for skill in met),
        "left": _left_half_way(request),
    }
    return render(request, "drills/index.html", context)


def _left_half_way(request: SiteRequest) -> Round | None:
    learner = find_learner(request)
    for key in latest_rounds(learner, request.rules.code)[:1]:
        with suppress(Problem):  # Its drill may have been withdrawn.
            round = lookup.find_round(request.rules, key).as_answered_by(learner)
            return round if round.open_turn else None
    return None


@require_safe
def start(request: SiteRequest, kind: str) -> HttpResponse:
    found = lookup.find_kind(request.rules, kind)
    return _begin(request, rounds.Drill(request.rules, rounds.new_seed(), found))


@require_safe
def practice(request: SiteRequest) -> HttpResponse:
    return _begin(request, rounds.Practice(request.rules, rounds.new_seed()))


@require_safe
def practice_topic(request: SiteRequest, topic: str) -> HttpResponse:
    return _begin(request, lookup.find_topic(request.rules, topic, rounds.new_seed()))


@require_safe
def ready(request: SiteRequest) -> HttpResponse:
    check = ShortCheck if "short" in request.GET else ReadyCheck
    return _begin(request, check(request.rules, rounds.new_seed()))


@require_safe
def differences(request: SiteRequest, other: str) -> HttpResponse:
    return _begin(request, lookup.find_differences(request.rules, other, rounds.new_seed()))


@require_safe
def turn(request: SiteRequest, round_key: str, number: int) -> HttpResponse:
    round = _round_at(request, round_key, number)
    if answered := round.answers.get(number):
        return HttpResponseRedirect(round.url_of(answered.path, number))
    return _to_question(request, round, number)


def _begin(request: SiteRequest, fresh: Round) -> HttpResponse:
    round = fresh.resumed(find_learner(request))
    return _to_question(request, round, round.open_turn or 1)


def _to_question(request: SiteRequest, round: Round, number: int) -> HttpResponse:
    address = round.question(number, load_summary(find_learner(request)), timezone.now())
    return HttpResponseRedirect(round.url_of(address.url, number))


def _round_at(request: SiteRequest, key: str, number: int) -> Round:
    round = lookup.find_round(request.rules, key).as_answered_by(find_learner(request))
    if number > 1 and number - 1 not in round.answers:
        check_not_signed_out(request)
    if not 1 <= number <= round.length:
        raise lookup.not_found(request.rules, f"{key}/{number}")
    return round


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
    rules, parts = request.rules, (kind, aim, level, seed, version)
    found = lookup.find_kind(rules, kind)
    round = _round_at(request, round_key, number) if round_key else None

    def page(marked: Marked | None = None, **shown: object) -> HttpResponse:
        context = _frame(request, found, round, number, is_done=bool(marked))
        context |= {"question": None, "marked": marked, "feedback": marked and marked.feedback}
        return render(request, "drills/question.html", context | shown)

    attempt = find_attempt(find_learner(request), question_key(rules, *parts))
    if attempt and version != found.version:
        return page(recalled(rules, attempt))
    address = lookup.find_address(rules, *parts)
    if found.is_slow:
        wait_for_coach_or_refuse(request, (_("Back to the question"), request.path))
    asked = Asked(address)
    if request.method == "POST" and not attempt:
        if not (answer := asked.question.read(request)):
            if asked.question.cards:
                messages.warning(request, _("Tap at least one card, then Check."))
            else:
                messages.warning(request, _("Choose at least one answer, then Check."))
            response = page(question=asked.question)
            response.status_code = HTTPStatus.BAD_REQUEST
            return response
        learner = ensure_learner(request)
        attempt = asked.record(learner, answer, round, number)
        if isinstance(round, ReadyCheck):  # A miss may have made it longer.
            round = round.as_answered_by(learner)
    if not attempt and (sights := asked.position.sights()):
        seen = _sights_seen(request, len(sights))
        if seen < len(sights):
            label = _("Next trick") if seen + 1 < len(sights) else _("Ask me")
            return page(sight=sights[seen], onward=Link(label, f"{request.path}?seen={seen + 1}"))
    marked = asked.marked(attempt) if attempt else None
    return page(marked, question=asked.question.resumed(request))


def _sights_seen(request: SiteRequest, count: int) -> int:
    """Of the `count` pages that come before a question."""
    seen = request.GET.get("seen", "0")
    if seen not in map(str, range(count + 1)):
        raise lookup.not_found(request.rules, f"seen={seen}")
    return int(seen)


def _frame(
    request: SiteRequest, kind: DrillKind, round: Round | None, number: int, is_done: bool
) -> dict[str, object]:
    """The bar above a question, and the ways on from it."""
    code, is_tonight = request.rules.code, isinstance(round, ShortCheck)
    exit_url = reverse("tutorials:home" if is_tonight else "drills:index", args=[code])
    if round is None:
        bar = Bar(str(kind.title), exit_url)
        onward = Link(_("More like this"), reverse("drills:start", args=[code, kind.slug]))
    else:
        note = _("%(number)d of %(length)d") % {"number": number, "length": round.length}
        title = _("One more try") if number > round.planned_length else str(round.title)
        bar = Bar(title, exit_url, note, number - 1 + is_done, round.length)
        label = _("Next") if number < round.length else _("See how you did")
        onward = Link(label, round.turn_url(number + 1))
    return {
        "bar": bar,
        "onward": onward,
        "way_back": urlencode({"back": onward.url if round else request.path}),
        # The tonight path has few words to spend.
        "is_brief": is_tonight,
    }


@require_safe
def results(request: SiteRequest, round_key: str) -> HttpResponse:
    rules, learner = request.rules, find_learner(request)
    round = lookup.find_round(rules, round_key).as_answered_by(learner)
    answers = round.answers
    context = {
        "round": round,
        "turns": [(n, each.right, round.url_of(each.path, n)) for n, each in answers.items()],
        "way_back": urlencode({"back": request.path}),
    }
    if isinstance(round, ReadyCheck) and (verdict := round.verdict):
        return render(request, "drills/ready.html", context | _reminder_card(round, verdict))
    if round.open_turn:
        check_not_signed_out(request)
        return render(request, "drills/unfinished.html", context)
    summary = load_summary(learner)
    matched = {key for each in answers.values() for key in each.matched}
    tested = {key for each in answers.values() for key in each.tested}
    habits = [each for each in mix_ups(rules, summary) if each.is_confirmed and each.key in matched]
    missed = skill_notes(rules, [each.skill for each in answers.values() if not each.right])
    context |= {
        "is_opinion": isinstance(round, rounds.Drill) and round.kind.is_opinion,
        "mix_ups": habits,
        "cleared": [each for each in cleared_mix_ups(rules, summary) if each.key in tested],
        "missed": [note for note in missed if note not in [each.skill for each in habits]],
    }
    return render(request, "drills/results.html", context)


def _reminder_card(check: ReadyCheck, verdict: CheckVerdict) -> dict[str, object]:
    rules = check.rules
    trumps = rules.trumps(Suit.HEARTS)
    # The short path has no time for these, and a card with misses on it has no room.
    has_tips = verdict.is_passed and not verdict.is_full
    return {
        "verdict": verdict,
        "ladder": [(card, trumps.points(card)) for card in trumps.ladder],
        "target": rule.target(rules),
        "misses": verdict.missed + verdict.slipped,
        "tips": (when_to_bid(rules), rule.all_pass(rules)) if has_tips else (),
    }
