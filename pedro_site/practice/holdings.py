"""What should I have done? One player's cards as they remember them, and the coach's advice."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.coach import beginner
from pedro_site.engine import PASS, Bid, Hand, IllegalError, Rules, Seat, Tally
from pedro_site.engine.auction import Auction, winning_bids
from pedro_site.engine.cards import Cards
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.scoring import is_over_at
from pedro_site.engine.seats import ZERO
from pedro_site.engine.staging import stage
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.auction import bid_label
from pedro_site.wording.faults import explain
from pedro_site.wording.names import say, sentences

from .hints import Hint, word_hint
from .players import hint_for

_FARTHEST_TOTAL = 999
_PLACES = {
    YOU: gettext_lazy("You"),
    YOU.left: gettext_lazy("West, on your left"),
    YOU.partner: gettext_lazy("North, your partner"),
    YOU.right: gettext_lazy("East, on your right"),
}


def _total(label: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        required=False,
        min_value=-_FARTHEST_TOTAL,
        max_value=_FARTHEST_TOTAL,
        widget=forms.NumberInput({"placeholder": "0"}),
    )


class HoldingForm(forms.Form):
    """Its fields are the address. Once valid, `position` is the hand at the learner's bid."""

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


def advice_on(position: Hand) -> Iterator[tuple[str, Hint]]:
    """The bid, then the suit and the draw as if the learner won the auction. Each has a heading."""
    view = position.view(YOU)
    advice = hint_for(view)
    yield _("Your bid"), word_hint(view, advice)
    if not view.auction.legal_points:
        return
    is_passing = advice.action == PASS
    hand = position.apply(Bid(view.auction.legal_points[0]) if is_passing else advice.action)
    while not hand.contract:
        hand = hand.apply(PASS)
    advice = hint_for(view := hand.view(YOU))
    yield (
        _("Your suit, if you bid anyway") if is_passing else _("Your suit"),
        word_hint(view, advice),
    )
    if hand.rules.has_draw:
        yield _("Your draw"), _draw(hand.apply(advice.action))


def _draw(hand: Hand) -> Hint:
    assert hand.trumps
    rules, kept = hand.rules, hand.trumps.among(hand.deal.holdings[YOU])
    keep = say(_("Keep %(cards)s."), cards=kept)
    # What a robber picks depends on cards that nobody remembers.
    if hand.view(YOU).robber is YOU:
        return Hint(keep, sentences(rule.robbing(rules), _("Take every trump that you can.")))
    if rules.keeps_only_trumps:
        return Hint(keep, rule.draw(rules))
    while (seat := hand.to_act) and seat is not YOU:
        hand = hand.apply(beginner(hand.view(seat)))
    return word_hint(hand.view(YOU), hint_for(hand.view(YOU)))
