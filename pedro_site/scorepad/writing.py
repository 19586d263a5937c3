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


class StaleError(RefusedError):
    """The pad has changes that the sender had not seen, so only they can say what to keep."""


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
    _tell_followers_of(pad)
    return rematch


@transaction.atomic
def write(pad: Pad, seen: int | None, change: Change) -> Sheet | None:
    """Append a change sent from a page that showed version `seen`.

    Returns the sheet as it was before, or None if there was nothing left to do.
    """
    sheet = Sheet(_locked(pad))
    editions = [each for each in sheet.changes if change.token and each.token == change.token]
    if _is_repeat(sheet, seen, change, editions):
        return None
    if editions:  # It was mended on the phone, which never heard that it had been saved.
        change.line = editions[-1].key
        if change.kind == Change.Kind.ADD:
            change.kind = Change.Kind.CORRECT
    if change.line is not None and not sheet.line(change.line):
        raise RefusedError(_("Not saved: that hand is no longer on the pad."))
    is_known = seen is not None and 0 <= seen <= sheet.version
    is_stale = not is_known or any(each not in editions for each in sheet.changes[seen:])
    if is_stale or sheet.pad.rules != pad.rules:
        raise StaleError(_("Not saved: the pad was changed somewhere else."))
    if reason := _why_refused(sheet, change):
        raise RefusedError(reason)
    _append(sheet, change)
    return sheet


@transaction.atomic
def set_players(pad: Pad, names: Mapping[str, str], next_dealer: Seat | None) -> None:
    locked = _locked(pad)
    deal = {"first_dealer": next_dealer, "dealer_set_at": locked.changes.count()}
    _update(locked, **names, **(deal if next_dealer else {}))


@transaction.atomic
def set_rules(pad: Pad, rules: Rules) -> None:
    sheet, change = Sheet(_locked(pad)), Change(kind=Change.Kind.RULES)
    if rules == sheet.pad.rules:
        return
    if reason := _why_refused(sheet, change):
        raise RefusedError(reason)
    _append(sheet, change, rules_code=rules.code)


def delete_pad(matching: QuerySet[Pad]) -> bool:
    """Whether there was one. The lock keeps a hand from arriving while its pad is deleted."""
    with transaction.atomic():
        if not (pad := matching.select_for_update().first()):
            return False
        pad.delete()
    _tell_followers_of(pad.game_before)  # Unlocked, as a write locks the two in the other order.
    return True


def why_no_throw_in(sheet: Sheet) -> str:
    """Nothing where all four may pass."""
    try:
        Auction(sheet.pad.rules, sheet.dealer, (PASS, PASS, PASS)).apply(PASS)
    except IllegalError as error:
        return explain(error)
    return ""


def _locked(pad: Pad) -> Pad:
    return get_object_or_404(Pad.objects.select_for_update(), pk=pad.pk)


def _append(sheet: Sheet, change: Change, **fields: object) -> None:
    change.pad, change.number = sheet.pad, sheet.version + 1
    change.save()
    _update(sheet.pad, **fields)


def _update(locked: Pad, **fields: object) -> None:
    Pad.objects.filter(pk=locked.pk).update(
        revision=locked.revision + 1, updated_at=timezone.now(), **fields
    )
    _tell_followers_of(locked.rematch)  # The table may have come back to this game.


def _tell_followers_of(pad: Pad | None) -> None:
    """The pad keeps its date, and so its place in the list."""
    if pad:
        Pad.objects.filter(pk=pad.pk).update(revision=F("revision") + 1)


def _is_repeat(sheet: Sheet, seen: int | None, change: Change, editions: list[Change]) -> bool:
    if editions:
        return editions[-1].edition >= change.edition
    if change.token:
        return change.kind == Change.Kind.REMOVE  # Taken back before it ever arrived.
    if seen is None or not 0 <= seen < sheet.version:
        return False
    made = sheet.changes[seen]
    return change.repeats(made) and (made.kind == Change.Kind.UNDO or made in sheet.standing)


def _why_refused(sheet: Sheet, change: Change) -> str:
    if sheet.version >= MOST_CHANGES:
        message = _("This pad has had %(most)d changes, which is the limit. Start a new pad.")
        return message % {"most": MOST_CHANGES}
    if change.kind == Change.Kind.UNDO:
        return "" if sheet.standing else _("There is nothing to undo.")
    if change.kind == Change.Kind.RULES:
        return _("This pad has hands, so it keeps its rules.") if sheet.lines else ""
    if change.kind == Change.Kind.ADD and sheet.winner:
        return _("Not saved: the game is over. Correct a hand, or start a rematch.")
    if change.kind in (Change.Kind.ADD, Change.Kind.INSERT) and len(sheet.lines) >= MOST_HANDS:
        message = _("This pad has %(most)d hands, which is the limit. Start a new pad.")
        return message % {"most": MOST_HANDS}
    if change.kind != Change.Kind.REMOVE and not change.contract:
        return why_no_throw_in(sheet)
    return ""
