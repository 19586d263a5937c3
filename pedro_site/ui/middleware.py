"""Gives every request the rules in force, and turns a `Problem` into its page."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _

from pedro_site.engine import PedroError, Rules
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.learners import find_learner
from pedro_site.progress.middleware import GUEST_COOKIE_AGE
from pedro_site.wording.faults import explain

from .problems import Problem, problem_page
from .request import SiteRequest

RULES_COOKIE = "rules"

_parse_rules = lru_cache(maxsize=256)(Rules.parse)


def rules_in_url(code: str) -> Rules:
    try:
        return _parse_rules(code)
    except PedroError as error:
        title = _("Those are not rules that we know")
        raise Problem(explain(error), title=title, status=HTTPStatus.NOT_FOUND) from error


def restore_rules(request: SiteRequest) -> None:
    """Put the learner's stored rules in force, in place of those that this browser remembers."""
    learner = find_learner(request)
    with suppress(PedroError):
        if learner and learner.rules:
            request.rules = _parse_rules(learner.rules)


class PageMiddleware:
    """A route's `<rules>` reaches its view as `request.rules`, and is remembered for the rest."""

    def __init__(self, get_response: Callable[[SiteRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: SiteRequest) -> HttpResponse:
        request.rules = remembered = _remembered_rules(request)
        response = self.get_response(request)
        names_rules = request.resolver_match and "<rules>" in request.resolver_match.route
        is_chosen = names_rules or request.rules != remembered  # as by `restore_rules`
        is_news = is_chosen and request.rules.code != request.COOKIES.get(RULES_COOKIE)
        if is_news and response.status_code < HTTPStatus.BAD_REQUEST:
            response.set_cookie(
                RULES_COOKIE,
                request.rules.code,
                max_age=GUEST_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        # Or Back would show a bare fragment, or a page from before the latest answer.
        patch_vary_headers(response, ["HX-Request"])
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, private=True, no_cache=True)
        return response

    def process_view(
        self, request: SiteRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        try:
            if "rules" in kwargs:
                request.rules = rules_in_url(kwargs.pop("rules"))
        except Problem as problem:
            return problem_page(request, problem)
        return None

    def process_exception(self, request: SiteRequest, error: Exception) -> HttpResponse | None:
        return problem_page(request, error) if isinstance(error, Problem) else None


def _remembered_rules(request: SiteRequest) -> Rules:
    code = request.COOKIES.get(RULES_COOKIE)
    if code is None and (learner := find_learner(request)):
        code = learner.rules
    if code:
        with suppress(PedroError):
            return _parse_rules(code)
    return KITCHEN_TABLE
