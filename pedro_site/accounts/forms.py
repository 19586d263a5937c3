"""Django's account forms, in plainer words."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import authenticate, password_validation
from django.contrib.auth import forms as auth_forms
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .models import NAME_LENGTH, User

RESET_INTERVAL = timedelta(minutes=5)


class NameField(auth_forms.UsernameField):
    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Name"), max_length=NAME_LENGTH, **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())

    def validate(self, value: str) -> None:
        super().validate(value)
        if not value.isprintable():
            message = _("This name has a hidden character in it. Please type it afresh.")
            raise forms.ValidationError(message)


class PasswordField(forms.CharField):
    def __init__(self, autocomplete: str, **options: Any) -> None:
        widget = forms.PasswordInput({"autocomplete": autocomplete})
        super().__init__(strip=False, widget=widget, **options)


class OptionalEmailField(forms.EmailField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            label=_("E-mail address (optional)"),
            required=False,
            max_length=254,
            widget=forms.EmailInput({"autocomplete": "email"}),
            **options,
        )


class AccountForm(forms.Form):
    """A form about one account. It has the request, by which django-axes counts wrong passwords."""

    def __init__(self, request: HttpRequest, user: User, **options: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, **options)
        self.request, self.user = request, user


class ConfirmPasswordForm(AccountForm):
    password = PasswordField("current-password", label=_("Your password"))

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not authenticate(self.request, username=self.user.username, password=password):
            raise forms.ValidationError(_("That is not your password. Please try again."))
        return password


class EmailForm(ConfirmPasswordForm):
    email = OptionalEmailField(help_text=_("Leave it empty to remove your address."))

    field_order = ["email", "password"]


class NewPasswordForm(AccountForm):
    new_password = PasswordField(
        "new-password",
        label=_("New password"),
        help_text=_("At least 8 characters. A few ordinary words are easy to remember."),
    )
    new_password_again = PasswordField("new-password", label=_("The same password again"))

    def clean_new_password(self) -> str:
        password: str = self.cleaned_data["new_password"]
        password_validation.validate_password(password, self.user)
        return password

    def clean_new_password_again(self) -> str:
        again: str = self.cleaned_data["new_password_again"]
        if again != self.cleaned_data.get("new_password", again):
            raise forms.ValidationError(_("The two passwords differ. Please type both again."))
        return again

    def user_with_new_password(self) -> User:
        self.user.set_password(self.cleaned_data["new_password"])
        return self.user


class ChangePasswordForm(NewPasswordForm, ConfirmPasswordForm):
    password = PasswordField("current-password", label=_("Your present password"))


class SignUpForm(NewPasswordForm):
    username = NameField(help_text=_("You will sign in with it. Capitals do not matter."))
    email = OptionalEmailField(help_text=_("Used only if you forget your password."))

    field_order = ["username", "new_password", "new_password_again", "email"]

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request, User())
        self.fields["new_password"].label = _("Password")
        if not settings.MAIL_IS_CONFIGURED:
            self.fields["email"].help_text = _(
                "This site cannot send mail at present, so keep your password somewhere safe."
            )

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        self.user.username = username
        return username

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        self.user.email = email
        return email


class SignInForm(auth_forms.AuthenticationForm):
    username = NameField()

    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not go together. Please try again."),
    }


class ForgottenPasswordForm(auth_forms.PasswordResetForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["email"].label = _("E-mail address")

    def get_users(self, email: str) -> Iterator[User]:
        """Those not written to just now, so that this form cannot fill someone's inbox."""
        now = timezone.now()
        rested = Q(reset_sent_at=None) | Q(reset_sent_at__lte=now - RESET_INTERVAL)
        for user in super().get_users(email):
            if User.objects.filter(rested, pk=user.pk).update(reset_sent_at=now):
                yield user
