"""Tapping in cards from the whole pack. The address holds them, as `cards=AH,5D`."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from pedro_site.engine import Card, IllegalError, Suit
from pedro_site.engine.cards import PACK, Cards, first_repeat, parse_cards
from pedro_site.engine.errors import Fault
from pedro_site.wording.names import say, suit_label

from .cards import Control, Look, Mark, draw_card
from .request import SiteRequest

TAKE_BACK = "back"


@dataclass(frozen=True, slots=True)
class Picker:
    """For `ui/picker.html`. If the request has an `answer`, redirect to `address` instead."""

    request: HttpRequest
    cards: Cards
    fits: Callable[[Cards], bool]
    first_suit: Suit
    wants_more: bool = True  # Without it, cards can only be taken back.

    @classmethod
    def read(
        cls, request: SiteRequest, fits: Callable[[Cards], bool], first_suit: Suit = Suit.SPADES
    ) -> "Picker":
        """The cards so far, then any taps. Raises `PedroError` for what is no list of cards."""
        cards = _distinct(parse_cards(" ".join(request.GET.getlist("cards"))))
        for tap in request.GET.getlist("answer"):
            if tap == TAKE_BACK:
                cards = cards[:-1]
            elif fits(longer := _distinct((*cards, Card.parse(tap)))):
                cards = longer
            else:  # On a slow line, taps run ahead of the reply that would have stopped them.
                messages.info(request, say(_("There is no room for %(card)s."), card=longer[-1]))
        return cls(request, cards, fits, first_suit)

    @property
    def fields(self) -> list[tuple[str, str]]:
        """The cards, after whatever else the address holds."""
        lists = (each for each in self.request.GET.lists() if each[0] not in ("cards", "answer"))
        kept = [(name, value) for name, values in lists for value in values]
        spelled = ",".join(card.code for card in self.cards)
        return [*kept, ("cards", spelled)] if spelled else kept

    @property
    def address(self) -> str:
        return f"{self.request.path}?{urlencode(self.fields, safe=',')}"

    @property
    def open_suit(self) -> Suit:
        return self.cards[-1].suit if self.cards else self.first_suit

    @property
    def is_full(self) -> bool:
        return not any(map(self._offers, PACK))

    @property
    def is_open(self) -> bool:
        return self.wants_more and not self.is_full

    @property
    def tabs(self) -> list[tuple[Suit, str, list[str]]]:
        """Thirteen cards at a time, since the whole pack would not fit on a phone."""
        return [
            (suit, suit_label(suit), [self._key(c) for c in PACK if c.suit is suit])
            for suit in Suit
        ]

    def _offers(self, card: Card) -> bool:
        return card not in self.cards and self.fits((*self.cards, card))

    def _key(self, card: Card) -> str:
        if self._offers(card):
            return draw_card(card, None, Control.BUTTON)
        return draw_card(card, Mark(Look.DIM), Control.NONE)


def _distinct(cards: Cards) -> Cards:
    if repeated := first_repeat(cards):
        raise IllegalError(Fault.CARD_REPEATED, card=repeated)
    return cards
