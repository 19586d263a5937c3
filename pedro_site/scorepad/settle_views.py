"""Settle it. The address holds trump and the cards, so every ruling can be sent to someone."""

from dataclasses import replace
from functools import partial

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.engine import PedroError, Suit
from pedro_site.progress.learners import owned
from pedro_site.ui.picker import Picker
from pedro_site.ui.problems import Problem
from pedro_site.ui.questions import Bar
from pedro_site.ui.request import SiteRequest
from pedro_site.wording.faults import explain
from pedro_site.wording.names import suit_label

from .models import Pad
from .rulings import ARGUMENTS, Case, accidents


@require_safe
def arguments(request: SiteRequest) -> HttpResponse:
    context = {
        "arguments": ARGUMENTS,
        "suits": {suit: suit_label(suit) for suit in Suit},
        "accidents": accidents(request.rules),
        "pad": _pad_to_return_to(request),
    }
    return render(request, "scorepad/settle.html", context)


@require_safe
def ruling(request: SiteRequest, slug: str) -> HttpResponse:
    if slug not in ARGUMENTS:
        raise Http404
    argument, rules, pad = ARGUMENTS[slug], request.rules, _pad_to_return_to(request)
    start = reverse("scorepad:settle", args=[rules.code], query={"pad": pad.pk} if pad else None)
    if not request.GET.get("trump"):
        return redirect(start)
    way_on = (_("Start again"), start)
    try:
        trumps = rules.trumps(Suit.parse(request.GET["trump"]))
        picker = Picker.read(request, partial(argument.fits, rules, trumps), trumps.suit)
    except PedroError as error:
        raise Problem(explain(error), way_on=way_on) from error
    if not picker.fits(picker.cards):
        raise Problem(_("That is more cards than this question can have."), way_on=way_on)
    if "answer" in request.GET:
        return redirect(picker.address)
    is_whole = "whole" in request.GET
    ruled = argument.rule_on(Case(rules, trumps, picker.cards, is_whole))
    context = {
        "bar": Bar(str(argument.question), start),
        "question": None,
        "feedback": None,
        "ruling": ruled,
        "picker": replace(picker, wants_more=bool(ruled.prompt)),
        "is_whole": is_whole,
        "pad": pad,
    }
    return render(request, "scorepad/ruling.html", context)


def _pad_to_return_to(request: SiteRequest) -> Pad | None:
    """None for someone who was only sent the ruling."""
    try:
        pad: Pad | None = forms.ModelChoiceField(owned(request, Pad)).clean(request.GET.get("pad"))
    except forms.ValidationError:
        return None
    return pad
