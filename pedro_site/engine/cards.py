"""The pack, as printed. What a card becomes once trump is named is in `trumps`."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from random import Random
from typing import NamedTuple, TypeVar

from .errors import Fault, UnreadableError
from .plain_text import split_list, tidy

T = TypeVar("T")


class Suit(StrEnum):
    """In the order that breaks ties, from high to low."""

    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @classmethod
    def parse(cls, text: str) -> Suit:
        try:
            return _SUIT_SPELLINGS[tidy(text).lower()]
        except KeyError:
            raise UnreadableError(Fault.NOT_A_SUIT, text=text) from None

    @property
    def letter(self) -> str:
        return self[0].upper()

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self][0]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)

    @property
    def same_color(self) -> Suit:
        return next(suit for suit in Suit if suit is not self and suit.is_red == self.is_red)


_SYMBOLS = {Suit.SPADES: "♠♤", Suit.HEARTS: "♥♡❤", Suit.DIAMONDS: "♦♢", Suit.CLUBS: "♣♧"}
_SUIT_SPELLINGS = {
    spelling: suit for suit in Suit for spelling in (str(suit), suit[:-1], suit[0], *_SYMBOLS[suit])
}


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def label(self) -> str:
        return _RANK_LABELS[self]


_RANK_LABELS = {rank: str(rank.value) if rank <= Rank.TEN else rank.name[0] for rank in Rank}
_RANK_SPELLINGS = {rank.label.lower(): rank for rank in Rank} | {"t": Rank.TEN}


class Card(NamedTuple):
    """Cards compare by printed rank, then spades over hearts over diamonds over clubs."""

    rank: Rank
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> Card:
        spelling = tidy(text).lower()
        try:
            return cls(_RANK_SPELLINGS[spelling[:-1]], _SUIT_SPELLINGS[spelling[-1:]])
        except KeyError:
            raise UnreadableError(Fault.NOT_A_CARD, text=text) from None

    @property
    def code(self) -> str:
        return self.rank.label + self.suit.letter

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Card.parse({self.code!r})"


Cards = tuple[Card, ...]

# Colors alternate, so that neighboring suits are easy to tell apart in a holding.
_DISPLAY_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
PACK: Cards = tuple(Card(rank, suit) for suit in _DISPLAY_SUITS for rank in reversed(Rank))
_PLACE_IN_PACK = {card: place for place, card in enumerate(PACK)}


def parse_cards(text: str) -> Cards:
    return tuple(Card.parse(word) for word in split_list(tidy(text)))


def card_codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def in_pack_order(cards: Iterable[Card]) -> Cards:
    """By printed suit and rank: an order that gives nothing away."""
    return tuple(sorted(cards, key=_PLACE_IN_PACK.__getitem__))


def without(cards: Iterable[Card], removed: Iterable[Card]) -> Cards:
    gone = set(removed)
    return tuple(card for card in cards if card not in gone)


def first_repeat(cards: Iterable[Card]) -> Card | None:
    seen = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Uses only `Random.random()`, the one draw that Python keeps stable between versions."""
    return sorted(items, key=lambda _: rng.random())
