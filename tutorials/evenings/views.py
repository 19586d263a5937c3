"""The pages of an evening.

The host's open by its number, and all others by the key in its link.
"""

import hashlib
from collections.abc import Callable, Mapping
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from drills.checks import latest_check
from pedro_site.engine.rules import GAMES
from pedro_site.hosting.addresses import phones_can_connect, shareable_url
from pedro_site.progress.learners import (
    SignedOutError,
    check_not_signed_out,
    ensure_learner,
    find_learner,
    owned,
    owned_or_404,
)
from pedro_site.progress.steps import finished_steps
from pedro_site.scorepad.forms import NewPadForm, RulesForm
from pedro_site.scorepad.models import Pad
from pedro_site.scorepad.sheet import Sheet
from pedro_site.scorepad.writing import start_pad
from pedro_site.ui.chosen_rules import choose_rules
from pedro_site.ui.problems import Problem
from pedro_site.ui.questions import Question
from pedro_site.ui.request import SiteRequest, form_page, posted, read_or_post

from ..routes import tonight_route
from ..standing import Standing
from .board import BoardTable, board_tables
from .forms import EveningForm, JoinForm, NewEveningForm
from .guest_list import guest_list
from .listing import evenings_of
from .models import Evening, Guest
from .room import SHOW, slides_of
from .writing import join, put_on_board, start_evening


