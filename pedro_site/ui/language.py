"""The language of a request: `?lang=`, or else the last one chosen, or else the browser's."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from pedro_site.languages import NAMES, PARAMETER
from pedro_site.progress.middleware import GUEST_COOKIE_AGE

View = Callable[[HttpRequest], HttpResponse]


def chosen_language(get_response: View) -> View:
    """Goes before Django's `LocaleMiddleware`, which then finds the choice in the cookie."""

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
