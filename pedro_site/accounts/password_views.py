"""Changing a password, and replacing a forgotten one by e-mail.

Only asking for the link is Django's own view. Its other two take a second tap for a failure, and
one of them writes a row on GET.
"""

from http import HTTPStatus
from typing import Any

from axes.utils import reset as forget_failures
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.tokens import default_token_generator
from django.contrib.auth.views import PasswordResetView
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest

from .forms import ChangePasswordForm, ForgottenPasswordForm, NewPasswordForm
from .models import User
from .sessions import log_in, open_account, require_user, signed_in_user


@never_cache
def change(request: SiteRequest) -> HttpResponse:
    # A second tap can come with the session that the first one ended.
    user = None if signed_in_user(request) else _user_of_a_second_tap(request)
    if not user:
        user = require_user(request)
        form = ChangePasswordForm(request, user)
        if not form.is_valid():
            return render(request, "accounts/new_password.html", {"form": form})
        form.save()
    request.session.flush()
    log_in(request, user)
    messages.success(request, _("Your password is changed. Your other devices are signed out."))
    return redirect("accounts:home")


class ForgottenView(PasswordResetView):
    form_class = ForgottenPasswordForm
    template_name = "accounts/forgotten_password.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_mail.txt"
    success_url = reverse_lazy("accounts:reset-sent")

    def dispatch(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponseBase:
        if not settings.MAIL_IS_CONFIGURED:
            raise Problem(
                _("Ask whoever runs the site to set you a new password."),
                title=_("This site sends no mail"),
                status=HTTPStatus.NOT_FOUND,
                way_on=(_("Sign in"), reverse("accounts:sign-in")),
            )
        # The link is built on the configured address: anyone can send any Host header.
        self.extra_email_context = {"origin": settings.PUBLIC_URL and settings.PUBLIC_URL.geturl()}
        return super().dispatch(request, *args, **options)


def reset_sent(request: SiteRequest) -> HttpResponse:
    return render(request, "accounts/reset_sent.html")


@never_cache
def reset(request: SiteRequest, user_id: int, token: str) -> HttpResponse:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user and default_token_generator.check_token(user, token):
        form = NewPasswordForm(request, user)
        if not form.is_valid():
            return render(request, "accounts/new_password.html", {"form": form})
        form.save()
        forget_failures(username=user.folded_name)
    elif not _user_of_a_second_tap(request):
        raise Problem(
            _("A link for a new password works once, and for a day. You can ask for another."),
            title=_("This link no longer works"),
            status=HTTPStatus.NOT_FOUND,
            way_on=(_("Send a new link"), reverse("accounts:forgotten")),
        )
    messages.success(request, _("Your password is changed. Sign in with the new one."))
    return redirect("accounts:sign-in")


def _user_of_a_second_tap(request: HttpRequest) -> User | None:
    """Whoever already has the password that this form asks to set."""
    name, password = request.POST.get("username"), request.POST.get("new_password")
    return open_account(request, name, password) if name and password else None
