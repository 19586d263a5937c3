"""What signing in and out does to the browser's guest and its rules."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from pedro_site.progress.learners import ensure_learner, find_guest, replace_guest_key
from pedro_site.ui.middleware import restore_rules
from pedro_site.ui.request import SiteRequest

from .merge import merge_guest
from .models import User


def signed_in_user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def adopt_guest(request: HttpRequest, user: User) -> None:
    if guest := find_guest(request):
        merge_guest(guest, user)


def start_session(request: SiteRequest, user: User) -> HttpResponse:
    """An account brings its rules to this browser, except a new one, which takes the browser's."""
    is_new = user.last_login is None
    adopt_guest(request, user)
    auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
    replace_guest_key(request)
    if not is_new:
        restore_rules(request)
    ensure_learner(request)
    return redirect("accounts:home")


def end_session(request: HttpRequest) -> None:
    auth.logout(request)
    replace_guest_key(request)
