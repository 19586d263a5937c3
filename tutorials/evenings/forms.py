"""What a host and a guest type."""

import hashlib
import secrets
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Rules
from pedro_site.scorepad.forms import NameField
from pedro_site.scorepad.models import LONGEST_NAME

from .models import LONGEST_NOTE, LONGEST_TITLE


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends two."""
        return "\n".join(str(value or "").strip().splitlines())


class EveningForm(forms.Form):
    name = NameField(
        label=_("What is the evening called?"),
        max_length=LONGEST_TITLE,
        widget=forms.TextInput({"placeholder": _("Saturday at our place")}),
        error_messages={"required": _("Give the evening a name.")},
    )
    note = NoteField(
        label=_("A note for your guests (optional)"),
        help_text=_("For anything that the house rules do not cover."),
        max_length=LONGEST_NOTE,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        error_messages={"max_length": _("A note can have at most %(limit_value)d characters.")},
    )


class NewEveningForm(EveningForm):
    token = forms.CharField(
        widget=forms.HiddenInput, required=False, initial=lambda: secrets.token_urlsafe(12)
    )

    def start_key(self, rules: Rules) -> str:
        """The same for a repeat of this form, but not if it comes back with other words."""
        sent = self.cleaned_data
        parts = (sent["token"] or secrets.token_urlsafe(12), rules.code, sent["name"], sent["note"])
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()


class JoinForm(forms.Form):
    name = NameField(
        label=_("Your first name (optional)"),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput({"autocomplete": "given-name", "autocapitalize": "words"}),
    )
