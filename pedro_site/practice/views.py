"""Starting a game, and playing it."""

from dataclasses import replace
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pedro_site.engine import Hand, Play, Rules
from pedro_site.progress.learners import ensure_learner, owned
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest, read_or_post
from pedro_site.viewpoint import YOU

from . import games
from .allowance import spend_allowance, spend_or_refuse, too_fast
from .forms import PositionForm, StartForm
from .listing import Line
from .lookup import own_hand, own_hands
from .models import Game, Kind, Opponents, StoredHand
from .moves import RefusedError, card_to_bury_under, read_move
from .players import play_out
from .table_page import UnfinishedTurn, may_finish, table_page

MOST_OPEN_SHOWN = 3


@read_or_post
def index(request: SiteRequest) -> HttpResponse:
    latest = owned(request, Game).order_by("-pk").first()
    sent = request.POST if request.method == "POST" else None
    form = StartForm(sent, initial=_usual_choices(latest))
    if form.is_valid():
        return _start(request, request.rules, **form.cleaned_data)
    waiting = own_hands(request).filter(is_open=True).order_by("-played_at")[:MOST_OPEN_SHOWN]
    context = {
        "form": form,
        "has_played": bool(latest),
        "waiting": [Line(each) for each in waiting],
    }
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, "practice/index.html", context, status=status)


@require_POST
def from_position(request: SiteRequest) -> HttpResponse:
    form = PositionForm(request.POST)
    if not form.is_valid():
        causes = " ".join(str(error) for errors in form.errors.values() for error in errors)
        raise Problem(causes, title=_("That position cannot be played"))
    return play_from(request, form.cleaned_data["record"], form.cleaned_data["opponents"])


def play_from(
    request: SiteRequest, position: Hand, opponents: str = Opponents.EASY
) -> HttpResponse:
    """The answer to a POST of "Play from here"."""
    if not position.to_act:
        message = _("That hand is over. Go back to an earlier position.")
        raise Problem(message, title=_("That position cannot be played"))
    return _start(request, position.rules, Kind.POSITION, opponents, position)


@read_or_post
def table(request: SiteRequest, pk: int) -> HttpResponse:
    stored = own_hand(request, pk)
    if request.method != "POST":
        return table_page(request, stored)
    if stored.is_finished or request.POST.get("step") != str(stored.moves):
        return _moved_on(request, stored)
    view, answers = stored.hand.view(YOU), tuple(request.POST.getlist("answer"))
    unfinished = UnfinishedTurn(answers, card_to_bury_under(view, request.POST.get("under")))
    if not spend_allowance(ensure_learner(request)):
        unfinished = replace(unfinished, refusal=RefusedError(too_fast()))
        return table_page(request, stored, unfinished, HTTPStatus.TOO_MANY_REQUESTS)
    if "hint" in request.POST:
        return table_page(request, stored, replace(unfinished, wants_hint=True))
    try:
        if "finish" in request.POST:
            return _finish(stored)
        action = read_move(view, answers, unfinished.under)
    except RefusedError as refusal:
        return table_page(request, stored, replace(unfinished, refusal=refusal))
    if (
        isinstance(action, Play)
        and not action.buried
        and card_to_bury_under(view, action.card.code)
    ):
        return table_page(request, stored, UnfinishedTurn(under=action.card))
    if not games.save_move(stored, stored.hand.apply(action)):
        return _moved_on(request, stored)
    return redirect(stored)


@require_POST
def next_hand(request: SiteRequest, pk: int) -> HttpResponse:
    stored = own_hand(request, pk)
    if not (stored.is_finished and stored.is_open):
        return redirect(games.hand_after(stored) or stored)
    spend_or_refuse(request, (_("Go back"), stored.count_url))
    return _to_table(games.deal_next(ensure_learner(request), stored))


def _usual_choices(latest: Game | None) -> dict[str, str]:
    if not latest:
        return {"kind": Kind.GUIDED, "opponents": Opponents.EASY}
    kind = Kind.GAME if latest.kind == Kind.GAME else Kind.HAND
    return {"kind": kind, "opponents": latest.opponents}


def _start(
    request: SiteRequest, rules: Rules, kind: str, opponents: str, position: Hand | None = None
) -> HttpResponse:
    spend_or_refuse(request, (_("Go back"), reverse("practice:index", args=[request.rules.code])))
    return _to_table(games.start_game(ensure_learner(request), rules, kind, opponents, position))


def _to_table(stored: StoredHand | None) -> HttpResponse:
    if not stored:  # Deleted in another tab, while the coach was thinking.
        raise Http404
    return redirect(stored)


def _finish(stored: StoredHand) -> HttpResponse:
    if not may_finish(stored.hand.view(YOU)):
        raise RefusedError(_("There may still be points to win, so play on."))
    games.save_move(stored, play_out(stored.hand))
    return redirect(stored.count_url)


def _moved_on(request: SiteRequest, stored: StoredHand) -> HttpResponse:
    messages.info(request, _("That page was out of date. Here is the hand now."))
    return redirect(stored)
