"""From a request to its learner, and to what that learner owns."""

from datetime import timedelta
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from .middleware import guest_cookie
from .models import Learner, new_key

Owned = TypeVar("Owned", bound=Model)

# Activity is noted no more often than this, which spares the usual POST a write.
ACTIVITY_INTERVAL = timedelta(hours=1)


def find_learner(request: HttpRequest) -> Learner | None:
    """The learner behind this request, if they have stored anything yet. Writes nothing."""
    if "_learner" not in vars(request):
        if request.user.is_authenticated:
            vars(request)["_learner"] = _only(Learner.objects.filter(user=request.user))
        else:
            vars(request)["_learner"] = find_guest(request)
    learner: Learner | None = vars(request)["_learner"]
    return learner


def find_guest(request: HttpRequest) -> Learner | None:
    """The learner that the guest cookie opens, which is never one with an account."""
    cookie = guest_cookie(request)
    return None if cookie.is_new else _only(Learner.objects.filter(key=cookie.key, user=None))


def ensure_learner(request: HttpRequest) -> Learner:
    """The learner behind a valid POST, created if need be, and noted as active."""
    learner = find_learner(request) or _create_learner(request)
    vars(request)["_learner"] = learner
    _note_activity(request, learner)
    return learner


def replace_guest_key(request: HttpRequest) -> None:
    """Make this browser a new guest, as at sign-in and sign-out."""
    cookie = guest_cookie(request)
    cookie.key, cookie.is_new, cookie.must_send = new_key(), True, True
    vars(request).pop("_learner", None)


def owned(request: HttpRequest, model: type[Owned]) -> QuerySet[Owned]:
    """Those rows of a model whose `learner` is the one behind this request."""
    learner, rows = find_learner(request), model._default_manager
    return rows.filter(learner=learner) if learner else rows.none()


def owned_or_404(request: HttpRequest, model: type[Owned], **lookup: Any) -> Owned:
    """One of the learner's own rows. Someone else's looks the same as one that does not exist."""
    row = get_object_or_404(owned(request, model), **lookup)
    if request.method == "POST":
        ensure_learner(request)
    return row


def _only(learners: QuerySet[Learner]) -> Learner | None:
    return next(iter(learners), None)


def _rules_code(request: HttpRequest) -> str:
    """The rules in force, which a layer above this one puts on the request."""
    return getattr(getattr(request, "rules", None), "code", "")


def _create_learner(request: HttpRequest) -> Learner:
    defaults = {"rules": _rules_code(request)}
    if request.user.is_authenticated:
        return Learner.objects.get_or_create(user=request.user, defaults=defaults)[0]
    cookie = guest_cookie(request)
    cookie.must_send = True
    learner = Learner.objects.get_or_create(key=cookie.key, defaults=defaults)[0]
    if learner.user_id is not None:
        replace_guest_key(request)
        return _create_learner(request)
    return learner


def _note_activity(request: HttpRequest, learner: Learner) -> None:
    now = timezone.now()
    rules = _rules_code(request) or learner.rules
    if rules != learner.rules or now - learner.active_at >= ACTIVITY_INTERVAL:
        learner.rules, learner.active_at = rules, now
        Learner.objects.filter(pk=learner.pk).update(rules=rules, active_at=now)
        guest_cookie(request).must_send = True
