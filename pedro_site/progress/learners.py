"""From a request to its learner, and to what that learner owns."""

from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from .middleware import guest_cookie
from .models import Learner, new_key

Owned = TypeVar("Owned", bound=Model)

# Set while a browser is signed in, and for a while afterward.
ACCOUNT_COOKIE = "account"


class SignedOutError(Exception):
    """Becomes a page that says so, and keeps what was sent until the learner has signed in."""


def check_not_signed_out(request: HttpRequest) -> None:
    """Call it where something that the learner should own is missing."""
    if ACCOUNT_COOKIE in request.COOKIES and not request.user.is_authenticated:
        raise SignedOutError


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
    """The learner behind a valid POST, created if need be."""
    learner = find_learner(request) or _create_learner(request)
    vars(request)["_learner"] = learner
    _note_rules(request, learner)
    return learner


def replace_guest_key(request: HttpRequest, key: str = "") -> None:
    """Make this browser the guest with that key, or a new one."""
    cookie = guest_cookie(request)
    cookie.key, cookie.is_new, cookie.must_send = key or new_key(), not key, True
    forget_learner(request)


def forget_learner(request: HttpRequest) -> None:
    """After signing in or out, so that the next look-up finds whoever it is now."""
    vars(request).pop("_learner", None)


def owned(request: HttpRequest, model: type[Owned]) -> QuerySet[Owned]:
    """Those rows of a model whose `learner` is the one behind this request."""
    learner, rows = find_learner(request), model._default_manager
    return rows.filter(learner=learner) if learner else rows.none()


def owned_or_404(request: HttpRequest, model: type[Owned], **lookup: Any) -> Owned:
    """One of the learner's own rows. Someone else's looks the same as one that does not exist."""
    return one_or_404(request, owned(request, model), **lookup)


def one_or_404(request: HttpRequest, own_rows: QuerySet[Owned], **lookup: Any) -> Owned:
    try:
        return get_object_or_404(own_rows, **lookup)
    except Http404:
        check_not_signed_out(request)
        raise


def _only(learners: QuerySet[Learner]) -> Learner | None:
    return next(iter(learners), None)


def _rules_code(request: HttpRequest) -> str:
    """The learner's chosen rules, which a layer above this one puts on the request."""
    has_table = getattr(request, "has_table", False)
    return str(vars(request)["own_rules"].code) if has_table else ""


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


def _note_rules(request: HttpRequest, learner: Learner) -> None:
    if (rules := _rules_code(request)) and rules != learner.rules:
        learner.rules = rules
        Learner.objects.filter(pk=learner.pk).update(rules=rules)
