"""Gives every request its language and rules, and turns a `Problem` into its page."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _

from pedro_site.engine import PedroError, Rules
from pedro_site.hosting.middleware import Handler
from pedro_site.languages import NAMES, PARAMETER
from pedro_site.progress.middleware import GUEST_COOKIE_AGE
from pedro_site.wording.faults import explain

from .chosen_rules import choose_rules, parse_rules, recall_rules, remember_rules
from .problems import Problem, problem_page
from .request import SiteRequest


def rules_in_url(code: str) -> Rules:
    try:
        return parse_rules(code)
    except PedroError as error:
        title = _("Those are not rules that we know")
        raise Problem(explain(error), title=title, status=HTTPStatus.NOT_FOUND) from error


class PageMiddleware:
    """A route's `<rules>` reaches its view as `request.rules`. Other routes get the learner's."""

    def __init__(self, get_response: Callable[[SiteRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: SiteRequest) -> HttpResponse:
        recall_rules(request)
        response = self.get_response(request)
        if response.status_code < HTTPStatus.BAD_REQUEST:
            remember_rules(request, response)
        # Or Back would show a bare fragment, or a page from before the latest answer.
        patch_vary_headers(response, ["HX-Request"])
        if request.left_rules:  # A stored copy would lead back to them long afterward.
            patch_cache_control(response, no_store=True)
        elif not response.has_header("Cache-Control"):
            patch_cache_control(response, private=True, no_cache=True)
        return response

    def process_view(
        self, request: SiteRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if "rules" not in kwargs:
            return None
        try:
            request.rules = rules_in_url(kwargs.pop("rules"))
        except Problem as problem:
            return problem_page(request, problem)
        # Another site's POST comes without cookies, so only a GET shows that none is remembered.
        if request.method == "GET" and (not request.has_table or _opens_home_link(request)):
            if request.has_table and request.rules != request.own_rules:
                request.left_rules = request.own_rules
            choose_rules(request, request.rules)
        return None

    def process_exception(self, request: SiteRequest, error: Exception) -> HttpResponse | None:
        return problem_page(request, error) if isinstance(error, Problem) else None


def _opens_home_link(request: SiteRequest) -> bool:
    """An old tab that is reloaded chooses nothing. Nor does Back, which history.js sees to."""
    is_reload = request.headers.get("Cache-Control") == "max-age=0"
    return not is_reload and getattr(request.resolver_match, "route", "") == "<rules>/"


def chosen_language(get_response: Handler) -> Handler:
    """Takes `?lang=`. Django's `LocaleMiddleware` comes next, and finds it in the cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if PARAMETER not in request.GET:
            return get_response(request)
        # Taken out, or pages that pass their query on would choose it again and again.
        request.GET = query = request.GET.copy()  # type: ignore[assignment]
        code = query.pop(PARAMETER)[-1].lower().partition("-")[0]
        if code not in NAMES:
            return get_response(request)
        name = settings.LANGUAGE_COOKIE_NAME
        request.COOKIES[name] = code
        response = get_response(request)
        response.set_cookie(name, code, max_age=GUEST_COOKIE_AGE, httponly=True, samesite="Lax")
        return response

    return middleware
