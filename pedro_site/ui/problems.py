"""The designed page for whatever went wrong."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, get_token
from django.template.loader import render_to_string
from django.utils.log import log_response
from django.utils.translation import gettext as _


class Problem(Exception):  # noqa: N818 - raised and named like Django's Http404
    """Raise it in a view. `message` names the cause, and `way_on` is a (label, address) pair."""

    def __init__(
        self,
        message: str,
        *,
        title: str = "",
        status: int = HTTPStatus.BAD_REQUEST,
        way_on: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.title = title or _("That did not work")
        self.status = status
        self.way_on = way_on


def problem_page(request: HttpRequest, problem: Problem) -> HttpResponse:
    # With no context processors, since the fault may have come before the middleware they need.
    own_rules = getattr(request, "own_rules", settings.DEFAULT_RULES)
    context = {
        "problem": problem,
        "rules": getattr(request, "rules", own_rules),
        "own_rules": own_rules,
        "earlier_rules": getattr(request, "earlier_rules", ()),
        "base_template": "fragment.html" if "HX-Boosted" in request.headers else "base.html",
        "club": {"name": settings.CLUB_NAME, "contact": settings.CLUB_CONTACT},
        "left_rules": None,
        "request": None,
        "messages": (),
    }
    return HttpResponse(render_to_string("problem.html", context), status=problem.status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The browser sent something that this site cannot read. Go back and try again.")
    return problem_page(request, Problem(message))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    problem = Problem(_("That belongs to someone else."), status=HTTPStatus.FORBIDDEN)
    return problem_page(request, problem)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The address may be mistyped, or the page may be someone else's or deleted.")
    title = _("There is no page here")
    return problem_page(request, Problem(message, title=title, status=HTTPStatus.NOT_FOUND))


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The fault is ours, and what you saved before is safe. Try again in a moment.")
    return problem_page(request, Problem(message, status=HTTPStatus.INTERNAL_SERVER_ERROR))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason == REASON_BAD_ORIGIN % request.headers.get("Origin"):
        return _unknown_origin(request)
    message = _(
        "That page was out of date, or this browser blocks cookies, which the site needs. "
        "Go back and send it again. If that fails too, reload the page first."
    )
    response = problem_page(request, Problem(message, status=HTTPStatus.FORBIDDEN))
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        get_token(request)  # Sets the cookie again, and retries.js mends the form from it.
        response["Token-Renewed"] = "true"
    return response


def _unknown_origin(request: HttpRequest) -> HttpResponse:
    message = _(
        "That was sent from an address which this site does not know as its own. "
        "If you run the site, set PEDRO_URL to its public address."
    )
    response = problem_page(request, Problem(message, status=HTTPStatus.FORBIDDEN))
    advice = "Refused a form from %s. If that is this site's address, set PEDRO_URL to it."
    log_response(
        advice, request.headers.get("Origin"), response=response, request=request, level="error"
    )
    return response
