"""Every write that adds to an evening, within its limits and safe against a double tap."""

from http import HTTPStatus

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.progress.models import Learner
from pedro_site.scorepad.models import Pad
from pedro_site.ui.problems import Problem

from .models import BoardEntry, Evening, Guest

MOST_EVENINGS = 500
MOST_GUESTS = 200
MOST_TABLES = 50


@transaction.atomic
def start_evening(host: Learner, start_key: str, rules: Rules, name: str, note: str) -> Evening:
    get_object_or_404(Learner.objects.select_for_update(no_key=True), pk=host.pk)
    _refuse_if_full(
        host.evenings.exclude(start_key=start_key),
        MOST_EVENINGS,
        _("You have %(most)d evenings, which is the limit. Delete one to start another."),
        (_("Your evenings"), reverse("evenings:index", args=[rules.code])),
    )
    details = {"rules_code": rules.code, "name": name, "note": note}
    return host.evenings.get_or_create(start_key=start_key, defaults=details)[0]


@transaction.atomic
def join(evening: Evening, learner: Learner, name: str) -> None:
    _refuse_if_full(
        _locked(evening).guests.exclude(learner=learner),
        MOST_GUESTS,
        _("This evening has %(most)d guests, which is the limit. You can still learn its game."),
        (_("Learn the game"), reverse("tutorials:home", args=[evening.rules_code])),
    )
    evening.guests.update_or_create(learner=learner, defaults={"name": name})


@transaction.atomic
def put_on_board(evening: Evening, pad: Pad) -> None:
    _refuse_if_full(
        _locked(evening).entries.exclude(pad=pad),
        MOST_TABLES,
        _("The board has %(most)d tables, which is the limit. The host can take one off."),
        (_("Keep score without the board"), reverse("scorepad:index", args=[evening.rules_code])),
    )
    evening.entries.get_or_create(pad=pad)


def _locked(evening: Evening) -> Evening:
    return get_object_or_404(Evening.objects.select_for_update(no_key=True), pk=evening.pk)


def _refuse_if_full(
    others: QuerySet[Evening] | QuerySet[Guest] | QuerySet[BoardEntry],
    most: int,
    message: str,
    way_on: tuple[str, str],
) -> None:
    if others.count() >= most:
        raise Problem(message % {"most": most}, status=HTTPStatus.CONFLICT, way_on=way_on)
