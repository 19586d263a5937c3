"""Every write to a pad, made safe against a double tap, a second tab and a second server."""

from collections.abc import Mapping
from http import HTTPStatus

from django.db import transaction
from django.db.models import F, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pedro_site.engine import PASS, IllegalError, Rules, Seat
from pedro_site.engine.auction import Auction
from pedro_site.progress.models import Learner
from pedro_site.ui.problems import Problem
from pedro_site.wording.faults import explain

from .models import Change, Pad
from .sheet import Sheet

MOST_PADS = 2000
MOST_HANDS = 300
MOST_CHANGES = 1000


class RefusedError(Exception):
    """A change that the pad cannot take as it now stands. The text says why."""


@transaction.atomic
def start_pad(
    learner: Learner, start_key: str, rules: Rules, names: Mapping[str, str], dealer: Seat
) -> Pad:
    get_object_or_404(Learner.objects.select_for_update(no_key=True), pk=learner.pk)
    if started := learner.pads.filter(start_key=start_key).first():
        return started
    if learner.pads.count() >= MOST_PADS:
        message = _("You have %(most)d pads, which is the limit. Delete one to start another.")
        way_on = (_("Your pads"), reverse("scorepad:index", args=[rules.code]))
        raise Problem(message % {"most": MOST_PADS}, status=HTTPStatus.CONFLICT, way_on=way_on)
    return learner.pads.create(
        start_key=start_key, rules_code=rules.code, first_dealer=dealer, **names
    )


@transaction.atomic
def start_rematch(learner: Learner, pad: Pad) -> Pad:
    rematch = start_pad(learner, pad.rematch_key, pad.rules, pad.names, Sheet(pad).dealer)
    # News for those who watch. The old pad keeps its date, and so its place in the list.
    Pad.objects.filter(pk=pad.pk).update(revision=F("revision") + 1)
    return rematch


@transaction.atomic
def write(pad: Pad, seen: int | None, change: Change) -> Sheet | None:
    """Append a change sent from a page that showed version `seen`.

    Returns the sheet as it was before, or None if this very change had already been made.
    """
    sheet = Sheet(_locked(pad))
    if _is_repeat(sheet, seen, change):
        return None
    if reason := _why_refused(sheet, seen, change):
        raise RefusedError(reason)
    change.pad, change.number = pad, sheet.version + 1
    change.save()
    _update(sheet.pad)
    return sheet


@transaction.atomic
def set_players(pad: Pad, names: Mapping[str, str], next_dealer: Seat | None) -> None:
    sheet = Sheet(_locked(pad))
    deal = {"first_dealer": sheet.first_dealer_if_next_is(next_dealer)} if next_dealer else {}
    _update(sheet.pad, **names, **deal)


@transaction.atomic
def delete_pad(matching: QuerySet[Pad]) -> bool:
    """Whether there was one. The lock keeps a hand from arriving while its pad is deleted."""
    pad = matching.select_for_update().first()
    return bool(pad and pad.delete())


def why_no_throw_in(sheet: Sheet) -> str:
    """Nothing where all four may pass."""
    try:
        Auction(sheet.pad.rules, sheet.dealer, (PASS, PASS, PASS)).apply(PASS)
    except IllegalError as error:
        return explain(error)
    return ""


def _locked(pad: Pad) -> Pad:
    return get_object_or_404(Pad.objects.select_for_update(), pk=pad.pk)


def _update(locked: Pad, **fields: str) -> None:
    Pad.objects.filter(pk=locked.pk).update(
        revision=locked.revision + 1, updated_at=timezone.now(), **fields
    )


def _is_repeat(sheet: Sheet, seen: int | None, change: Change) -> bool:
    if seen is None or not 0 <= seen < sheet.version:
        return False
    made = sheet.changes[seen]
    return change.repeats(made) and (made.kind == Change.Kind.UNDO or made in sheet.standing)


def _why_refused(sheet: Sheet, seen: int | None, change: Change) -> str:
    if change.line is not None and not sheet.line(change.line):
        return _("Not saved: that hand is no longer on the pad.")
    if seen != sheet.version:
        return _(
            "Not saved: the pad was changed somewhere else, perhaps in another tab. "
            "Check it now, and try again if you need to."
        )
    if sheet.version >= MOST_CHANGES:
        message = _("This pad has had %(most)d changes, which is the limit. Start a new pad.")
        return message % {"most": MOST_CHANGES}
    if change.kind == Change.Kind.UNDO:
        return "" if sheet.standing else _("There is nothing to undo.")
    if change.kind == Change.Kind.ADD and sheet.winner:
        return _("Not saved: the game is over. Correct a hand, or start a rematch.")
    if change.kind == Change.Kind.ADD and len(sheet.lines) >= MOST_HANDS:
        message = _("This pad has %(most)d hands, which is the limit. Start a new pad.")
        return message % {"most": MOST_HANDS}
    if change.kind != Change.Kind.REMOVE and not change.contract:
        return why_no_throw_in(sheet)
    return ""
