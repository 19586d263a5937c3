"""Starting, listing, renaming, downloading and deleting pads."""

from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from pedro_site.engine.rules import GAMES
from pedro_site.progress.learners import ensure_learner, owned, owned_or_404
from pedro_site.scorepad.models import Pad
from pedro_site.scorepad.player_forms import ChangePlayersForm, NewPadForm, RulesForm
from pedro_site.scorepad.sheet import Sheet
from pedro_site.scorepad.spreadsheet import as_csv
from pedro_site.scorepad.writing import (
    RefusedError,
    delete_pad,
    set_players,
    set_rules,
    start_pad,
    start_rematch,
)
from pedro_site.ui.downloads import as_download
from pedro_site.ui.request import SiteRequest, read_or_post

PADS_A_PAGE = 20


@read_or_post
def index(request: SiteRequest) -> HttpResponse:
    form = NewPadForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        learner, key = ensure_learner(request), form.start_key(request.rules)
        return redirect(start_pad(learner, key, request.rules, form.names, form.first_dealer))
    pads = owned(request, Pad).order_by("-updated_at", "-pk").prefetch_related("changes")
    page = Paginator(pads, PADS_A_PAGE).get_page(request.GET.get("page"))
    sheets = [Sheet(pad) for pad in page]
    is_under_way = page.number == 1 and sheets and not sheets[0].winner
    under_way = sheets.pop(0) if is_under_way else None
    context = {"form": form, "page": page, "under_way": under_way, "sheets": sheets}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "scorepad/index.html", context, status=status)


@require_POST
def rematch(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    return redirect(start_rematch(ensure_learner(request), pad))


@read_or_post
def players(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    form = ChangePlayersForm(Sheet(pad), request.POST if request.method == "POST" else None)
    if form.is_valid():
        set_players(pad, form.names, form.corrected_dealer)
        return redirect(pad)
    context = {"pad": pad, "rules": pad.rules, "form": form}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "scorepad/players.html", context, status=status)


@read_or_post
def rules(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    offered = (request.own_rules, *request.earlier_rules, *GAMES.values())
    form = RulesForm(offered, pad.rules, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            set_rules(pad, form.cleaned_data["rules"])
        except RefusedError as error:
            messages.error(request, str(error))
        return redirect(pad)
    context = {"pad": pad, "rules": pad.rules, "form": form}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "scorepad/rules.html", context, status=status)


@require_safe
def download(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    return as_download(as_csv(Sheet(pad)), f"pedro-pad-{pad.pk}.csv", "text/csv; charset=utf-8")


@read_or_post
def delete(request: SiteRequest, pk: int) -> HttpResponse:
    if request.method != "POST":
        sheet = Sheet(owned_or_404(request, Pad, pk=pk))
        context = {"pad": sheet.pad, "rules": sheet.pad.rules, "sheet": sheet}
        return render(request, "scorepad/delete.html", context)
    # A second tap finds nothing, and ends on the same page as the first.
    if delete_pad(owned(request, Pad).filter(pk=pk)):
        messages.success(request, _("The pad is deleted."))
    return redirect("scorepad:index", request.rules.code)
