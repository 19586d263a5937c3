"""The refusal of a form that came from an address which the site does not know as its own."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.utils.log import log_response
from django.utils.translation import gettext as _

from pedro_site.ui import problems


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin")
    if reason != REASON_BAD_ORIGIN % origin:
        return problems.csrf_failure(request, reason)
    message = _(
        "That was sent from an address which this site does not know as its own. "
        "If you run the site, set PEDRO_URL to its public address."
    )
    response = problems.problem_page(
        request, problems.Problem(message, status=HTTPStatus.FORBIDDEN)
    )
    advice = "Refused a form from %s. If that is this site's address, set PEDRO_URL to it."
    log_response(advice, origin, response=response, request=request, level="error")
    return response
