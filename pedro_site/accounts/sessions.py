"""What signing in and out does to the browser's guest and its rules."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.learners import ensure_learner, find_guest, replace_guest_key
from pedro_site.ui.middleware import restore_rules
from pedro_site.ui.request import SiteRequest
from pedro_site.wording.names import rules_name

from .merge import merge_guest
from .models import User


def signed_in_user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def adopt_guest(request: HttpRequest, user: User) -> None:
    if guest := find_guest(request):
        merge_guest(guest, user)


def start_session(request: SiteRequest, user: User) -> HttpResponse:
    is_new = user.last_login is None
    adopt_guest(request, user)
    auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
    replace_guest_key(request)
    if not is_new:
        _choose_rules(request)
    ensure_learner(request)
    return redirect("accounts:home")


def _choose_rules(request: SiteRequest) -> None:
    """The account's rules come back, unless this browser was given others, as by a host's link."""
    browsers = request.rules
    restore_rules(request)
    accounts = request.rules
    if browsers in (accounts, KITCHEN_TABLE):
        return
    request.rules = browsers
    offer = format_html(
        _('You are still learning {now}. <a href="{url}">Go back to your usual {usual}</a>.'),
        now=rules_name(browsers),
        usual=rules_name(accounts),
        url=reverse("tutorials:home", args=[accounts.code]),
    )
    messages.info(request, offer)


def end_session(request: HttpRequest) -> None:
    auth.logout(request)
    replace_guest_key(request)
