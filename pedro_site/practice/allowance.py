"""How fast one learner may set the coach thinking, at the table or in a judgment drill."""

from http import HTTPStatus
from time import time

from django.core.cache import cache
from django.db.models import F, Value
from django.db.models.functions import Greatest
from django.utils.translation import gettext as _

from pedro_site.progress.learners import ensure_learner, find_learner
from pedro_site.progress.middleware import guest_cookie
from pedro_site.progress.models import Learner
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest

from .models import CoachAllowance

COACH_BURST = 400
COACH_SECONDS_EACH = 0.5


def spend_allowance(learner: Learner) -> bool:
    """Whether the coach may think once more. One conditional update, so any process may ask."""
    now = time()
    with_room = CoachAllowance.objects.filter(learner=learner, full_at__lte=_latest_with_room(now))
    later = Greatest(F("full_at"), Value(now)) + COACH_SECONDS_EACH
    if with_room.update(full_at=later):
        return True
    CoachAllowance.objects.get_or_create(learner=learner)
    return bool(with_room.update(full_at=later))


def spend_or_refuse(request: SiteRequest, way_on: tuple[str, str]) -> None:
    if not spend_allowance(ensure_learner(request)):
        raise _refusal(way_on)


def check_allowance(request: SiteRequest, way_on: tuple[str, str]) -> None:
    """Refuses before the coach starts. Writes no row, so a GET may ask."""
    learner = find_learner(request)
    if (learner and _is_spent(learner)) or not _spend_in_memory(request):
        raise _refusal(way_on)


def too_fast() -> str:
    return _("That is more than the coach can keep up with. Wait a few seconds and try again.")


def _refusal(way_on: tuple[str, str]) -> Problem:
    status = HTTPStatus.TOO_MANY_REQUESTS
    return Problem(too_fast(), title=_("Not so fast"), status=status, way_on=way_on)


def _is_spent(learner: Learner) -> bool:
    spent = CoachAllowance.objects.filter(learner=learner, full_at__gt=_latest_with_room(time()))
    return spent.exists()


def _spend_in_memory(request: SiteRequest) -> bool:
    """The same limit, kept by each process, for someone who looks and never answers."""
    cookie, now = guest_cookie(request), time()
    key = f"coach/{request.META.get('REMOTE_ADDR') if cookie.is_new else cookie.key}"
    full_at = max(cache.get(key, now), now)
    if full_at > _latest_with_room(now):
        return False
    full_at += COACH_SECONDS_EACH
    cache.set(key, full_at, timeout=full_at - now)
    return True


def _latest_with_room(now: float) -> float:
    return now + (COACH_BURST - 1) * COACH_SECONDS_EACH
