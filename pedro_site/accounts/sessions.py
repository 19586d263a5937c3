"""A session's life, from trying a password to signing out."""

from http import HTTPStatus
from time import time_ns
from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from pedro_site.progress.learners import (
    SignedOutError,
    ensure_learner,
    find_guest,
    forget_learner,
    replace_guest_key,
)
from pedro_site.ui.chosen_rules import choose_rules, stored_rules
from pedro_site.ui.request import SiteRequest
from pedro_site.wording.names import rules_name

from .merge import merge_guest
from .models import NAME_LENGTH, User, fold_name

# Scripts can read it. When it changes they reload any page that Back brings out of memory.
CLEARED_COOKIE = "cleared"


def signed_in_user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def require_user(request: HttpRequest) -> User:
    if user := signed_in_user(request):
        return user
    raise SignedOutError


def open_account(request: HttpRequest, name: str, password: str) -> User | None:
    """The one way to try a password, so that every wrong one counts toward the wait."""
    is_possible = name.isprintable() and len(name) <= NAME_LENGTH
    return auth.authenticate(request, username=name, password=password) if is_possible else None


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """For django-axes: every spelling that opens an account counts against the same limit."""
    return fold_name((credentials or {}).get("username") or "")


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    context = {"minutes": seconds // 60, "can_reset": settings.MAIL_IS_CONFIGURED}
    response = render(
        request, "accounts/locked_out.html", context, status=HTTPStatus.TOO_MANY_REQUESTS
    )
    response["Retry-After"] = seconds
    return response


def log_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
    forget_learner(request)


def adopt_guest(request: HttpRequest, user: User) -> None:
    if guest := find_guest(request):
        merge_guest(guest, user)


def start_session(request: SiteRequest, user: User, takes_guest: bool) -> None:
    """A guest who is not taken keeps their key, and so is back when this session ends."""
    is_new = user.last_login is None
    if takes_guest:
        adopt_guest(request, user)
    log_in(request, user)
    if takes_guest:
        replace_guest_key(request)
    if not is_new:
        _choose_rules(request)
    ensure_learner(request)


def _choose_rules(request: SiteRequest) -> None:
    """The account's rules come back. If this browser had others, they are a tap away."""
    browsers, accounts = request.own_rules, stored_rules(request)
    if not accounts:
        return
    if request.has_table and browsers != accounts:
        offer = format_html(
            _('Your account plays {usual}. <a href="{url}">Go back to {earlier}</a>.'),
            usual=rules_name(accounts),
            earlier=rules_name(browsers),
            url=reverse("tutorials:home", args=[browsers.code]),
        )
        messages.info(request, offer)
    choose_rules(request, accounts)


def restore_rules(request: SiteRequest) -> None:
    """When the browser has become another guest's."""
    if rules := stored_rules(request):
        choose_rules(request, rules)


def end_session(request: SiteRequest, response: HttpResponse) -> None:
    auth.logout(request)
    forget_learner(request)
    restore_rules(request)
    response.set_cookie(CLEARED_COOKIE, str(time_ns()), samesite="Lax")
