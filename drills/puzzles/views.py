"""The puzzles' pages."""

from http import HTTPStatus

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.engine import Card, PedroError, write_record
from pedro_site.engine.cards import parse_cards
from pedro_site.progress.learners import ensure_learner, find_learner
from pedro_site.traffic.rates import wait_for_coach_or_refuse
from pedro_site.ui.problems import Problem
from pedro_site.ui.questions import Bar
from pedro_site.ui.request import SiteRequest, as_download, read_or_post
from pedro_site.wording.faults import explain
from pedro_site.wording.tricks import why_may_not_play

from ..rounds import new_seed
from .finding import LEVELS, PuzzleAddress, find, puzzle_at
from .ideas import Idea
from .page import PuzzlePage
from .puzzle import Try
from .results import level_after, recent_results, record_result
from .today import todays_puzzle


@require_safe
def index(request: SiteRequest) -> HttpResponse:
    results = recent_results(find_learner(request))
    solved = sum(result.solved for result in results)
    context = {"level": level_after(results), "tried": len(results), "solved": solved}
    return render(request, "puzzles/index.html", context)


@require_safe
def today(request: SiteRequest) -> HttpResponse:
    _wait_to_search(request)
    found = todays_puzzle(request)
    assert found
    return redirect(found.url)


@require_safe
def fresh(request: SiteRequest, level: int | None = None, idea: str | None = None) -> HttpResponse:
    """Of this level or this idea, or else of the learner's own level."""
    if level not in (None, *LEVELS) or idea not in (None, *Idea):
        raise Http404
    if not (level or idea):
        level = level_after(recent_results(find_learner(request)))
    _wait_to_search(request)
    return redirect(find(request.rules, new_seed(), level, Idea(idea) if idea else None).url)


@read_or_post
def puzzle(request: SiteRequest, seed: int, actions: int) -> HttpResponse:
    page, refusal = _page(request, seed, actions), ""
    choice = page.attempt.hand.play_choice
    if request.method == "POST" and page.question and choice:
        card = Card.parse(*page.question.read(request))
        if card in choice.cards:
            return _answered(request, page.after(card))
        refusal = why_may_not_play(choice, card)
    level = _("Level %(level)d") % {"level": page.attempt.puzzle.level}
    context = {
        "bar": Bar(_("Puzzle"), _index_url(request), level),
        "page": page,
        "question": page.question,
        "feedback": page.feedback,
        "refusal": refusal,
    }
    return render(request, "puzzles/puzzle.html", context)


@require_safe
def record(request: SiteRequest, seed: int, actions: int) -> HttpResponse:
    attempt = _page(request, seed, actions).attempt
    hand = attempt.puzzle.played_out(attempt.hand) if attempt.is_solved else attempt.hand
    return as_download(write_record(hand), "puzzle.pedro")


def _answered(request: SiteRequest, page: PuzzlePage) -> HttpResponse:
    if page.attempt.slip is not None or not page.attempt.to_the_next_choice().asks:
        record_result(ensure_learner(request), page.address, page.attempt)
    return redirect(page.url)


def _page(request: SiteRequest, seed: int, actions: int) -> PuzzlePage:
    address = PuzzleAddress(request.rules, seed, actions)
    found, way_on = puzzle_at(address), (_("See the puzzles"), _index_url(request))
    if found is None:
        message = _("There is no puzzle at this address under these rules.")
        raise Problem(message, status=HTTPStatus.NOT_FOUND, way_on=way_on)
    try:
        attempt = Try(found, parse_cards(request.GET.get("played", "").replace("-", " ")))
        return PuzzlePage(address, attempt.to_the_end_of_the_trick(), "on" in request.GET)
    except PedroError as error:
        raise Problem(explain(error), way_on=(_("Start again"), address.url)) from error


def _wait_to_search(request: SiteRequest) -> None:
    wait_for_coach_or_refuse(request, (_("See the puzzles"), _index_url(request)))


def _index_url(request: SiteRequest) -> str:
    return reverse("puzzles:index", args=[request.rules.code])
