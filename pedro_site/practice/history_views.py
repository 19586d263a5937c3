"""Past hands: the list, deleting, the review and the record."""

from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from pedro_site.progress.learners import owned, owned_or_404
from pedro_site.ui.downloads import as_download
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest, read_or_post

from .listing import HandSummary, own_hand, own_hands
from .models import Game, GameKind, StoredHand
from .reviews import overview, review_stepper
from .table_page import way_on
from .views import start

GAMES_ON_A_PAGE = 10


@require_safe
def history(request: SiteRequest) -> HttpResponse:
    hands = Prefetch("hands", StoredHand.objects.defer("record", "review").order_by("number"))
    games = owned(request, Game).order_by("-pk").prefetch_related(hands)
    page = Paginator(games, GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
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
    whole_games = unfinished.filter(game__kind=GameKind.GAME)[:GAMES_ON_A_PAGE]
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
    return start(
        request, position.rules, GameKind.POSITION, stored.game.opponents, position, stored
    )


@require_safe
def record(request: SiteRequest, pk: int) -> HttpResponse:
    stored = _finished_hand(request, pk)
    return as_download(stored.record, f"practice-{stored.pk}.pedro")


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
