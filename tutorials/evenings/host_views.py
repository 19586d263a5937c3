"""Starting an evening, and the pages that only its host can open."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from pedro_site.engine.rules import GAMES
from pedro_site.progress.learners import check_not_signed_out, ensure_learner, owned
from pedro_site.scorepad.player_forms import RulesForm
from pedro_site.ui.request import SiteRequest, read_or_post

from .board import board_tables
from .forms import EveningForm, NewEveningForm
from .guest_list import guest_list
from .listing import evenings_of
from .lookup import own_evening, polled, render_live
from .models import Evening
from .writing import start_evening


@read_or_post
def index(request: SiteRequest) -> HttpResponse:
    form = NewEveningForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        host, key = ensure_learner(request), form.start_key(request.rules)
        name, note = form.cleaned_data["name"], form.cleaned_data["note"]
        return redirect(start_evening(host, key, request.rules, name, note))
    context = {"form": form, "evenings": evenings_of(request)}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK
    return render(request, "evenings/index.html", context, status=status)


@require_safe
@polled
def host(request: SiteRequest, pk: int) -> HttpResponse:
    evening = own_evening(request, pk)
    guests, tables = guest_list(evening), board_tables(evening)
    context = {"evening": evening, "list": guests, "tables": tables}
    state = guests, [table.state for table in tables]
    return render_live(request, "evenings/host.html", context, state)


@read_or_post
def change(request: SiteRequest, pk: int) -> HttpResponse:
    evening, sent = own_evening(request, pk), request.POST if request.method == "POST" else None
    form = EveningForm(sent, initial={"name": evening.name, "note": evening.note})
    offered = (request.own_rules, *request.earlier_rules, *GAMES.values())
    rules_form = RulesForm(offered, evening.rules, sent)
    if form.is_valid() and rules_form.is_valid():
        code = rules_form.cleaned_data["rules"].code
        Evening.objects.filter(pk=pk).update(rules_code=code, **form.cleaned_data)
        return redirect(evening)
    context = {"evening": evening, "form": form, "rules_form": rules_form}
    status = HTTPStatus.OK if sent is None else HTTPStatus.UNPROCESSABLE_ENTITY
    return render(request, "evenings/change.html", context, status=status)


@require_POST
def remove_guest(request: SiteRequest, pk: int, number: int) -> HttpResponse:
    evening = own_evening(request, pk)
    if evening.guests.filter(pk=number).delete()[0]:
        messages.success(request, _("That guest is removed. They can join again by the link."))
    return redirect(evening)


@read_or_post
def delete(request: SiteRequest, pk: int) -> HttpResponse:
    if request.method != "POST":
        return render(request, "evenings/delete.html", {"evening": own_evening(request, pk)})
    check_not_signed_out(request)
    # A second tap finds nothing, and ends on the same page as the first.
    if owned(request, Evening).filter(pk=pk).delete()[0]:
        messages.success(request, _("The evening is deleted."))
    return redirect("evenings:index", request.rules.code)
