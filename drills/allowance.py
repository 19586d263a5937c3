"""Judgement questions set the coach thinking, so they share the practice table's limit."""

from http import HTTPStatus
from time import time

from django.core.cache import cache
from django.utils.translation import gettext as _

from pedro_site.practice import limits
from pedro_site.progress.learners import find_learner
from pedro_site.progress.middleware import guest_cookie
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest


def check_allowance(request: SiteRequest) -> None:
    """Refuses before the coach starts. Writes no row: it is an answer that spends the allowance."""
    learner = find_learner(request)
    if (learner and not limits.has_allowance(learner)) or not _spend_in_memory(request):
        raise Problem(
            limits.too_fast(),
            title=_("Not so fast"),
            status=HTTPStatus.TOO_MANY_REQUESTS,
            way_on=(_("Back to the question"), request.path),
        )


def _spend_in_memory(request: SiteRequest) -> bool:
    """The same limit, kept by each process, for someone who looks and never answers."""
    cookie, now = guest_cookie(request), time()
    key = f"coach/{request.META.get('REMOTE_ADDR') if cookie.is_new else cookie.key}"
    full_at = max(cache.get(key, now), now) + limits.COACH_SECONDS_EACH
    if full_at > now + limits.COACH_BURST * limits.COACH_SECONDS_EACH:
        return False
    cache.set(key, full_at, timeout=full_at - now)
    return True
