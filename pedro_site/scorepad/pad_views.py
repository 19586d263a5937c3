"""A pad as a whole, from its start to its deletion."""

from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.core.validators import slug_re
from django.forms import Form
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING, HttpResponseClientRedirect

from pedro_site.engine.rules import GAMES
from pedro_site.progress.learners import ensure_learner, owned, owned_or_404
from pedro_site.ui.request import SiteRequest, as_download, form_page, posted, read_or_post

from .forms import ChangePlayersForm, NewPadForm, RulesForm
from .models import Pad
from .scoreboard import scoreboard
from .sheet import Sheet, game_in_play
from .spreadsheet import as_csv
from .writing import RefusedError, delete_pad, set_players, set_rules, start_pad, start_rematch

PADS_A_PAGE = 20


@read_or_post
def index(request: SiteRequest) -> HttpResponse:
    form = NewPadForm(posted(request))
    if form.is_valid():
        learner, key = ensure_learner(request), form.start_key(request.rules)
        return redirect(start_pad(learner, key, request.rules, form.names, form.first_dealer))
    pads = owned(request, Pad).order_by("-updated_at", "-pk").prefetch_related("changes")
    page = Paginator(pads, PADS_A_PAGE).get_page(request.GET.get("page"))
    sheets = [Sheet(pad) for pad in page]
    is_under_way = page.number == 1 and sheets and not sheets[0].winner
    under_way = sheets.pop(0) if is_under_way else None
    context = {"form": form, "page": page, "under_way": under_way, "sheets": sheets}
    return form_page(request, "scorepad/index.html", context)


@require_POST
def rematch(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    return redirect(start_rematch(ensure_learner(request), pad))


@read_or_post
def players(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    form = ChangePlayersForm(Sheet(pad), posted(request))
    if form.is_valid():
        set_players(pad, form.names, form.corrected_dealer)
        return redirect(pad)
    return _page(request, "scorepad/players.html", pad, form)


@read_or_post
def rules(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    offered = (request.own_rules, *request.earlier_rules, *GAMES.values())
    form = RulesForm(offered, pad.rules, posted(request))
    if form.is_valid():
        try:
            set_rules(pad, form.cleaned_data["rules"])
        except RefusedError as error:
            messages.error(request, str(error))
        return redirect(pad)
    return _page(request, "scorepad/rules.html", pad, form)


@require_safe
def download(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    return as_download(as_csv(Sheet(pad)), f"pedro-pad-{pad.pk}.csv", "text/csv; charset=utf-8")


@read_or_post
def delete(request: SiteRequest, pk: int) -> HttpResponse:
    if request.method != "POST":
        pad = owned_or_404(request, Pad, pk=pk)
        return _page(request, "scorepad/delete.html", pad, sheet=Sheet(pad))
    # A second tap finds nothing, and ends on the same page as the first.
    if delete_pad(owned(request, Pad).filter(pk=pk)):
        messages.success(request, _("The pad is deleted."))
    return redirect("scorepad:index", request.rules.code)


@require_safe
def share(request: SiteRequest, pk: int) -> HttpResponse:
    return _page(request, "scorepad/share.html", owned_or_404(request, Pad, pk=pk))


@require_safe
def watch(request: SiteRequest, key: str) -> HttpResponse:
    """The read-only page. One moved on to a rematch names the game that it came `from`."""
    is_poll = bool(request.htmx) and "revision" in request.GET
    if not (pad := _shared_as(key)):
        if earlier := _shared_as(request.GET.get("from", "")):
            address = _address(game_in_play(earlier))
            return HttpResponseClientRedirect(address) if is_poll else redirect(address)
        if is_poll:
            return render(request, "scorepad/watch_ended.html", status=HTMX_STOP_POLLING)
        raise Http404
    if is_poll and request.GET["revision"] == str(pad.revision):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    in_play = game_in_play(pad)
    onward = "" if in_play == pad else _address(in_play, {"from": key})
    # A page that was opened after the table had moved on is there to show this game.
    if is_poll and onward and "stays" not in request.GET:
        return HttpResponseClientRedirect(onward)
    context = scoreboard(Sheet(pad)) | {
        "onward": onward,
        "game_before": pad.game_before and Sheet(pad.game_before),
    }
    template = "scorepad/watch_update.html" if is_poll else "scorepad/watch.html"
    return render(request, template, context)


def _shared_as(key: str) -> Pad | None:
    return Pad.objects.filter(watch_key=key).first() if slug_re.match(key) else None


def _address(pad: Pad, query: dict[str, str] | None = None) -> str:
    return reverse("scorepad:watch", args=[pad.watch_key], query=query)


def _page(
    request: SiteRequest, template: str, pad: Pad, form: Form | None = None, **more: object
) -> HttpResponse:
    return form_page(request, template, {"pad": pad, "rules": pad.rules, "form": form, **more})
