"""Forms that read rules. All are sent with GET, since the rules live in the address alone."""

import re
from typing import Any
from urllib.parse import parse_qsl, unquote

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import PedroError, Rules
from pedro_site.engine.errors import Fault
from pedro_site.engine.plain_text import tidy
from pedro_site.engine.rules import GAMES, KITCHEN_TABLE, SWITCHES, TARGETS
from pedro_site.wording.faults import explain
from pedro_site.wording.names import rules_name, sentences
from pedro_site.wording.switches import SWITCH_WORDS

from .interview import Interview
from .tables import known_tables, simplest

# The switch at which to show each clash with the draw.
_CLASHES = {
    Fault.OFF_JACK_WITH_SIX_CARDS: "off-jack",
    Fault.ONLY_TRUMPS_WITHOUT_SIX_CARDS: "follow",
}
# A link may come with the message that it was sent in.
_LINK = re.compile(
    rf"(?:^|/)(?P<code>(?:{'|'.join(map(re.escape, GAMES))})"
    r"(?:,[\w=,-]*|(?![\w.-]*\w)))"  # Not the start of a host's name.
    r"(?P<page>[^\s?]*)\??(?P<query>[\w=&-]*)",
    re.IGNORECASE,
)
_SPACED_SIGN = re.compile(r" ?([=&?]) ?")
_GAP_BEFORE_SWITCH = re.compile(rf"[ ,;]+(?=(?:{'|'.join(SWITCHES)})=)", re.IGNORECASE)


class TargetField(forms.CharField):
    """Text with a number pad, so that a slip gets our own explanation and not the browser's."""

    def __init__(self, label: str) -> None:
        widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})
        missing = {"required": _("Type the score that wins the game.")}
        hint = _("Any number from %(lowest)d to %(highest)d.") % {
            "lowest": TARGETS[0],
            "highest": TARGETS[-1],
        }
        super().__init__(label=label, help_text=hint, widget=widget, error_messages=missing)

    def clean(self, value: Any) -> str:
        target = tidy(super().clean(value))
        try:
            KITCHEN_TABLE.changed({"target": target})
        except PedroError as error:
            raise forms.ValidationError(explain(error)) from error
        return target


class FocusedForm(forms.Form):
    """The page opens at the first fault, which may be a long way down."""

    def full_clean(self) -> None:
        super().full_clean()
        if faulty := next((name for name in self.fields if self.has_error(name)), None):
            self.fields[faulty].widget.attrs["autofocus"] = True


class HouseRulesForm(FocusedForm):
    """A field for each switch, named as in a rules code. Once valid, it has `rules`."""

    rules: Rules | None = None

    def __init__(self, data: dict[str, Any]) -> None:
        super().__init__(data)
        self.fields = {switch: _switch_field(switch) for switch in SWITCHES}

    def clean(self) -> None:
        try:
            rules = simplest(KITCHEN_TABLE.changed(self.cleaned_data))
        except PedroError as error:
            # With an answer missing, the clash could be with the stand-in for it.
            switch = _CLASHES[error.fault]
            if not self.has_error("draw") and not self.has_error(switch):
                self.add_error(switch, sentences(explain(error), _("Change one of the two.")))
        else:
            self.rules = None if self.errors else rules


class TargetForm(FocusedForm):
    def __init__(self, data: dict[str, Any] | None) -> None:
        super().__init__(data)
        self.fields["target"] = TargetField(_("Or type another score"))


class OtherTableForm(FocusedForm):
    other = forms.CharField(
        label=gettext_lazy("Or paste their link, or type their game"),
        max_length=2000,
        widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"}),
        error_messages={"required": gettext_lazy("Paste a link or type a game first.")},
    )

    def clean_other(self) -> Rules:
        try:
            return pasted_rules(self.cleaned_data["other"])
        except PedroError as error:
            raise forms.ValidationError(explain(error)) from error


def _switch_field(switch: str) -> forms.Field:
    words = SWITCH_WORDS[switch]
    if switch == "target":
        return TargetField(str(words.question))
    choose = _("Choose one of the answers to “%(question)s”") % {"question": words.question}
    return forms.ChoiceField(
        label=words.question,
        help_text=words.hint,
        choices=words.answers,
        widget=forms.RadioSelect,
        error_messages={"required": choose, "invalid_choice": choose},
    )


def pasted_rules(pasted: str) -> Rules:
    """From a table's name, a code, or a link, which is never opened.

    Raises `PedroError` or `ValidationError`, with the cause.
    """
    text = " ".join(unquote(tidy(pasted)).split())
    if "/" in text:
        return _rules_in_link(text)
    for table in known_tables():
        names = table.name, *table.name.split("("), rules_name(table.rules)
        if _spelling(text) in map(_spelling, names):
            return table.rules
    return Rules.parse(text)


def _spelling(name: str) -> str:
    return slugify(name).replace("-", "")


def _rules_in_link(text: str) -> Rules:
    # A keyboard puts spaces after commas, and a link must not seem to end at one.
    found = _LINK.search(_GAP_BEFORE_SWITCH.sub(",", _SPACED_SIGN.sub(r"\1", text)))
    if not found:
        raise forms.ValidationError(_("That link names no rules. Ask them for their guests' link."))
    rules, page = Rules.parse(found["code"]), found["page"].strip("/")
    choices = {key: value for key, value in parse_qsl(found["query"], True) if key in SWITCHES}
    if choices and page == "house":
        return simplest(rules.changed(choices))
    if choices and page == "house/ask":
        interview = Interview.read(choices)
        if interview.asking:
            raise forms.ValidationError(
                _("That link stops part way through the questions. Ask them to answer the rest.")
            )
        return interview.guess(usual=rules)
    return rules
