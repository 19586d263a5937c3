"""What every request and response passes through on account of being on a network."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from .views import too_big

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def behind_https(get_response: Handler) -> Handler:
    """Forms work, and cookies stay off plain HTTP, behind a proxy that nobody told us about."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.META.get("HTTP_ORIGIN") == f"https://{request.META.get('HTTP_HOST')}":
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        response = get_response(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def security_policies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debugging pages are styled inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        response["Permissions-Policy"] = "camera=(), geolocation=(), microphone=()"
        return response

    return middleware


def limit_body_size(get_response: Handler) -> Handler:
    """Refuse by the declared length. Django's own limit leaves uploaded files out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            length = int(request.META.get("CONTENT_LENGTH") or 0)
        except ValueError:
            length = 0  # as Django takes it
        is_small = length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        return get_response(request) if is_small else too_big(request)

    return middleware


def client_address_from_proxy(get_response: Handler) -> Handler:
    """Behind a proxy every request comes from the proxy, and sign-in limits would be shared."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # Only the last entry is the proxy's word. The client can write the others.
        last = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
        with suppress(ValueError):
            request.META["REMOTE_ADDR"] = str(ip_address(last))
        return get_response(request)

    return middleware
