"""What a game starts from: a few choices, a hand record or a remembered holding."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import (
    PASS,
    Bid,
    Hand,
    IllegalError,
    RecordError,
    Rules,
    Seat,
    Tally,
    read_record,
)
from pedro_site.engine.auction import Auction, winning_bids
from pedro_site.engine.cards import Cards
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.scoring import is_over_at
from pedro_site.engine.seats import ZERO
from pedro_site.engine.staging import stage
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.auction import bid_label
from pedro_site.wording.faults import explain, explain_with_line

from .models import GameKind, Opponents

_FARTHEST_TOTAL = 999
_PLACES = {
    YOU: gettext_lazy("You"),
    YOU.left: gettext_lazy("West, on your left"),
    YOU.partner: gettext_lazy("North, your partner"),
    YOU.right: gettext_lazy("East, on your right"),
}


class OpponentsForm(forms.Form):
    """Every choice may be left out, so that one button can start a game."""

    opponents = forms.TypedChoiceField(
        label=gettext_lazy("Opponents"),
        choices=Opponents.choices,
        widget=forms.RadioSelect,
        required=False,
        empty_value=Opponents.EASY,
        error_messages={"invalid_choice": gettext_lazy("Choose easy or strong opponents.")},
    )


class StartForm(OpponentsForm):
    kind = forms.TypedChoiceField(
        choices=[(kind, kind.label) for kind in (GameKind.HAND, GameKind.GAME, GameKind.GUIDED)],
        required=False,
        empty_value=GameKind.HAND,
        error_messages={
            "invalid_choice": gettext_lazy("Choose one hand, a whole game or a guided hand.")
        },
    )


class PositionForm(OpponentsForm):
    record = forms.CharField(
        error_messages={"required": gettext_lazy("There is no hand record to play from.")}
    )

    def clean_record(self) -> Hand:
        try:
            return read_record(self.cleaned_data["record"])
        except RecordError as error:
            raise forms.ValidationError(explain_with_line(error)) from error


def _total(label: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        required=False,
        min_value=-_FARTHEST_TOTAL,
        max_value=_FARTHEST_TOTAL,
        widget=forms.NumberInput({"placeholder": "0"}),
    )


class HoldingForm(forms.Form):
    """How things stood when the learner had to bid on cards that they remember.

    Its fields are the address. Once valid, `position` is the hand at that turn.
    """

    dealer = forms.ChoiceField(
        label=gettext_lazy("Who dealt?"),
        choices=list(_PLACES.items()),
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), gettext_lazy("Say who dealt.")
        ),
    )
    us = _total(gettext_lazy("Us"))
    them = _total(gettext_lazy("Them"))

    position: Hand

    def __init__(self, rules: Rules, cards: Cards, data: QueryDict | None) -> None:
        super().__init__(data)
        self.rules, self.cards = rules, cards
        bids = (PASS, *map(Bid, winning_bids(rules, by_dealer=False)))
        choices = [(str(bid), bid_label(bid)) for bid in bids]
        for seat in YOU.clockwise[1:]:
            field = forms.ChoiceField(label=_PLACES[seat], choices=choices, required=False)
            self.fields[seat.lower()] = field

    def clean(self) -> None:
        if self.errors:
            return
        sent = self.cleaned_data
        totals = Tally.of(US, sent["us"] or 0, sent["them"] or 0)
        if is_over_at(self.rules, totals):
            message = _("A game to %(target)d is over at that score.")
            self.add_error("us", message % {"target": self.rules.target})
        auction = Auction(self.rules, Seat(sent["dealer"]))
        while (seat := auction.to_act) and seat is not YOU:
            try:
                auction = auction.apply(parse_bid(sent[seat.lower()] or str(PASS)))
            except IllegalError as error:
                self.add_error(seat.lower(), explain(error))
                return
        self.position = stage(auction, {YOU: self.cards}, totals=totals)

    @property
    def bids(self) -> list[forms.BoundField]:
        return [self[seat.lower()] for seat in YOU.clockwise[1:]]

    @property
    def has_later_bids(self) -> bool:
        """Whether a bid was given for someone who speaks after the learner."""
        later = self.position.deal.dealer.left.clockwise[len(self.position.history) + 1 :]
        return any(self.cleaned_data[seat.lower()] not in ("", str(PASS)) for seat in later)


def address_of(position: Hand) -> str:
    """The link to the advice on a hand that stands at the learner's bid."""
    deal = position.deal
    query: dict[str, object] = {
        "cards": ",".join(card.code for card in deal.holdings[YOU]),
        "dealer": deal.dealer,
    }
    query |= {seat.lower(): bid for seat, bid in position.auction.by_seat if bid.points}
    if deal.totals != ZERO:
        query |= {"us": deal.totals[US], "them": deal.totals[US.other]}
    return f"{reverse('practice:holding', args=[deal.rules.code])}?{urlencode(query, safe=',')}"
