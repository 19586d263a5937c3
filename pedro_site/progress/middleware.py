"""The cookie that carries a guest's key.

The key is random, so it needs no signature and outlives the site's secret key. In return no page,
download or log may show it, and it never opens an account.
"""

import re
from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from pedro_site.hosting.middleware import Handler

from .models import new_key

GUEST_COOKIE = "guest"
# Browsers keep no cookie longer than this, so it is sent again as the learner comes back.
GUEST_COOKIE_AGE = timedelta(days=400)
# The first release put a signature after the key.
KEY = re.compile(r"([\w-]{32})(:.*)?", re.ASCII)


@dataclass
class GuestCookie:
    key: str
    is_new: bool
    must_send: bool = False


def guest_cookie(request: HttpRequest) -> GuestCookie:
    """The key that this browser sent, or a fresh one if it sent none."""
    if "_guest_cookie" not in vars(request):
        sent = KEY.fullmatch(request.COOKIES.get(GUEST_COOKIE, ""))
        vars(request)["_guest_cookie"] = GuestCookie(sent[1] if sent else new_key(), not sent)
    cookie: GuestCookie = vars(request)["_guest_cookie"]
    return cookie


def guest_cookie_middleware(get_response: Handler) -> Handler:
    """Hand out the key with the first page, so that two first taps make one learner."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        cookie = guest_cookie(request)
        # Only on a GET: another site's POST arrives without the cookie, and must not replace it.
        is_page = request.method == "GET" and "text/html" in response.get("Content-Type", "")
        if cookie.must_send or (cookie.is_new and is_page):
            response.set_cookie(
                GUEST_COOKIE, cookie.key, max_age=GUEST_COOKIE_AGE, httponly=True, samesite="Lax"
            )
            patch_cache_control(response, private=True)
        return response

    return middleware
