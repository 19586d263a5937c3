"""Who plays, who deals and by which rules: set when a pad starts, and open to correction."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rules, Seat
from pedro_site.engine.seats import SEATS
from pedro_site.wording.aloud import house_rules
from pedro_site.wording.names import rules_name, seat_name

from .models import LONGEST_NAME
from .sheet import Sheet


class NameField(forms.CharField):
    default_error_messages = {
        "max_length": gettext_lazy("A name can have at most %(limit_value)d characters.")
    }

    def to_python(self, value: Any) -> str:
        name = " ".join(str(value or "").split())
        if any(unicodedata.category(letter) == "Cc" for letter in name):
            raise forms.ValidationError(_("This name has a control character. Type it again."))
        return name


class PlayersForm(forms.Form):
    def __init__(self, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        for seat in Seat:
            self.fields[seat.lower()] = NameField(
                label=seat_name(seat), max_length=LONGEST_NAME, required=False
            )
            self.fields[seat.lower()].widget.attrs |= {"autocapitalize": "words"}
        self.dealer_field = self.fields["dealer"] = forms.TypedChoiceField(
            coerce=Seat, empty_value=None, required=False, widget=forms.RadioSelect
        )

    @property
    def name_fields(self) -> list[forms.BoundField]:
        return [self[seat.lower()] for seat in Seat]

    @property
    def names(self) -> dict[str, str]:
        return {seat.lower(): self.cleaned_data[seat.lower()] for seat in Seat}


class NewPadForm(PlayersForm):
    token = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, initial={"token": secrets.token_urlsafe(12), "dealer": ""})
        self.dealer_field.label = _("Who deals first?")
        self.dealer_field.choices = [
            *((seat.value, seat_name(seat)) for seat in Seat),
            ("", _("Cut for us")),
        ]

    @property
    def first_dealer(self) -> Seat:
        return self.cleaned_data["dealer"] or secrets.choice(SEATS)

    def start_key(self, rules: Rules) -> str:
        """The same for a repeat of this form, but not if it comes back with other names."""
        token = self.cleaned_data["token"] or secrets.token_urlsafe(12)
        sent = [token, rules.code, self.cleaned_data["dealer"] or "", *self.names.values()]
        return hashlib.sha256("\n".join(sent).encode()).hexdigest()


class ChangePlayersForm(PlayersForm):
    # So that mending a name on a page left open for a hand or two does not set the deal back.
    dealer_shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, sheet: Sheet, data: Any = None) -> None:
        deal = {"dealer": sheet.dealer.value, "dealer_shown": sheet.dealer.value}
        super().__init__(data, initial=sheet.pad.names | deal)
        self.dealer_field.label = _("Who deals next?")
        self.dealer_field.choices = [(seat.value, sheet.pad.player(seat)) for seat in Seat]

    @property
    def corrected_dealer(self) -> Seat | None:
        dealer: Seat | None = self.cleaned_data["dealer"]
        return None if dealer == self.cleaned_data["dealer_shown"] else dealer


class RulesForm(forms.Form):
    def __init__(self, offered: Iterable[Rules], current: Rules, data: Any = None) -> None:
        super().__init__(data, initial={"rules": current.code})
        self.fields["rules"] = forms.TypedChoiceField(
            label=_("Which game is this table playing?"),
            choices=[(rules.code, _label(rules)) for rules in dict.fromkeys((current, *offered))],
            coerce=Rules.parse,
            widget=forms.RadioSelect,
            error_messages=dict.fromkeys(("required", "invalid_choice"), _("Tap one of these.")),
        )


def _label(rules: Rules) -> str:
    changes = house_rules(rules)
    return f"{rules_name(rules)} · {changes}" if changes else rules_name(rules)
