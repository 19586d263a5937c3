"""Past hands: the list, the review and the record."""

from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from pedro_site.progress.learners import owned
from pedro_site.ui.downloads import as_download
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest

from .listing import Line
from .lookup import own_hand
from .models import Game, StoredHand
from .reviews import review_stepper

GAMES_ON_A_PAGE = 10


@require_safe
def history(request: SiteRequest) -> HttpResponse:
    hands = Prefetch("hands", StoredHand.objects.defer("record").order_by("number"))
    games = owned(request, Game).order_by("-pk").prefetch_related(hands)
    page = Paginator(games, GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    listed = [(game, [Line(each) for each in game.hands.all()]) for game in page]
    return render(request, "practice/history.html", {"page": page, "games": listed})


@require_POST
def delete(request: SiteRequest, pk: int) -> HttpResponse:
    """One game, or with `older` also every game before it. A repeat spares any begun since."""
    lookup = {"pk__lte" if "older" in request.POST else "pk": pk}
    owned(request, Game).filter(**lookup).delete()
    messages.success(request, _("Deleted."))
    return redirect("practice:history")


@require_safe
def review(request: SiteRequest, pk: int, number: int) -> HttpResponse:
    return review_stepper(_finished_hand(request, pk)).page(request, number)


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
