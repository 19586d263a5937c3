"""Starting a game, playing it, and looking back at it."""

from dataclasses import replace
from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from pedro_site.engine import Hand, IllegalError, PedroError, Play, Suit
from pedro_site.engine.cards import in_pack_order
from pedro_site.engine.errors import Fault
from pedro_site.engine.trumps import Role
from pedro_site.progress.learners import ensure_learner, owned, owned_or_404
from pedro_site.traffic.rates import too_fast, wait_for_coach, wait_for_coach_or_refuse
from pedro_site.ui.hand_table import table_of
from pedro_site.ui.picker import Picker
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest, as_download, posted, read_or_post
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording.faults import explain

from . import games
from .forms import HoldingForm, OpponentsForm, PositionForm, StartForm, address_of
from .hints import advice_on
from .listing import HandSummary, open_games, own_hand, own_hands
from .models import Game, GameKind, Opponents, StoredHand
from .moves import RefusedMoveError, card_to_bury_under, read_move
from .reviews import overview, review_stepper
from .table_page import UnfinishedTurn, table_page, way_on

_GAMES_ON_A_PAGE = 10


@read_or_post
def index(request: SiteRequest) -> HttpResponse:
    latest = _latest_game(request)
    form = _choices(StartForm, request, latest)
    if form.is_valid():
        return _start(request, **form.cleaned_data)
    trumps = request.rules.trumps(Suit.HEARTS)
    context = {
        "form": form,
        "has_played": bool(latest),
        "waiting": open_games(request) if latest else (),
        "fan": [trumps.card(role) for role in (Role.HIGH, Role.JACK, Role.PEDRO, Role.OFF_PEDRO)],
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
    return _start(request, GameKind.POSITION, opponents, position)


@read_or_post
def holding(request: SiteRequest) -> HttpResponse:
    """The cards, then the rest of the form, then the advice. POST plays those cards."""
    rules, start_again = request.rules, (_("Start again"), request.path)
    try:
        picker = Picker.read(request, fits=lambda cards: len(cards) <= rules.cards_dealt)
    except PedroError as error:
        raise Problem(explain(error), way_on=start_again) from error
    if len(cards := picker.cards) > rules.cards_dealt:
        misdeal = IllegalError(Fault.MISDEAL, seat=YOU, held=len(cards), count=rules.cards_dealt)
        raise Problem(explain(misdeal), way_on=start_again)
    if "answer" in request.GET:
        return redirect(picker.address)
    is_sent = picker.is_full and not {"dealer", "us"}.isdisjoint(request.GET)
    form = HoldingForm(rules, cards, request.GET if is_sent else None)
    if not form.is_valid() or "change" in request.GET:
        row = Row(in_pack_order(cards), fan=True, face_down=rules.cards_dealt - len(cards))
        asked = {"form": form, "picker": picker, "table": Table(rows=(row,))}
        return render(request, "practice/holding_form.html", asked)
    choice = _choices(OpponentsForm, request, _latest_game(request))
    if choice.is_valid():
        return _start(request, GameKind.HOLDING, choice.cleaned_data["opponents"], form.position)
    wait_for_coach_or_refuse(request, (_("Try again"), request.get_full_path()))
    context = {
        "address": address_of(form.position),
        "table": table_of(form.position.view(YOU), fan=True),
        "advice": list(advice_on(form.position)),
        "has_later_bids": form.has_later_bids,
        "form": choice,
    }
    return render(request, "practice/holding.html", context)


@read_or_post
def table(request: SiteRequest, pk: int) -> HttpResponse:
    stored = own_hand(request, pk)
    if request.method != "POST":
        return table_page(request, stored)
    if stored.is_finished or request.POST.get("step") != str(stored.moves):
        return _moved_on(request, stored)
    view, answers = stored.hand.view(YOU), tuple(request.POST.getlist("answer"))
    unfinished = UnfinishedTurn(answers, card_to_bury_under(view, request.POST.get("under")))
    if not wait_for_coach(request):
        unfinished = replace(unfinished, refusal=RefusedMoveError(too_fast()))
        return table_page(request, stored, unfinished, HTTPStatus.TOO_MANY_REQUESTS)
    if "hint" in request.POST:
        return table_page(request, stored, replace(unfinished, wants_hint=True))
    try:
        action = read_move(view, answers, unfinished.under)
    except RefusedMoveError as refusal:
        return table_page(request, stored, replace(unfinished, refusal=refusal))
    card_alone = action.card.code if isinstance(action, Play) and not action.buried else None
    if under := card_to_bury_under(view, card_alone):
        return table_page(request, stored, UnfinishedTurn(under=under))
    if not games.save_move(stored, stored.hand.apply(action)):
        return _moved_on(request, stored)
    return redirect(stored)


@require_POST
def next_hand(request: SiteRequest, pk: int) -> HttpResponse:
    stored = own_hand(request, pk)
    if not (stored.is_finished and stored.is_open):
        return redirect(games.hand_after(stored) or stored)
    wait_for_coach_or_refuse(request, (_("Go back"), stored.count_url))
    return _to_table(games.deal_next(ensure_learner(request), stored))


@require_safe
def history(request: SiteRequest) -> HttpResponse:
    hands = Prefetch("hands", StoredHand.objects.defer("record", "review").order_by("number"))
    games = owned(request, Game).order_by("-pk").prefetch_related(hands)
    page = Paginator(games, _GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    listed = [(game, [HandSummary(each) for each in game.hands.all()]) for game in page]
    return render(request, "practice/history.html", {"page": page, "games": listed})


@read_or_post
def delete(request: SiteRequest, pk: int) -> HttpResponse:
    """One game, or with `older` also every game before it. A repeat spares any begun since."""
    if request.method == "POST":
        lookup = {"pk__lte" if "older" in request.POST else "pk": pk}
        owned(request, Game).filter(**lookup).delete()
        messages.success(request, _("Deleted."))
        return redirect("practice:history")
    game = owned_or_404(request, Game, pk=pk)
    older = own_hands(request).filter(game__pk__lt=pk)
    unfinished = older.filter(is_open=True).order_by("-played_at")
    whole_games = unfinished.filter(game__kind=GameKind.GAME)[:_GAMES_ON_A_PAGE]
    context = {
        "last_hand": HandSummary(game.hands.latest("number")),
        "older_hands": older.count(),
        "unfinished": unfinished.count(),
        "whole_games": [HandSummary(each) for each in whole_games],
    }
    return render(request, "practice/delete.html", context)


@require_safe
def review(request: SiteRequest, pk: int) -> HttpResponse:
    stored = _finished_hand(request, pk)
    return render(request, "practice/review.html", overview(stored) | {"onward": way_on(stored)})


@require_safe
def step(request: SiteRequest, pk: int, number: int) -> HttpResponse:
    return review_stepper(_finished_hand(request, pk)).page(request, number)


@require_POST
def retry(request: SiteRequest, pk: int, number: int) -> HttpResponse:
    """Plays on from after that `number` of moves."""
    stored = _finished_hand(request, pk)
    if number >= stored.moves:
        raise Http404
    position = stored.hand.positions()[number]
    return _start(request, GameKind.POSITION, stored.game.opponents, position, stored)


@require_safe
def record(request: SiteRequest, pk: int) -> HttpResponse:
    stored = _finished_hand(request, pk)
    return as_download(stored.record, f"practice-{stored.pk}.pedro")


def _start(
    request: SiteRequest,
    kind: str,
    opponents: str,
    position: Hand | None = None,
    first_try: StoredHand | None = None,
) -> HttpResponse:
    way_back = _("Go back"), reverse("practice:index", args=[request.rules.code])
    wait_for_coach_or_refuse(request, way_back)
    learner, rules = ensure_learner(request), position.rules if position else request.rules
    return _to_table(games.start_game(learner, rules, kind, opponents, position, first_try))


def _latest_game(request: SiteRequest) -> Game | None:
    return owned(request, Game).order_by("-pk").first()


def _choices(form: type[OpponentsForm], request: SiteRequest, latest: Game | None) -> OpponentsForm:
    """As posted, or else with the opponents of the latest game."""
    return form(
        posted(request), initial={"opponents": latest.opponents if latest else Opponents.EASY}
    )


def _to_table(stored: StoredHand | None) -> HttpResponse:
    if not stored:  # Deleted in another tab, while the coach was thinking.
        raise Http404
    return redirect(stored)


def _moved_on(request: SiteRequest, stored: StoredHand) -> HttpResponse:
    messages.info(request, _("That page was out of date. Here is the hand now."))
    return redirect(stored)


def _finished_hand(request: SiteRequest, pk: int) -> StoredHand:
    stored = own_hand(request, pk)
    if not stored.is_finished:
        raise Problem(
            _("That would show everyone's cards, so it has to wait until the hand is over."),
            title=_("Finish the hand first"),
            status=HTTPStatus.CONFLICT,
            way_on=(_("Back to the table"), stored.get_absolute_url()),
        )
    return stored
