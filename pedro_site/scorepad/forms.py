"""What a scorekeeper fills in. The engine makes every check of a hand."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Contract, IllegalError, Outcome, Rules, Seat, Side, Tally, score_hand
from pedro_site.engine.auction import winning_bids
from pedro_site.engine.points import add_up, whole_count
from pedro_site.engine.rules import Low
from pedro_site.engine.seats import SEATS
from pedro_site.wording import rules as rule_sentences
from pedro_site.wording.aloud import house_rules
from pedro_site.wording.faults import explain
from pedro_site.wording.names import all_of, role_name, rules_name, seat_name

from .models import LONGEST_NAME, LONGEST_TOKEN, Pad
from .sheet import Sheet

OUT_OF_PLAY = "out"
# Each side's players under that side's total.
BIDDERS = sorted(Seat, key=lambda seat: seat.side is not Side.NS)
TAKEN_FIELDS = {Side.NS: "taken_ns", Side.EW: "taken_ew"}
_MOST_DIGITS = 6
# A quarter of a phone's width holds no more, and a name that is cut short may look like another.
_LONGEST_SHORT_NAME = 9


class NumberField(forms.IntegerField):
    """Leaves the range to the engine, whose refusal gives the reason."""

    default_error_messages = {"invalid": gettext_lazy("Enter a whole number.")}

    def to_python(self, value: Any) -> int | None:
        if len(str(value or "").strip()) > _MOST_DIGITS:
            raise forms.ValidationError(_("That is too long to be a number of points."))
        return super().to_python(value)


class HandForm(forms.Form):
    def __init__(self, pad: Pad, data: Any = None, shown: Outcome | None = None) -> None:
        super().__init__(data, initial=_initial(shown))
        self.pad, self.rules = pad, pad.rules
        self.fields["bidder"] = forms.TypedChoiceField(
            label=_("Who won the bid?"),
            choices=[(seat.value, pad.player(seat)) for seat in BIDDERS],
            coerce=Seat,
            widget=forms.RadioSelect,
            error_messages=dict.fromkeys(("required", "invalid_choice"), _("Tap the bidder.")),
        )
        self.fields["bid"] = NumberField(
            label=_("How much?"),
            widget=forms.RadioSelect(choices=[(bid, bid) for bid in winning_bids(self.rules)]),
            error_messages={"required": _("Tap the bid.")},
        )
        for side, name in TAKEN_FIELDS.items():
            self.fields[name] = NumberField(
                label=_("%(side)s took") % {"side": pad.sides[side]},
                required=False,
                show_hidden_initial=shown is not None,
                widget=forms.NumberInput({"inputmode": "numeric", "min": 0, "autocomplete": "off"}),
            )
        self.fields["by_cards"] = forms.BooleanField(label=_("Count by card"), required=False)
        self.fates = [(side.value, pad.sides[side]) for side in Side]
        if not self.rules.all_points_in_play:
            self.fates.append((OUT_OF_PLAY, _("Out of play")))
        for role in self.rules.roles:
            self.fields[role] = forms.ChoiceField(
                label=role_name(role),
                choices=self.fates,
                required=False,
                error_messages={"invalid_choice": _("Mark each card once.")},
            )

    @property
    def card_fields(self) -> list[tuple[forms.BoundField, int]]:
        return [(self[role], self.rules.points(role)) for role in self.rules.roles]

    @property
    def low_hint(self) -> str:
        """Where the cards that a side captured do not show whether Low is theirs."""
        return rule_sentences.low(self.rules) if self.rules.low is Low.DEALT else ""

    @property
    def has_long_names(self) -> bool:
        return any(len(self.pad.player(seat)) > _LONGEST_SHORT_NAME for seat in Seat)

    @property
    def entry(self) -> dict[str, Any]:
        """The fields of a `Change`."""
        return {name: self.cleaned_data[name] for name in ("bidder", "bid", *TAKEN_FIELDS.values())}

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        if self.errors:
            return cleaned
        taken = self._from_cards() if cleaned["by_cards"] else self._from_numbers()
        try:
            score_hand(self.rules, Contract(cleaned["bidder"], cleaned["bid"]), taken)
        except IllegalError as error:
            raise forms.ValidationError(explain(error)) from error
        return cleaned | {name: taken[side] for side, name in TAKEN_FIELDS.items()}

    def _from_cards(self) -> Tally:
        marks = {role: self.cleaned_data[role] for role in self.rules.roles}
        if unmarked := [role_name(role) for role, mark in marks.items() if not mark]:
            raise forms.ValidationError(
                _("Still to mark: %(cards)s.") % {"cards": all_of(unmarked)}
            )
        return add_up(
            (self.rules.points(role), None if mark == OUT_OF_PLAY else Side(mark))
            for role, mark in marks.items()
        )

    def _from_numbers(self) -> Tally:
        numbers = {side: self.cleaned_data[name] for side, name in TAKEN_FIELDS.items()}
        given = [(side, points) for side, points in numbers.items() if points is not None]
        if self.rules.all_points_in_play:
            # Correcting one number is enough too: the other is the pad's own to fill in again.
            given = [each for each in given if TAKEN_FIELDS[each[0]] in self.changed_data] or given
        if len(given) == len(Side):
            return Tally(numbers[Side.NS], numbers[Side.EW])
        if given and (whole := whole_count(self.rules, *given[0])):
            return whole
        if self.rules.all_points_in_play:
            raise forms.ValidationError(_("Enter the points that either side took."))
        raise forms.ValidationError(_("Enter the points that each side took, with 0 for none."))


class SenderForm(forms.Form):
    """What goes with any change: the version that its page showed, and a queued hand's name."""

    seen = forms.IntegerField(required=False)
    token = forms.SlugField(required=False, max_length=LONGEST_TOKEN)
    edition = forms.IntegerField(required=False, min_value=0, max_value=10_000)
    # The line that the hand takes the place of, as the answer to a conflict.
    replaces = forms.IntegerField(required=False)


def _initial(shown: Outcome | None) -> dict[str, Any]:
    if not (shown and shown.contract):
        return {}
    taken = {name: shown.taken[side] for side, name in TAKEN_FIELDS.items()}
    return {"bidder": shown.contract.bidder.value, "bid": shown.contract.bid, **taken}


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
