"""The four things that a player can do. `str(action)` is how a record writes it."""

from dataclasses import dataclass

from .cards import Card, Cards, Suit, card_codes, in_pack_order


@dataclass(frozen=True, slots=True)
class Bid:
    points: int | None  # None passes.

    def __str__(self) -> str:
        return "pass" if self.points is None else str(self.points)


PASS = Bid(None)


@dataclass(frozen=True, slots=True)
class NameTrump:
    suit: Suit

    def __str__(self) -> str:
        return str(self.suit)


@dataclass(frozen=True, slots=True)
class Keep:
    """The cards kept before a refill, or the robber's final holding."""

    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", in_pack_order(self.cards))

    def __str__(self) -> str:
        return card_codes(self.cards) or "none"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    buried: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "buried", in_pack_order(self.buried))

    def __str__(self) -> str:
        return f"{self.card}({card_codes(self.buried)})" if self.buried else str(self.card)


Action = Bid | NameTrump | Keep | Play
