"""The pages for anyone who has the evening's link."""

from http import HTTPStatus

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from drills.checks import latest_check
from pedro_site.progress.learners import (
    check_not_signed_out,
    ensure_learner,
    find_learner,
    owned,
    owned_or_404,
)
from pedro_site.progress.steps import finished_steps
from pedro_site.scorepad.models import Pad
from pedro_site.scorepad.player_forms import NewPadForm
from pedro_site.scorepad.sheet import Sheet
from pedro_site.scorepad.writing import start_pad
from pedro_site.ui.chosen_rules import choose_rules
from pedro_site.ui.request import SiteRequest, read_or_post

from ..routes import tonight_route
from ..standing import Standing
from .board import BoardTable, board_tables
from .forms import JoinForm
from .lookup import is_host, shared_evening
from .models import Guest
from .writing import join, put_on_board


@read_or_post
def guest(request: SiteRequest, key: str) -> HttpResponse:
    evening = shared_evening(request, key)
    joined = owned(request, Guest).filter(evening=evening).first()
    check = latest_check(evening.rules, find_learner(request))
    has_passed = bool(check.verdict and check.verdict.is_passed)
    sent = request.POST if request.method == "POST" else None
    form = JoinForm(sent, initial={"name": joined.name if joined else ""})
    if form.is_valid():
        choose_rules(request, evening.rules)
        learner = ensure_learner(request)
        join(evening, learner, form.cleaned_data["name"])
        if has_passed:
            return redirect(check.card_url)
        tonight = Standing(tonight_route(evening.rules), finished_steps(learner))
        return redirect(check.open_question_url or tonight.next_url)
    context = {
        "evening": evening,
        "form": form,
        "joined": joined,
        "has_passed": has_passed,
        "is_host": is_host(request, evening),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "evenings/guest.html", context, status=status)


@require_POST
def leave(request: SiteRequest, key: str) -> HttpResponse:
    evening = shared_evening(request, key)
    check_not_signed_out(request)
    if owned(request, Guest).filter(evening=evening).delete()[0]:
        messages.success(request, _("You are off the host's list. Your progress is still yours."))
    return redirect(evening.invitation)


@read_or_post
def keep_score(request: SiteRequest, key: str) -> HttpResponse:
    evening = shared_evening(request, key)
    form = NewPadForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        learner, start_key = ensure_learner(request), form.start_key(evening.rules)
        with transaction.atomic():
            pad = start_pad(learner, start_key, evening.rules, form.names, form.first_dealer)
            put_on_board(evening, pad)
        return redirect(pad)
    keeper = find_learner(request)
    tables = [each for each in board_tables(evening) if keeper and each.pad.learner_id == keeper.pk]
    left_out = _left_out(request, tables)
    context = {"evening": evening, "form": form, "tables": tables, "left_out": left_out}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "evenings/keep_score.html", context, status=status)


def _left_out(request: SiteRequest, tables: list[BoardTable]) -> Sheet | None:
    """The learner's game under way, if it is not on the board."""
    latest = owned(request, Pad).order_by("updated_at").last()
    if not latest or any(latest in table.games for table in tables):
        return None
    sheet = Sheet(latest)
    return None if sheet.winner else sheet


@require_POST
def add_pad(request: SiteRequest, key: str, number: int) -> HttpResponse:
    """For a game that was begun from the pad's own page."""
    evening, pad = shared_evening(request, key), owned_or_404(request, Pad, pk=number)
    put_on_board(evening, pad)
    return redirect(pad)


@require_POST
def take_off(request: SiteRequest, key: str, number: int) -> HttpResponse:
    evening, learner = shared_evening(request, key), find_learner(request)
    check_not_signed_out(request)
    may = Q(pad__learner=learner) | Q(evening__learner=learner)
    if learner and evening.entries.filter(may, pk=number).delete()[0]:
        messages.success(request, _("That table is off the board. Its pad is kept."))
    return redirect(evening) if is_host(request, evening) else redirect("evenings:pad", key)
