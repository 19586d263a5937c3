"""Changing a password, and replacing a forgotten one by e-mail."""

from http import HTTPStatus

from axes.utils import reset as forget_failures
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest

from .forms import ChangePasswordForm, ForgottenPasswordForm, NewPasswordForm
from .models import User
from .sessions import signed_in_user, start_session


@never_cache
@login_required(redirect_field_name=None)
def change(request: SiteRequest) -> HttpResponse:
    user = signed_in_user(request)
    assert user
    form = ChangePasswordForm(request, user)
    if form.is_valid():
        form.user_with_new_password().save(update_fields=["password"])
        update_session_auth_hash(request, user)
        messages.success(request, _("Your password is changed. Your other devices are signed out."))
        return redirect("accounts:home")
    return render(request, "accounts/new_password.html", {"form": form})


@never_cache
def forgotten(request: SiteRequest) -> HttpResponse:
    if not settings.MAIL_IS_CONFIGURED:
        raise Problem(
            _("It cannot send a link for a new password. Whoever runs the site can set you one."),
            title=_("This site sends no mail"),
            status=HTTPStatus.NOT_FOUND,
            way_on=(_("Sign in"), reverse("accounts:sign-in")),
        )
    form = ForgottenPasswordForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        assert settings.PUBLIC_URL
        # The link is built on the configured address: anyone can send any Host header.
        form.save(
            domain_override=settings.PUBLIC_URL.netloc,
            use_https=settings.PUBLIC_URL.scheme == "https",
            subject_template_name="accounts/reset_subject.txt",
            email_template_name="accounts/reset_mail.txt",
        )
        return redirect("accounts:reset-sent")
    return render(request, "accounts/forgotten_password.html", {"form": form})


def reset_sent(request: SiteRequest) -> HttpResponse:
    return render(request, "accounts/reset_sent.html")


@never_cache
def reset(request: SiteRequest, user_id: int, token: str) -> HttpResponse:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user is None or not default_token_generator.check_token(user, token):
        raise Problem(
            _("A link for a new password works once, and for a day. You can ask for another."),
            title=_("This link no longer works"),
            status=HTTPStatus.NOT_FOUND,
            way_on=(_("Send a new link"), reverse("accounts:forgotten")),
        )
    form = NewPasswordForm(request, user)
    if form.is_valid():
        form.user_with_new_password().save(update_fields=["password"])
        forget_failures(username=user.folded_name)
        messages.success(request, _("Your password is changed, and you are signed in."))
        return start_session(request, user)
    return render(request, "accounts/new_password.html", {"form": form})
