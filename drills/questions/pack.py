"""Handfuls of cards for generators to build from."""

from collections.abc import Iterable
from functools import cache

from pedro_site.engine import Card, Rank, Suit
from pedro_site.engine.cards import PACK, Cards, in_pack_order, without
from pedro_site.engine.trumps import Role, Trumps

from .beliefs.ladder import disputed_cards
from .model import SUITS, Brief


@cache
def plain_cards(trumps: Trumps, suit: Suit | None = None) -> Cards:
    return tuple(card for card in PACK if card not in trumps and suit in (None, card.suit))


@cache
def plain_suits(trumps: Trumps) -> tuple[Suit, ...]:
    return tuple(suit for suit in SUITS if suit is not trumps.suit)


@cache
def own_suit(trumps: Trumps) -> Cards:
    """The trumps that look like trumps."""
    return without(trumps.ladder, trumps.off_cards)


@cache
def look_alikes(trumps: Trumps) -> Cards:
    """The 5s and jacks that are not trumps."""
    return tuple(card for card in plain_cards(trumps) if card.rank in (Rank.FIVE, Rank.JACK))


def below(trumps: Trumps, card: Card) -> Cards:
    return trumps.ladder[trumps.ladder.index(card) + 1 :]


def disputed_card(brief: Brief) -> Card:
    """A card that the belief aimed at puts in the wrong suit, or else an off-card."""
    cards = disputed_cards(brief.trumps, brief.believed_trumps)
    return brief.dice.pick(cards or brief.trumps.off_cards)


def holding_with(brief: Brief, cards: Iterable[Card], size: int, rest: Cards) -> Cards:
    """These cards and enough of the `rest`, by printed suit so that the order tells nothing."""
    held = list(dict.fromkeys(cards))[:size]
    return in_pack_order(held + brief.dice.some(without(rest, held), size - len(held)))


def dealt_holding(brief: Brief) -> Cards:
    """A fresh deal with a few trumps, the disputed card, and more traps at higher levels."""
    trumps, dice = brief.trumps, brief.dice
    cards = [disputed_card(brief)] if brief.belief else []
    cards += dice.some(own_suit(trumps), dice.between(1, brief.by_level(2, 3, 3)))
    traps = (*trumps.off_cards, trumps.card(Role.OFF_JACK), *look_alikes(trumps))
    cards += dice.some(traps, brief.by_level(1, 2, 4))
    return holding_with(brief, cards, brief.rules.cards_dealt, plain_cards(trumps))
