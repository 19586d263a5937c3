"""The signed cookie that carries a guest's random key."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_cache_control

from .models import new_key

GUEST_COOKIE = "guest"
# Browsers keep no cookie longer than this, so it is sent again as the learner comes back.
GUEST_COOKIE_AGE = timedelta(days=400)


@dataclass
class GuestCookie:
    key: str
    is_new: bool
    must_send: bool = False


def guest_cookie(request: HttpRequest) -> GuestCookie:
    """The key that this browser sent, or a fresh one if it sent none that we signed."""
    if "_guest_cookie" not in vars(request):
        key = request.get_signed_cookie(GUEST_COOKIE, default=None)
        vars(request)["_guest_cookie"] = GuestCookie(key or new_key(), is_new=not key)
    cookie: GuestCookie = vars(request)["_guest_cookie"]
    return cookie


def guest_cookie_middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Hand out the key with the first page, so that two first taps make one learner."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        cookie = guest_cookie(request)
        # Only on a GET: another site's POST arrives without the cookie, and must not replace it.
        is_page = request.method == "GET" and "text/html" in response.get("Content-Type", "")
        if cookie.must_send or (cookie.is_new and is_page):
            response.set_signed_cookie(
                GUEST_COOKIE,
                cookie.key,
                max_age=GUEST_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
            patch_cache_control(response, private=True)
        return response

    return middleware
