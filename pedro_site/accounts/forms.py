"""Django's account forms, in plainer words."""

from collections.abc import Iterator
from datetime import timedelta
from threading import Thread
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.contrib.auth import password_validation
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language, override
from django.utils.translation import gettext_lazy as _

from pedro_site.progress.learners import SignedOutError, find_guest
from pedro_site.traffic.unsaved import Entry
from pedro_site.ui.request import posted

from .merge import owns_anything
from .models import NAME_LENGTH, User
from .sessions import open_account

RESET_INTERVAL = timedelta(minutes=5)


class AccountNameField(auth_forms.UsernameField):
    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Name"), max_length=NAME_LENGTH, **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())

    def validate(self, value: str) -> None:
        super().validate(value)
        if not value.isprintable():
            message = _("This name has a hidden character in it. Please type it again.")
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
        super().__init__(posted(request), **options)
        self.request, self.user = request, user


class ConfirmPasswordForm(AccountForm):
    password = PasswordField("current-password", label=_("Your password"))

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not open_account(self.request, self.user.username, password):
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

    def save(self) -> None:
        """Of two taps at once only the first saves, or each would end the other's session."""
        unchanged = User.objects.filter(pk=self.user.pk, password=self.user.password)
        if not unchanged.update(password=self.user_with_new_password().password):
            self.user.refresh_from_db()
            if not self.user.check_password(self.cleaned_data["new_password"]):
                raise SignedOutError


class ChangePasswordForm(NewPasswordForm, ConfirmPasswordForm):
    password = PasswordField("current-password", label=_("Your present password"))

    def clean_password(self) -> str:
        # After a second tap, the new password is the present one.
        if self.user.check_password(new := self.data.get("new_password", "")):
            self.cleaned_data["password"] = new
        return super().clean_password()


class AsksWhoseMixin(forms.Form):
    """The phone may be a borrowed one."""

    def ask_whose(self, request: HttpRequest, **options: Any) -> None:
        if (guest := find_guest(request)) and owns_anything(guest):
            self.fields["is_mine"] = forms.ChoiceField(
                label=_("This browser has saved progress, score pads or games. Are they yours?"),
                choices={
                    "yes": _("Yes, add them to my account"),
                    "no": _("No, leave them here for their owner"),
                },
                widget=forms.RadioSelect,
                error_messages={"required": _("Please choose Yes or No.")},
                **options,
            )

    @property
    def takes_guest(self) -> bool:
        return self.data.get("is_mine") != "no"


class SignUpForm(NewPasswordForm, AsksWhoseMixin):
    username = AccountNameField(help_text=_("You will sign in with it. Capitals do not matter."))
    email = OptionalEmailField(help_text=_("Used only if you forget your password."))

    field_order = ["username", "new_password", "new_password_again", "email"]

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request, User())
        self.fields["new_password"].label = _("Password")
        if not settings.MAIL_IS_CONFIGURED:
            del self.fields["email"]
        # Keeping what they have done so far is why most people sign up.
        self.ask_whose(request, initial="yes", required=False)

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        self.user.username = username
        return username

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        self.user.email = email
        return email


class SignInForm(auth_forms.AuthenticationForm, AsksWhoseMixin):
    username = AccountNameField()
    # What a phone that had been signed out was asking for or sending.
    next = forms.CharField(widget=forms.HiddenInput, required=False)
    sent = forms.CharField(widget=forms.HiddenInput, required=False)

    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not go together. Please try again."),
    }

    def __init__(self, request: HttpRequest, *args: Any, **options: Any) -> None:
        super().__init__(request, *args, **options)
        self.can_reset = settings.MAIL_IS_CONFIGURED
        self.ask_whose(request)
        kept = self.data or self.initial
        for name in "next", "sent":
            if kept.get(name) is None:
                del self.fields[name]

    @property
    def entry(self) -> Entry | None:
        path = (self.data or self.initial).get("next") or ""
        if not (path.startswith("/") and url_has_allowed_host_and_scheme(path, None)):
            return None
        return Entry(path, self.data.get("sent"))


class MovingCodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code"),
        max_length=20,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
    )

    def clean_code(self) -> str:
        return "".join(self.cleaned_data["code"].upper().split())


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

    def send_mail(self, *args: Any, **options: Any) -> None:
        """Afterward: a slow mail server would hold up the page, and so betray the account."""
        send = override(get_language())(super().send_mail)
        Thread(target=send, args=args, kwargs=options, name="mail", daemon=True).start()
