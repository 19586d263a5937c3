"""The evenings that a learner hosts or has joined, for the pages that lead back to them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from pedro_site.progress.learners import owned

from .models import Evening, Guest

RECENT = timedelta(days=30)


class Listed(NamedTuple):
    since: datetime
    name: str
    line: str
    url: str


def evenings_of(request: HttpRequest, most: int | None = None) -> list[Listed]:
    """The latest first."""
    hosted = owned(request, Evening).order_by("-created_at")[:most]
    joined = owned(request, Guest).select_related("evening").order_by("-joined_at")[:most]
    listed = [
        Listed(each.created_at, each.name, _("You are the host."), each.get_absolute_url())
        for each in hosted
    ] + [
        Listed(each.joined_at, each.evening.name, _("You are a guest."), each.evening.invitation)
        for each in joined
        if each.evening.learner_id != each.learner_id
    ]
    return sorted(listed, reverse=True)[:most]


def recent_evening(request: HttpRequest) -> list[Listed]:
    """One at most."""
    return [each for each in evenings_of(request, 1) if timezone.now() - each.since < RECENT]
