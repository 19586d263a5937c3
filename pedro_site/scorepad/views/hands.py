"""The pad itself: adding, correcting and removing hands, and undoing any of those."""

from dataclasses import dataclass
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from pedro_site.engine.auction import winning_bids
from pedro_site.progress.learners import owned_or_404
from pedro_site.scorepad.hand_form import HandForm
from pedro_site.scorepad.models import Change, Pad
from pedro_site.scorepad.scoreboard import scoreboard
from pedro_site.scorepad.sheet import Sheet
from pedro_site.scorepad.writing import RefusedError, why_no_throw_in, write
from pedro_site.ui.request import SiteRequest, read_or_post


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a POST was not saved, with the entry to keep on the screen."""

    form: HandForm | None
    reason: str = ""  # Without one, the form holds the errors.


@read_or_post
def pad(request: SiteRequest, pk: int) -> HttpResponse:
    pad, refusal = owned_or_404(request, Pad, pk=pk), None
    if request.method == "POST" and not (refusal := _save(request, pad, line=None)):
        return redirect(pad)
    sheet = Sheet(pad)
    blank = None if sheet.winner else HandForm(pad)
    return _page(request, "scorepad/pad.html", sheet, blank, refusal)


@read_or_post
def hand(request: SiteRequest, pk: int, key: int) -> HttpResponse:
    pad, refusal = owned_or_404(request, Pad, pk=pk), None
    if request.method == "POST" and not (refusal := _save(request, pad, line=key)):
        return redirect(pad)
    sheet = Sheet(pad)
    line = sheet.line(key)
    if not (line or refusal):
        raise Http404
    as_written = HandForm(pad, shown=line.outcome) if line else None
    return _page(request, "scorepad/hand.html", sheet, as_written, refusal, line=line)


def _save(request: SiteRequest, pad: Pad, line: int | None) -> Refusal | None:
    form = None
    change = Change(kind=Change.Kind.ADD if line is None else Change.Kind.CORRECT, line=line)
    match request.POST.get("do"):
        case "undo" if line is None:
            change.kind = Change.Kind.UNDO
        case "remove" if line is not None:
            change.kind = Change.Kind.REMOVE
        case "throw-in":
            pass
        case _:
            form = HandForm(pad, request.POST)
            if not form.is_valid():
                return Refusal(form)
            change = Change(kind=change.kind, line=line, **form.entry)
    try:
        before = write(pad, _version_seen(request), change)
    except RefusedError as error:
        return Refusal(form, str(error))
    if before is None:
        messages.info(request, _("That was already saved, and it counts once."))
    elif change.kind == Change.Kind.ADD:
        _query_the_deal(request, before, change)
    return None


def _version_seen(request: SiteRequest) -> int | None:
    try:
        return int(request.POST.get("seen", ""))
    except ValueError:
        return None


def _query_the_deal(request: SiteRequest, before: Sheet, change: Change) -> None:
    """Some bids depend on who dealt. The table may know that better than the pad does."""
    pad, contract = before.pad, change.contract
    if contract and contract.bid not in winning_bids(pad.rules, contract.bidder is before.dealer):
        message = _(
            "Saved, but check the deal: if %(dealer)s dealt, %(bidder)s could not bid %(bid)d."
        )
        players = {"dealer": pad.player(before.dealer), "bidder": pad.player(contract.bidder)}
        messages.warning(request, message % {**players, "bid": contract.bid})


def _page(
    request: SiteRequest,
    template: str,
    sheet: Sheet,
    form: HandForm | None,
    refusal: Refusal | None,
    **more: object,
) -> HttpResponse:
    context = {
        "form": (refusal and refusal.form) or form,
        "refusal": refusal,
        "may_throw_in": not why_no_throw_in(sheet),
    }
    status = HTTPStatus.OK
    if refusal:
        status = HTTPStatus.CONFLICT if refusal.reason else HTTPStatus.UNPROCESSABLE_ENTITY
    return render(request, template, scoreboard(sheet) | context | more, status=status)
