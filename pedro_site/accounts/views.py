"""The account page, signing in and out, and a learner's data."""

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from pedro_site.progress.learners import find_learner
from pedro_site.ui.downloads import as_download
from pedro_site.ui.request import SiteRequest

from .forms import ConfirmPasswordForm, EmailForm, SignInForm, SignUpForm
from .models import User
from .personal_data import erase, export
from .sessions import adopt_guest, end_session, signed_in_user, start_session


@never_cache
def home(request: SiteRequest) -> HttpResponse:
    return render(request, "accounts/home.html")


@never_cache
def sign_up(request: SiteRequest) -> HttpResponse:
    if signed_in_user(request):
        return redirect("accounts:home")
    form = SignUpForm(request)
    if form.is_valid():
        user = _create_account(request, form)
        if user:
            messages.success(request, _("Your account is ready. Your progress is saved in it."))
            return start_session(request, user)
        form.add_error("username", _("Someone has this name already. Please choose another."))
    return render(request, "accounts/sign_up.html", {"form": form})


def _create_account(request: SiteRequest, form: SignUpForm) -> User | None:
    # Hashing is slow, so it is done before the database is locked.
    user = form.user_with_new_password()
    try:
        with transaction.atomic():
            user.save()
            adopt_guest(request, user)
    except IntegrityError:
        # After a double tap the name is taken by this very person, and their password opens it.
        password = form.cleaned_data["new_password"]
        return auth.authenticate(request, username=user.username, password=password)
    return user


@never_cache
def sign_in(request: SiteRequest) -> HttpResponse:
    if signed_in_user(request):
        return redirect("accounts:home")
    form = SignInForm(request, request.POST if request.method == "POST" else None)
    if form.is_valid():
        messages.success(request, _("Welcome back."))
        return start_session(request, form.get_user())
    context = {"form": form, "can_reset": settings.MAIL_IS_CONFIGURED}
    return render(request, "accounts/sign_in.html", context)


def sign_out(request: SiteRequest) -> HttpResponse:
    # A guest whose key were replaced would lose all that they own.
    if request.method == "POST" and signed_in_user(request):
        end_session(request)
        messages.success(request, _("You are signed out. Your progress is safe in your account."))
    return redirect("accounts:home")


@never_cache
@login_required(redirect_field_name=None)
def change_email(request: SiteRequest) -> HttpResponse:
    user = signed_in_user(request)
    assert user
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
    data = export(find_learner(request), signed_in_user(request))
    return as_download(data, "pedro-data.json", "application/json")


@never_cache
def delete(request: SiteRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = ConfirmPasswordForm(request, user) if user else None
    if request.method == "POST" and (form is None or form.is_valid()):
        erase(find_learner(request), user)
        end_session(request)
        messages.success(request, _("Everything that we kept about you is deleted."))
        return redirect("accounts:home")
    return render(request, "accounts/delete.html", {"form": form})
