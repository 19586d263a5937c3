"""The request as views get it, and whether it wants a whole page or a fragment."""

from django.conf import settings
from django.http import HttpRequest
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
