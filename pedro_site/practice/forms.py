"""Choosing a game. Every choice may be left out, so that one button can start one."""

from django import forms
from django.utils.translation import gettext_lazy

from pedro_site.engine import Hand, RecordError, read_record
from pedro_site.wording.faults import explain_with_line

from .models import GameKind, Opponents


class OpponentsForm(forms.Form):
    opponents = forms.ChoiceField(
        label=gettext_lazy("Opponents"),
        choices=Opponents.choices,
        widget=forms.RadioSelect,
        required=False,
        error_messages={"invalid_choice": gettext_lazy("Choose easy or strong opponents.")},
    )

    def clean_opponents(self) -> str:
        return self.cleaned_data["opponents"] or Opponents.EASY


class StartForm(OpponentsForm):
    kind = forms.ChoiceField(
        choices=[(kind, kind.label) for kind in (GameKind.HAND, GameKind.GAME, GameKind.GUIDED)],
        required=False,
        error_messages={
            "invalid_choice": gettext_lazy("Choose one hand, a whole game or a guided hand.")
        },
    )

    def clean_kind(self) -> str:
        return self.cleaned_data["kind"] or GameKind.HAND


class PositionForm(OpponentsForm):
    record = forms.CharField(
        error_messages={"required": gettext_lazy("There is no hand record to play from.")}
    )

    def clean_record(self) -> Hand:
        try:
            return read_record(self.cleaned_data["record"])
        except RecordError as error:
            raise forms.ValidationError(explain_with_line(error)) from error
