"""The request as views get it, and the kinds of reply that several apps give."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from pedro_site.engine import Rules

read_or_post = require_http_methods(["GET", "HEAD", "POST"])


class SiteRequest(HttpRequest):
    rules: Rules  # This page's.
    own_rules: Rules  # The learner's table, or the site's default until they have one.
    earlier_rules: tuple[Rules, ...]  # The latest first.
    has_table: bool
    has_chosen: bool  # In this request.
    left_rules: Rules | None  # Given up by opening this home link.
    htmx: HtmxDetails


def frame(request: SiteRequest) -> dict[str, object]:
    """The context processor. Pages extend `base_template`, so one view serves both kinds."""
    wants_fragment = request.htmx.boosted and not request.htmx.history_restore_request
    return {
        "base_template": "fragment.html" if wants_fragment else "base.html",
        "club": {"name": settings.CLUB_NAME, "contact": settings.CLUB_CONTACT},
        "rules": request.rules,
        "own_rules": request.own_rules,
        "left_rules": request.left_rules,
        "earlier_rules": request.earlier_rules,
    }


def posted(request: HttpRequest) -> QueryDict | None:
    """A form's data. `request.POST or None` would take an empty POST for a first visit."""
    return request.POST if request.method == "POST" else None


def form_page(request: HttpRequest, template: str, context: Mapping[str, object]) -> HttpResponse:
    """A form that was sent comes back only if it has a fault."""
    status = HTTPStatus.UNPROCESSABLE_ENTITY if request.method == "POST" else HTTPStatus.OK
    return render(request, template, context, status=status)


def as_download(
    content: Iterable[str], file_name: str, content_type: str = "text/plain; charset=utf-8"
) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=file_name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
