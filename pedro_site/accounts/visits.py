"""What any visit by a known learner brings about."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.backends import db
from django.db import DatabaseError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control

from pedro_site.hosting.database import without_waiting
from pedro_site.hosting.middleware import Handler
from pedro_site.progress.learners import find_learner
from pedro_site.progress.middleware import guest_cookie
from pedro_site.progress.models import Learner

RENEWAL_INTERVAL = timedelta(days=1)


class SessionStore(db.SessionStore):
    """Django's sessions in the database, which also know when they are due for renewal."""

    saved_at: datetime | None = None

    def _get_session_from_db(self) -> Any:
        if row := super()._get_session_from_db():  # type: ignore[misc]
            self.saved_at = row.expire_date - timedelta(seconds=self.get_session_cookie_age())
        return row


def visit_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        is_known = True
        with suppress(DatabaseError):  # A page that only reads must not fail for this.
            learner = find_learner(request)
            is_known = bool(learner) or request.user.is_authenticated
            _renew(request, learner)
        response = get_response(request)
        if is_known and "max-age" not in response.get("Cache-Control", ""):
            # Or Back would show their pads and names to the next person, from the browser's cache.
            patch_cache_control(response, no_store=True)
        return response

    return middleware


def _renew(request: HttpRequest, learner: Learner | None) -> None:
    """Keep the learner from being pruned, and their cookies and session from running out."""
    now, cookie = timezone.now(), guest_cookie(request)
    last_times = learner and learner.active_at, getattr(request.session, "saved_at", None)
    if not any(last and now - last >= RENEWAL_INTERVAL for last in last_times):
        return
    with without_waiting():
        # A guest may be waiting for whoever borrowed their phone to sign out.
        both = Q(pk=learner and learner.pk) | Q(key=cookie.key, user=None)
        Learner.objects.filter(both).update(active_at=now)
    cookie.must_send = True
    request.session.modified |= request.user.is_authenticated
