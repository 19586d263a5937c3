"""The account page, signing in and out, and a learner's data."""

from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from pedro_site.progress.learners import (
    ACCOUNT_COOKIE,
    SignedOutError,
    check_not_signed_out,
    find_learner,
    replace_guest_key,
)
from pedro_site.traffic.rates import SIGN_UPS, address_may
from pedro_site.ui.request import SiteRequest, as_download, posted

from .forms import ConfirmPasswordForm, EmailForm, SignInForm, SignUpForm
from .models import User, browser_digest, fold_name
from .personal_data import erase, export
from .sessions import (
    adopt_guest,
    end_session,
    open_account,
    require_user,
    signed_in_user,
    start_session,
)
from .signed_out import has_ended, note_signed_out


@never_cache
def home(request: SiteRequest) -> HttpResponse:
    context = {"was_signed_out": has_ended(request), "can_reset": settings.MAIL_IS_CONFIGURED}
    return render(request, "accounts/home.html", context)


@never_cache
def sign_up(request: SiteRequest) -> HttpResponse:
    if signed_in_user(request):
        return redirect("accounts:home")
    form, status = SignUpForm(request), HTTPStatus.OK
    if form.is_valid():
        if not address_may(request, "sign-up", SIGN_UPS):
            status = HTTPStatus.TOO_MANY_REQUESTS
            form.add_error(None, _("Too many accounts were just made here. Try again in an hour."))
        elif user := _create_account(request, form):
            start_session(request, user, form.takes_guest)
            messages.success(request, _("Your account is ready."))
            return redirect("accounts:home")
        else:
            taken = _("Someone has this name already. Choose another, or sign in if it is yours.")
            form.add_error("username", taken)
    return render(request, "accounts/sign_up.html", {"form": form}, status=status)


def _create_account(request: SiteRequest, form: SignUpForm) -> User | None:
    # Hashing is slow, so it is done before the database is locked.
    user = form.user_with_new_password()
    user.made_by = browser_digest(request)
    try:
        with transaction.atomic():
            user.save()
            if form.takes_guest:
                adopt_guest(request, user)
    except IntegrityError:
        # Only after a double tap was the name taken from this very browser.
        if User.objects.filter(folded_name=fold_name(user.username), made_by=user.made_by):
            return open_account(request, user.username, form.cleaned_data["new_password"])
        return None
    return user


@never_cache
def sign_in(request: SiteRequest) -> HttpResponse:
    sent = posted(request)
    form = SignInForm(request, sent, initial={"next": request.GET.get("next")})
    if not signed_in_user(request):
        if not form.is_valid():
            return render(request, "accounts/sign_in.html", {"form": form})
        messages.success(request, _("Welcome back."))
        start_session(request, form.get_user(), form.takes_guest)
    if form.entry and form.entry.form is not None:
        return render(request, "accounts/send_again.html", {"entry": form.entry})
    return redirect(form.entry.path if form.entry else "accounts:home")


def sign_out(request: SiteRequest) -> HttpResponse:
    response = redirect("accounts:home")
    if request.method == "POST" and (signed_in_user(request) or has_ended(request)):
        end_session(request, response)
        note_signed_out(response)
        messages.success(request, _("You are signed out. Your progress is safe in your account."))
    return response


@never_cache
def change_email(request: SiteRequest) -> HttpResponse:
    user = require_user(request)
    form = EmailForm(request, user, initial={"email": user.email})
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        saved, removed = _("Your e-mail address is saved."), _("Your e-mail address is removed.")
        messages.success(request, saved if user.email else removed)
        return redirect("accounts:home")
    context = {"form": form, "can_reset": settings.MAIL_IS_CONFIGURED}
    return render(request, "accounts/change_email.html", context)


@never_cache
def download(request: SiteRequest) -> HttpResponse:
    user = require_user(request) if "account" in request.GET else signed_in_user(request)
    if not (learner := find_learner(request)):
        check_not_signed_out(request)
    return as_download(export(learner, user), "pedro-data.json", "application/json")


@never_cache
def delete(request: SiteRequest) -> HttpResponse:
    user, learner = signed_in_user(request), find_learner(request)
    form = ConfirmPasswordForm(request, user) if user else None
    if request.method != "POST" or (form and not form.is_valid()):
        return render(request, "accounts/delete.html", {"form": form})
    # The page says whose it was, since the session may have ended while it was open.
    if not user and (name := request.POST.get("username")):
        if name.isprintable() and User.objects.filter(folded_name=fold_name(name)):
            raise SignedOutError
        learner = None  # A second tap. A guest on this browser is someone else.
    elif not (user or learner):
        check_not_signed_out(request)
        messages.info(request, _("Nothing is saved for this browser."))
        return redirect("accounts:home")
    erase(learner, user)
    if learner and not user:
        replace_guest_key(request)
    response = redirect("accounts:home")
    end_session(request, response)
    response.delete_cookie(ACCOUNT_COOKIE)
    messages.success(request, _("Everything that we kept about you is deleted."))
    return response
