"""The one place that says what suit a card is now, how high it ranks and what it is worth."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

from .cards import Card, Cards, Rank, Suit, in_pack_order


class Role(StrEnum):
    """The point cards, from high to low."""

    HIGH = "high"
    JACK = "jack"
    OFF_JACK = "off-jack"
    TEN = "ten"
    PEDRO = "pedro"
    OFF_PEDRO = "off-pedro"
    LOW = "low"


_RANK_OF_ROLE = {
    Role.HIGH: Rank.ACE,
    Role.JACK: Rank.JACK,
    Role.OFF_JACK: Rank.JACK,
    Role.TEN: Rank.TEN,
    Role.PEDRO: Rank.FIVE,
    Role.OFF_PEDRO: Rank.FIVE,
    Role.LOW: Rank.TWO,
}


@cache
def roles(off_jack: bool) -> tuple[Role, ...]:
    return tuple(role for role in Role if off_jack or role is not Role.OFF_JACK)


def role_points(role: Role, jack_points: int) -> int:
    return 5 if role in (Role.PEDRO, Role.OFF_PEDRO) else jack_points if role is Role.JACK else 1


@dataclass(frozen=True)
class Trumps:
    """The pack once trump is named. Get one from `Rules.trumps`; test with `card in trumps`."""

    suit: Suit
    off_jack: bool
    jack_points: int

    def card(self, role: Role) -> Card:
        return self._cards[role]

    @cached_property
    def point_cards(self) -> Cards:
        return tuple(self._roles)

    @cached_property
    def pedros(self) -> Cards:
        return self.card(Role.PEDRO), self.card(Role.OFF_PEDRO)

    @cached_property
    def off_cards(self) -> Cards:
        return tuple(card for card in self.point_cards if card.suit is not self.suit)

    @cached_property
    def ladder(self) -> Cards:
        """Every trump, from high to low. An off-card sits just below its twin."""
        cards = [Card(rank, self.suit) for rank in Rank] + list(self.off_cards)
        cards.sort(key=lambda card: (card.rank, card.suit is self.suit), reverse=True)
        return tuple(cards)

    def __contains__(self, card: object) -> bool:
        return card in self._trump_power

    def suit_of(self, card: Card) -> Suit:
        return self.suit if card in self._trump_power else card.suit

    def power(self, card: Card) -> int:
        """Trumps by their place on the ladder, all above plain cards by rank."""
        return self._trump_power.get(card, card.rank)

    def role(self, card: Card) -> Role | None:
        return self._roles.get(card)

    def points(self, card: Card) -> int:
        role = self._roles.get(card)
        return role_points(role, self.jack_points) if role else 0

    def worth(self, cards: Iterable[Card]) -> int:
        return sum(self.points(card) for card in cards)

    def among(self, cards: Iterable[Card]) -> Cards:
        """The trumps among these cards, from high to low."""
        return tuple(sorted((card for card in cards if card in self), key=self.power, reverse=True))

    def arrange(self, cards: Iterable[Card]) -> Cards:
        """As a player holds them: trumps first, then the plain suits."""
        ordered = in_pack_order(cards)
        return self.among(ordered) + tuple(card for card in ordered if card not in self)

    @cached_property
    def _cards(self) -> dict[Role, Card]:
        suits = dict.fromkeys((Role.OFF_JACK, Role.OFF_PEDRO), self.suit.same_color)
        return {
            role: Card(rank, suits.get(role, self.suit)) for role, rank in _RANK_OF_ROLE.items()
        }

    @cached_property
    def _roles(self) -> dict[Card, Role]:
        return {self.card(role): role for role in roles(self.off_jack)}

    @cached_property
    def _trump_power(self) -> dict[Card, int]:
        return {card: power for power, card in enumerate(reversed(self.ladder), Rank.ACE + 1)}


# One of each, so that a ladder is worked out once.
trumps_for = cache(Trumps)
