"""The practice table as a page. Its template gets the learner's view, and never the record."""

from dataclasses import dataclass, replace
from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.engine import Card
from pedro_site.engine.seats import ZERO
from pedro_site.traffic.rates import wait_for_coach
from pedro_site.ui.questions import Bar
from pedro_site.ui.request import SiteRequest
from pedro_site.ui.stepper import Link
from pedro_site.wording.scoring import us_and_them

from .forms import address_of
from .hints import hinted
from .models import GameKind, StoredHand
from .moves import RefusedMoveError
from .reviews import compared_with_first_try, verdict_on
from .stops import Sight, Stop, pause_at, stops_since_your_move
from .turns import ask


@dataclass(frozen=True, slots=True)
class UnfinishedTurn:
    """How far the learner got with a turn that is now asked again."""

    ticked: tuple[str, ...] = ()
    under: Card | None = None
    wants_hint: bool = False
    refusal: RefusedMoveError | None = None


def table_page(
    request: SiteRequest,
    stored: StoredHand,
    unfinished: UnfinishedTurn | None = None,
    status: int = HTTPStatus.OK,
) -> HttpResponse:
    stops = stops_since_your_move(stored)
    keys = [stop.key for stop in stops]
    key = keys[-1] if unfinished else request.GET.get("show")
    at = keys.index(key) if key in keys else 0
    stop, is_guided = stops[at], stored.game.kind == GameKind.GUIDED
    context: dict[str, object] = {
        "rules": stop.view.rules,
        "bar": _bar(request, stored, stop),
        "question": None,
        "feedback": None,
    }
    if stop.sight is Sight.TURN:
        context |= {"step": stored.moves, "here": _address(stored, stop)}
        context |= _turn(request, stop, unfinished, is_guided)
        return render(request, "practice/turn.html", context, status=status)
    context["pause"] = pause_at(stop, is_guided)
    if stop.sight is Sight.COUNT:
        context |= {
            "outcome": stop.view.outcome,
            "verdict": compared_with_first_try(stored) or verdict_on(stored),
            "review": None if stored.first_try else Link(_("Review"), stored.review_url),
            "onward": way_on(stored),
        }
        return render(request, "practice/count.html", context)
    following = stops[at + 1]
    context["onward"] = Link(_onward_label(stop, following), _address(stored, following))
    return render(request, "practice/pause.html", context)


def _turn(
    request: SiteRequest, stop: Stop, unfinished: UnfinishedTurn | None, is_guided: bool
) -> dict[str, object]:
    so_far, hint = unfinished or UnfinishedTurn(), None
    question = replace(ask(stop, is_guided, so_far.under), shows_aids=True)
    has_own_ticks = bool(so_far.ticked) and set(so_far.ticked) != set(question.chosen)
    if unfinished:  # The cards have arrived already, and one that was refused is not dimmed.
        marks = question.table.marks
        marks = {card: marks[card] for card in marks if card.code not in so_far.ticked}
        table = replace(question.table, arriving=(), gathered_by=None, marks=marks)
        question = replace(question, table=table, chosen=so_far.ticked)
    if (so_far.wants_hint or is_guided) and wait_for_coach(request):
        question, hint = hinted(question, stop.view, so_far.under, has_own_ticks)
    return {
        "question": question,
        "under": so_far.under,
        "refusal": so_far.refusal,
        "hint": hint,
        "was_hint_asked": so_far.wants_hint,
    }


def way_on(stored: StoredHand) -> Link:
    """From a finished hand, or from its review."""
    game = stored.game
    assert stored.result
    if stored.first_try:
        return Link(_("Back to the review"), stored.first_try.review_url)
    if game.kind == GameKind.HOLDING:
        return Link(_("Deal again"), _advice_url(stored), {"opponents": game.opponents})
    if game.kind == GameKind.GAME and not stored.result["winner"]:
        return Link(_("Next hand"), reverse("practice:next_hand", args=[stored.pk]), {})
    if game.kind == GameKind.GAME:
        label, kind = _("Play again"), GameKind.GAME
    else:
        label = _("Now on your own") if game.kind == GameKind.GUIDED else _("New hand")
        kind = GameKind.HAND
    fields = {"kind": kind, "opponents": game.opponents}
    return Link(label, reverse("practice:index", args=[game.rules]), fields)


def _advice_url(stored: StoredHand) -> str:
    return address_of(stored.hand.positions()[stored.given_moves])


def _bar(request: SiteRequest, stored: StoredHand, stop: Stop) -> Bar:
    view, game, note = stop.view, stored.game, ""
    if game.kind == GameKind.GAME or view.totals != ZERO:
        totals = view.outcome.totals if stop.sight is Sight.COUNT and view.outcome else view.totals
        note = us_and_them(totals)
    exit_url = reverse("practice:index", args=[request.rules.code])
    if stored.first_try:
        exit_url = stored.first_try.review_url
    elif game.kind == GameKind.HOLDING:
        exit_url = _advice_url(stored)
    return Bar(stored.title, exit_url, note)


def _address(stored: StoredHand, stop: Stop) -> str:
    return f"{stored.get_absolute_url()}?show={stop.key}"


def _onward_label(stop: Stop, following: Stop) -> str:
    if following.sight is Sight.COUNT:
        return _("Count the points")
    return _("Next trick") if stop.sight is Sight.TRICK else _("Start play")
