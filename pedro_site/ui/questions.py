"""A question on the table, the answer that comes back, and the feedback on it.

Lessons, drills, replays and practice all ask through `templates/ui/stage.html`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from django.http import HttpRequest
from django.utils.translation import gettext as _

from pedro_site.engine import Card, Suit
from pedro_site.engine.cards import Cards
from pedro_site.wording.faults import quoted
from pedro_site.wording.names import any_of, sentences

from .answers import Answer, Mode
from .cards import Control, Look, Mark, ringed
from .problems import Problem
from .table import Table

FEW_OPTIONS = 4
SHORT_LABEL = 6
MOST_OPTIONS_ACROSS = 6


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    suit: Suit | None = None  # Its shape goes before the label.
    is_advised: bool = False


@dataclass(frozen=True, slots=True)
class Question:
    """The choices are `cards`, which must lie on the `table`, or else `options`."""

    prompt: str
    table: Table
    cards: Cards = ()
    options: tuple[Option, ...] = ()
    mode: Mode = Mode.ONE
    details: tuple[str, ...] = ()  # Paragraphs below the prompt.
    chosen: Answer = ()  # Ticked already, or tapped so far.
    shows_aids: bool = False  # Such as the cards' worth, which might give the answer away.

    @property
    def values(self) -> Answer:
        return (*(card.code for card in self.cards), *(option.value for option in self.options))

    @property
    def option_columns(self) -> int:
        """Bids lie in even lines. With 0, each option takes the room that its words need."""
        count = len(self.options)
        if count <= FEW_OPTIONS or any(len(each.label) > SHORT_LABEL for each in self.options):
            return 0
        return ceil(count / ceil(count / MOST_OPTIONS_ACROSS))

    def label_of(self, answer: Answer) -> str:
        """The options in this answer, in words. Cards are marked on the table instead."""
        return ", ".join(option.label for option in self.options if option.value in answer)

    def resumed(self, request: HttpRequest) -> Question:
        """With the taps that a browser without JavaScript has collected in the query string."""
        if self.mode is not Mode.ORDER:
            return self
        taps = self._known(request, request.GET.getlist("answer"))
        return replace(self, chosen=tuple(dict.fromkeys(taps))[: len(self.cards) - 1])

    def read(self, request: HttpRequest) -> Answer:
        """The posted answer. Raises `Problem` if it is no answer to this question."""
        answer = self._known(request, request.POST.getlist("answer"))
        if self.mode is Mode.MANY:
            return tuple(value for value in self.values if value in answer)
        if self.mode is Mode.ONE:
            if len(set(answer)) != 1:
                raise _bad_answer(request, _("This question takes exactly one answer."))
            return answer[:1]
        if len(answer) < len(self.cards):
            answer = self.resumed(request).chosen + answer
        if sorted(answer) != sorted(self.values):
            raise _bad_answer(request, _("This question takes every card once, in order."))
        return answer

    def control(self, card: Card) -> Control:
        if card not in self.cards:
            return Control.NONE
        if self.mode is Mode.ONE:
            return Control.BUTTON
        is_chosen = card.code in self.chosen
        if self.mode is Mode.MANY:
            return Control.CHECKED if is_chosen else Control.CHECKBOX
        if len(self.chosen) < len(self.cards) - 1:
            return Control.NONE if is_chosen else Control.STEP
        return Control.NONE if is_chosen else Control.BUTTON

    def mark(self, card: Card) -> Mark | None:
        if self.mode is Mode.ORDER and card.code in self.chosen:
            return Mark(Look.PICKED, str(self.chosen.index(card.code) + 1))
        if self.mode is Mode.ONE and card.code in self.chosen:
            return self.table.marks.get(card, Mark(Look.PICKED, _("your pick")))
        return self.table.marks.get(card)

    def _known(self, request: HttpRequest, sent: Sequence[str]) -> Answer:
        spelled = {value.casefold(): value for value in self.values}
        for value in sent:
            if value.strip().casefold() not in spelled:
                message = _('"%(answer)s" is not one of the choices, which are %(choices)s.')
                facts = {"answer": quoted(value), "choices": any_of(self.values)}
                raise _bad_answer(request, message % facts)
        return tuple(spelled[value.strip().casefold()] for value in sent)


@dataclass(frozen=True, slots=True)
class Feedback:
    right: bool
    headline: str
    reasons: tuple[str, ...]
    table: Table
    your_answer: str = ""  # From `Question.label_of`.


def headline(right: bool, fact: str = "") -> str:
    """The verdict in words, and then a short sentence with the answer."""
    return sentences(_("Right!") if right else _("Not quite."), fact)


def answer_marks(answer: Answer, right: Cards, tag: str, cards: Cards) -> dict[Card, Mark]:
    """Rings the `right` cards with this tag, and dashes the others of `cards` that were picked."""
    picked = {card: Mark(Look.PICKED, _("your pick")) for card in cards if card.code in answer}
    return picked | ringed(right, tag)


def _bad_answer(request: HttpRequest, message: str) -> Problem:
    way_on = (_("Back to the question"), request.path)
    return Problem(message, title=_("That answer does not fit"), way_on=way_on)


@dataclass(frozen=True, slots=True)
class Bar:
    """Goes above the table, where on a phone it takes the place of the site's navigation."""

    title: str
    exit_url: str
    note: str = ""  # "4 of 10"
    done: int = 0
    steps: int = 0  # With 0 there is no progress line.
