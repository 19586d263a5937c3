"""Telling a browser that it was signed out, in place of treating it as a stranger."""

from datetime import timedelta
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django_htmx.http import reswap, retarget

from pedro_site.hosting.middleware import Handler
from pedro_site.progress.learners import ACCOUNT_COOKIE, SignedOutError
from pedro_site.progress.middleware import GUEST_COOKIE_AGE, guest_cookie
from pedro_site.traffic.unsaved import Entry
from pedro_site.ui.request import SiteRequest

from .forms import SignInForm

# The cookie's values. While it says OUT, a page that is not the guest's may be the account's.
IN, OUT = "in", "out"
OUT_AGE = timedelta(days=1)


def has_ended(request: SiteRequest) -> bool:
    """Whether the session ran out or was ended elsewhere, and no page has stopped to say so."""
    return request.COOKIES.get(ACCOUNT_COOKIE) == IN and not request.user.is_authenticated


class SignedOutMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: SiteRequest) -> HttpResponse:
        response = self.get_response(request)
        is_due = request.COOKIES.get(ACCOUNT_COOKIE) != IN or guest_cookie(request).must_send
        if is_due and request.user.is_authenticated:
            _note(response, IN, GUEST_COOKIE_AGE)
        return response

    def process_view(self, request: SiteRequest, *view: object) -> HttpResponse | None:
        if not has_ended(request):
            return None
        if request.resolver_match and request.resolver_match.app_name == "accounts":
            return None  # These pages see to it themselves.
        if request.method == "POST":
            return signed_out_page(request)
        if not messages.get_messages(request):
            notice = _('You were signed out. <a href="{url}">Sign in</a> to see your progress.')
            url = reverse("accounts:sign-in", query={"next": request.get_full_path()})
            messages.info(request, format_html(notice, url=url))
        return None

    def process_exception(self, request: SiteRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, SignedOutError):
            return signed_out_page(request, is_needed=True)
        return None


def signed_out_page(request: SiteRequest, is_needed: bool = False) -> HttpResponse:
    """The sign-in form, which carries what was sent. `is_needed` if a guest could not send it."""
    entry = Entry.of(request)
    if "password" in request.POST:  # No page may hold one, so that form must be filled in again.
        entry = Entry(entry.path, None)
    form = SignInForm(request, initial={"next": entry.path, "sent": entry.form})
    context = {"form": form, "entry": entry, "may_go_on": not is_needed}
    if request.htmx:
        context["base_template"] = "fragment.html"
    response = render(request, "accounts/signed_out.html", context, status=HTTPStatus.FORBIDDEN)
    response["Signed-Out"] = "true"
    if has_ended(request):
        note_signed_out(response)
    return reswap(retarget(response, "#page"), "innerHTML")


def note_signed_out(response: HttpResponse) -> None:
    _note(response, OUT, OUT_AGE)


def _note(response: HttpResponse, state: str, age: timedelta) -> None:
    response.set_cookie(ACCOUNT_COOKIE, state, max_age=age, httponly=True, samesite="Lax")
