"""A short-lived, one-time code that carries a guest to another device, or to a new address."""

from datetime import timedelta
from http import HTTPStatus

from django.contrib import messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from pedro_site.progress.learners import find_guest, replace_guest_key
from pedro_site.progress.models import Learner
from pedro_site.traffic.rates import MOVING_CODES, address_may
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest, posted

from .forms import MovingCodeForm
from .merge import merge_learners, owns_anything
from .models import MovingCode, browser_digest, new_code
from .sessions import restore_rules, signed_in_user

CODE_LIFE = timedelta(minutes=10)


def make_code(guest: Learner) -> MovingCode:
    """The guest's unused code, so that a second tap does not spoil the first."""
    fresh = {"code": new_code(), "made_at": timezone.now(), "used_by": ""}
    with transaction.atomic():
        unused = _unused_code(guest)
        return unused or MovingCode.objects.update_or_create(learner=guest, defaults=fresh)[0]


@never_cache
def leave(request: SiteRequest) -> HttpResponse:
    guest = _guest(request)
    if request.method == "POST":
        if guest:
            make_code(guest)
        return redirect("accounts:move")
    context = {"has_progress": bool(guest), "code": guest and _unused_code(guest)}
    return render(request, "accounts/move.html", context)


@never_cache
def arrive(request: SiteRequest) -> HttpResponse:
    """A GET only asks, since a messaging app opens each link to draw its preview."""
    guest, status = _guest(request), HTTPStatus.OK
    sent = posted(request)
    form = MovingCodeForm(sent, initial={"code": request.GET.get("code", "")[:20]})
    if form.is_valid():
        if not address_may(request, "moving", MOVING_CODES):
            status = HTTPStatus.TOO_MANY_REQUESTS
            form.add_error(None, _("That was too many tries. Wait a minute and try again."))
        elif _use_code(request, form.cleaned_data["code"], guest):
            messages.success(request, _("Your progress, score pads and games are here now."))
            return redirect("accounts:home")
        else:
            fault = _("That code is mistyped, used, or more than ten minutes old. Make a new one.")
            form.add_error("code", fault)
    context = {"form": form, "has_progress": bool(guest and owns_anything(guest))}
    return render(request, "accounts/move_here.html", context, status=status)


def _guest(request: SiteRequest) -> Learner | None:
    if signed_in_user(request):
        raise Problem(
            _("An account needs no code. Sign in with its name on the other device."),
            title=_("You are signed in"),
            status=HTTPStatus.CONFLICT,
            way_on=(_("Account and data"), reverse("accounts:home")),
        )
    return find_guest(request)


@transaction.atomic
def _use_code(request: SiteRequest, code: str, guest: Learner | None) -> bool:
    # The same browser may send it again: after a lost reply it still lacks the key.
    browser = browser_digest(request)
    usable = _live_codes().filter(Q(used_by="") | Q(used_by=browser), code=code)
    found = usable.select_for_update(no_key=True).first()
    if found is None:
        return False
    if guest != found.learner:
        usable.update(used_by=browser)
        if guest:
            merge_learners(guest, found.learner)
        replace_guest_key(request, found.learner.key)
        restore_rules(request)
    return True


def _unused_code(guest: Learner) -> MovingCode | None:
    return _live_codes().filter(learner=guest, used_by="").first()


def _live_codes() -> QuerySet[MovingCode]:
    """Never an account's, which only its password opens."""
    guests = Learner.objects.filter(user=None)
    return MovingCode.objects.filter(made_at__gt=timezone.now() - CODE_LIFE, learner__in=guests)
