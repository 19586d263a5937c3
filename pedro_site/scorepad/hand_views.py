"""The pad itself: adding, inserting, correcting and removing hands, and undoing any of those."""

from dataclasses import dataclass
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.engine import Outcome
from pedro_site.engine.auction import winning_bids
from pedro_site.progress.learners import owned_or_404
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest, read_or_post

from .forms import HandForm, SenderForm
from .models import Change, Pad
from .offline import pad_facts, score_table
from .scoreboard import describe, scoreboard
from .sheet import Sheet
from .writing import RefusedError, StaleError, why_no_throw_in, write

MOST_NEWS = 5


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a POST was not saved, with the entry to keep on the screen."""

    form: HandForm | None
    reason: str = ""  # Without one, the form holds the errors.
    stale_since: int | None = None  # The version that the sender saw, if the pad has moved on.


@read_or_post
def pad(request: SiteRequest, pk: int) -> HttpResponse:
    pad, refusal = _own_pad(request, pk), None
    if request.method == "POST":
        refusal = _save(request, pad, Change(kind=Change.Kind.ADD))
        # The queue takes the new page as its receipt, which spares a weak line a second trip.
        if not (refusal or request.POST.get("token")):
            return redirect(pad)
    sheet = Sheet(pad)
    blank = None if sheet.winner else HandForm(pad)
    more = {"facts": pad_facts(sheet), "score_table": score_table(pad.rules)}
    return _page(request, "scorepad/pad.html", sheet, blank, refusal, **more)


@read_or_post
def hand(request: SiteRequest, pk: int, key: int, is_missed: bool = False) -> HttpResponse:
    """Correcting the line `key`, or inserting a missed hand before it."""
    pad, refusal = _own_pad(request, pk), None
    sheet = Sheet(pad)
    line = sheet.line(key)
    shown = line.outcome if line and not is_missed else None
    if request.method == "POST":
        change = Change(kind=Change.Kind.INSERT if is_missed else Change.Kind.CORRECT, line=key)
        if not (refusal := _save(request, pad, change, shown)):
            return redirect(pad)
        sheet = Sheet(pad)
    if not (line or refusal):
        raise Http404
    form = HandForm(pad, shown=shown) if line else None
    template = "scorepad/missed_hand.html" if is_missed else "scorepad/hand.html"
    return _page(request, template, sheet, form, refusal, line=line)


def _own_pad(request: SiteRequest, pk: int) -> Pad:
    try:
        return owned_or_404(request, Pad, pk=pk)
    except Http404:
        message = _(
            "A pad opens only for whoever keeps it, until they delete it. "
            "To follow the score, ask them to tap “Share live” and send you that link."
        )
        sign_in = reverse("accounts:sign-in", query={"next": request.path})
        way_on = (_("It is mine: sign in"), sign_in)
        title = _("This pad does not open here")
        raise Problem(message, title=title, status=HTTPStatus.NOT_FOUND, way_on=way_on) from None


def _save(
    request: SiteRequest, pad: Pad, change: Change, shown: Outcome | None = None
) -> Refusal | None:
    sender, form = SenderForm(request.POST), None
    sent = sender.cleaned_data if sender.is_valid() else {}  # Else it counts as stale.
    change.token, change.edition = sent.get("token", ""), sent.get("edition") or 0
    if replaced := sent.get("replaces"):
        change.kind, change.line = Change.Kind.CORRECT, replaced
    match request.POST.get("do"):
        case "undo" if change.kind == Change.Kind.ADD and not change.token:
            change.kind = Change.Kind.UNDO
        case "remove" if change.kind == Change.Kind.CORRECT or change.token:
            change.kind = Change.Kind.REMOVE
        case "throw-in":
            pass
        case _:
            form = HandForm(pad, request.POST, shown)
            if not form.is_valid():
                return Refusal(form)
            for name, value in form.entry.items():
                setattr(change, name, value)
    try:
        before = write(pad, sent.get("seen"), change)
    except StaleError as error:
        return Refusal(form, str(error), stale_since=max(0, sent.get("seen") or 0))
    except RefusedError as error:
        return Refusal(form, str(error))
    if before and change.kind == Change.Kind.ADD:
        _query_the_deal(request, before, change)
    elif not (before or change.token):
        messages.info(request, _("That was already saved, and it counts once."))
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


def _meanwhile(sheet: Sheet, since: int) -> dict[str, object]:
    """What the sender had not seen, and the hand among it that may be the one they sent."""
    changes = sheet.changes[since:]
    added = [line for line in sheet.lines if line.key > since]
    return {
        "news": list(dict.fromkeys(describe(sheet, change) for change in changes))[-MOST_NEWS:],
        "rival": added[0] if len(added) == 1 else None,
    }


def _page(
    request: SiteRequest,
    template: str,
    sheet: Sheet,
    form: HandForm | None,
    refusal: Refusal | None,
    **more: object,
) -> HttpResponse:
    # A queued hand stays in the queue, and the form is free for the next one.
    is_queued = bool(request.POST.get("token"))
    since = refusal.stale_since if refusal else None
    context = {
        "form": refusal.form if refusal and refusal.form and not is_queued else form,
        "refusal": refusal,
        "is_queued": is_queued,
        "meanwhile": None if since is None else _meanwhile(sheet, since),
        "may_throw_in": not why_no_throw_in(sheet),
    }
    status = HTTPStatus.OK
    if refusal:
        status = HTTPStatus.CONFLICT if refusal.reason else HTTPStatus.UNPROCESSABLE_ENTITY
    return render(request, template, scoreboard(sheet) | context | more, status=status)
