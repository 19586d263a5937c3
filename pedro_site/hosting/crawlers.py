"""Keeping crawlers out. `templates/robots.txt` is the one list of where they may not go."""

import re

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from .middleware import Handler


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("robots.txt"), "text/plain")


def mark_barred_pages(get_response: Handler) -> Handler:
    """For a crawler that arrives by a link without having read robots.txt."""
    prefixes = re.findall(r"^Disallow: (\S+)", render_to_string("robots.txt"), re.MULTILINE)
    barred = re.compile("|".join(re.escape(each).replace(r"\*", ".*") for each in prefixes))

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if barred.match(request.get_full_path()):
            response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return middleware