def _polled(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A page whose evening has gone, or whose host is signed out, is loaded again to say so."""

    @wraps(view)
    def or_reload(request: SiteRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except (Http404, Problem, SignedOutError):
            if _seen(request):
                return HttpResponseClientRefresh()
            raise

    return or_reload


@read_or_post
def index(request: SiteRequest) -> HttpResponse:
    form = NewEveningForm(posted(request))
    if form.is_valid():
        host, key = ensure_learner(request), form.start_key(request.rules)
        name, note = form.cleaned_data["name"], form.cleaned_data["note"]
        return redirect(start_evening(host, key, request.rules, name, note))
    context = {"form": form, "evenings": evenings_of(request)}
    return form_page(request, "evenings/index.html", context)


@require_safe
@_polled
def host(request: SiteRequest, pk: int) -> HttpResponse:
    evening = _own_evening(request, pk)
    guests, tables = guest_list(evening), board_tables(evening)
    context = {"evening": evening, "list": guests, "tables": tables}
    state = guests, [table.state for table in tables]
    return _render_live(request, "evenings/host.html", context, state)


@read_or_post
def change(request: SiteRequest, pk: int) -> HttpResponse:
    evening, sent = _own_evening(request, pk), posted(request)
    form = EveningForm(sent, initial={"name": evening.name, "note": evening.note})
    offered = (request.own_rules, *request.earlier_rules, *GAMES.values())
    rules_form = RulesForm(offered, evening.rules, sent)
    if form.is_valid() and rules_form.is_valid():
        code = rules_form.cleaned_data["rules"].code
        Evening.objects.filter(pk=pk).update(rules_code=code, **form.cleaned_data)
        return redirect(evening)
    context = {"evening": evening, "form": form, "rules_form": rules_form}
    return form_page(request, "evenings/change.html", context)


@require_POST
def remove_guest(request: SiteRequest, pk: int, number: int) -> HttpResponse:
    evening = _own_evening(request, pk)
    if evening.guests.filter(pk=number).delete()[0]:
        messages.success(request, _("That guest is removed. They can join again by the link."))
    return redirect(evening)


@read_or_post
def delete(request: SiteRequest, pk: int) -> HttpResponse:
    if request.method != "POST":
        return render(request, "evenings/delete.html", {"evening": _own_evening(request, pk)})
    check_not_signed_out(request)
    # A second tap finds nothing, and ends on the same page as the first.
    if owned(request, Evening).filter(pk=pk).delete()[0]:
        messages.success(request, _("The evening is deleted."))
    return redirect("evenings:index", request.rules.code)


@read_or_post
def guest(request: SiteRequest, key: str) -> HttpResponse:
    evening = _shared_evening(request, key)
    joined = owned(request, Guest).filter(evening=evening).first()
    check = latest_check(evening.rules, find_learner(request))
    has_passed = bool(check.verdict and check.verdict.is_passed)
    form = JoinForm(posted(request), initial={"name": joined.name if joined else ""})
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
        "is_host": _is_host(request, evening),
    }
    return form_page(request, "evenings/guest.html", context)


@require_POST
def leave(request: SiteRequest, key: str) -> HttpResponse:
    evening = _shared_evening(request, key)
    check_not_signed_out(request)
    if owned(request, Guest).filter(evening=evening).delete()[0]:
        messages.success(request, _("You are off the host's list. Your progress is still yours."))
    return redirect(evening.invitation)


@read_or_post
def keep_score(request: SiteRequest, key: str) -> HttpResponse:
    evening = _shared_evening(request, key)
    form = NewPadForm(posted(request))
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
    return form_page(request, "evenings/keep_score.html", context)


@require_POST
def add_pad(request: SiteRequest, key: str, number: int) -> HttpResponse:
    """For a game that was begun from the pad's own page."""
    evening, pad = _shared_evening(request, key), owned_or_404(request, Pad, pk=number)
    put_on_board(evening, pad)
    return redirect(pad)


@require_POST
def take_off(request: SiteRequest, key: str, number: int) -> HttpResponse:
    evening, learner = _shared_evening(request, key), find_learner(request)
    check_not_signed_out(request)
    may = Q(pad__learner=learner) | Q(evening__learner=learner)
    if learner and evening.entries.filter(may, pk=number).delete()[0]:
        messages.success(request, _("That table is off the board. Its pad is kept."))
    return redirect(evening) if _is_host(request, evening) else redirect("evenings:pad", key)


@require_safe
@_polled
def board(request: SiteRequest, key: str) -> HttpResponse:
    evening = _shared_evening(request, key)
    tables = board_tables(evening)
    context = _big_screen(request, evening) | {"tables": tables}
    state = evening.name, evening.rules_code, [table.state for table in tables]
    return _render_live(request, "evenings/board.html", context, state)


@require_safe
@_polled
def room(request: SiteRequest, key: str, number: int = 1) -> HttpResponse:
    evening = _shared_evening(request, key)
    slides, answer = slides_of(evening), request.GET.get("answer", "")
    if not 1 <= number <= len(slides):
        raise Http404
    slide = slides[number - 1](answer)

    def address(number: int, **query: str) -> str:
        is_there = 1 <= number <= len(slides)
        return reverse("evenings:room", args=[key, number], query=query) if is_there else ""

    is_open = bool(slide.prompt and not slide.answer)
    shown = Question("", slide.table, slide.choices) if slide.table and is_open else slide.table
    guests = guest_list(evening) if _is_host(request, evening) else None
    context = _big_screen(request, evening) | {
        "slide": slide,
        "shown": shown,
        "is_open": is_open,
        "number": number,
        "count": len(slides),
        "back_url": address(number if slide.answer else number - 1),
        "next_url": address(number, answer=SHOW) if is_open else address(number + 1),
        "list": guests,
    }
    state = guests and (guests.passed, len(guests.guests))
    return _render_live(request, "evenings/room.html", context, state)


def _big_screen(request: SiteRequest, evening: Evening) -> dict[str, object]:
    exit_url = evening.get_absolute_url() if _is_host(request, evening) else evening.invitation
    return {
        "evening": evening,
        "invitation": shareable_url(request, evening.invitation),
        "phones_can_connect": phones_can_connect(request),
        "exit_url": exit_url,
    }


def _left_out(request: SiteRequest, tables: list[BoardTable]) -> Sheet | None:
    """The learner's game under way, if it is not on the board."""
    latest = owned(request, Pad).order_by("updated_at").last()
    if not latest or any(latest in table.games for table in tables):
        return None
    sheet = Sheet(latest)
    return None if sheet.winner else sheet


def _own_evening(request: SiteRequest, pk: int) -> Evening:
    evening = owned_or_404(request, Evening, pk=pk)
    request.rules = evening.rules
    return evening


def _shared_evening(request: SiteRequest, key: str) -> Evening:
    if not (evening := Evening.objects.filter(key=key).first()):
        message = _("The host may have deleted it, or the address may be mistyped.")
        raise Problem(message, title=_("There is no evening here"), status=HTTPStatus.NOT_FOUND)
    request.rules = evening.rules
    if request.method == "GET" and not request.has_table:
        choose_rules(request, evening.rules)
    return evening


def _is_host(request: SiteRequest, evening: Evening) -> bool:
    learner = find_learner(request)
    return learner is not None and learner.pk == evening.learner_id


def _render_live(
    request: SiteRequest, template: str, context: Mapping[str, object], state: object
) -> HttpResponse:
    """A poll that has seen this `state` gets nothing. Any other takes its part from the page."""
    stamp = hashlib.sha256(repr(state).encode()).hexdigest()[:16]
    if _seen(request) == stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, template, {**context, "stamp": stamp})


def _seen(request: SiteRequest) -> str:
    return request.GET.get("seen", "") if request.htmx else ""
