"""From an address to its evening, and the pages of it that keep themselves up to date."""

import hashlib
from collections.abc import Callable, Mapping
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from pedro_site.progress.learners import SignedOutError, find_learner, owned_or_404
from pedro_site.ui.chosen_rules import choose_rules
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest

from .models import Evening

View = Callable[..., HttpResponse]


def own_evening(request: SiteRequest, pk: int) -> Evening:
    evening = owned_or_404(request, Evening, pk=pk)
    request.rules = evening.rules
    return evening


def shared_evening(request: SiteRequest, key: str) -> Evening:
    if not (evening := Evening.objects.filter(key=key).first()):
        message = _("The host may have deleted it, or the address may be mistyped.")
        raise Problem(message, title=_("There is no evening here"), status=HTTPStatus.NOT_FOUND)
    request.rules = evening.rules
    if request.method == "GET" and not request.has_table:
        choose_rules(request, evening.rules)
    return evening


def is_host(request: SiteRequest, evening: Evening) -> bool:
    learner = find_learner(request)
    return learner is not None and learner.pk == evening.learner_id


def polled(view: View) -> View:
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


def render_live(
    request: SiteRequest, template: str, context: Mapping[str, object], state: object
) -> HttpResponse:
    """A poll that has seen this `state` gets nothing. Any other takes its part from the page."""
    stamp = hashlib.sha256(repr(state).encode()).hexdigest()[:16]
    if _seen(request) == stamp:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, template, {**context, "stamp": stamp})


def _seen(request: SiteRequest) -> str:
    return request.GET.get("seen", "") if request.htmx else ""
