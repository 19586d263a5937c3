"""Who wins a trick, and what may be played to one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import combinations

from .actions import Play
from .cards import Card, Cards, Suit, first_repeat, without
from .errors import Fault, IllegalError
from .rules import Follow, Rules
from .seats import Seat
from .trumps import Trumps


class WinReason(StrEnum):
    ONLY_TRUMP = auto()
    HIGHEST_TRUMP = auto()
    HIGHEST_OF_SUIT_LED = auto()


class LossReason(StrEnum):
    LOWER_TRUMP = auto()
    TRUMPED = auto()
    LOWER_OF_SUIT_LED = auto()
    NOT_SUIT_LED = auto()


@dataclass(frozen=True)
class Trick:
    """Cards clockwise from the leader. Until it is whole, `winner` is who is ahead."""

    trumps: Trumps
    leader: Seat
    cards: Cards = ()
    out: frozenset[Seat] = frozenset()  # Skipped, as their turn has shown that they have no trump.

    @property
    def chairs(self) -> tuple[Seat, ...]:
        """Every seat in turn, including those who are out."""
        return self.leader.clockwise

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who plays to it, in turn, as far as the table knows."""
        seats = self.chairs
        return tuple(seat for seat in seats if seat not in self.out) if self.out else seats

    @property
    def to_come(self) -> tuple[Seat, ...]:
        """Who has still to play, starting with the seat to act."""
        return self.seats[len(self.cards) :]

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(self.seats, self.cards, strict=False))

    @property
    def is_whole(self) -> bool:
        return not self.to_come

    @property
    def to_act(self) -> Seat | None:
        return to_come[0] if (to_come := self.to_come) else None

    @property
    def suit_led(self) -> Suit | None:
        return self.trumps.suit_of(self.cards[0]) if self.cards else None

    @cached_property
    def winning_card(self) -> Card:
        trumps, led = self.trumps, self.suit_led
        contenders = (card for card in self.cards if card in trumps or card.suit is led)
        return max(contenders, key=trumps.power)

    @cached_property
    def winner(self) -> Seat:
        return self.seat_of(self.winning_card)

    @property
    def win_reason(self) -> WinReason:
        match len(self.trumps.among(self.cards)):
            case 0:
                return WinReason.HIGHEST_OF_SUIT_LED
            case 1:
                return WinReason.ONLY_TRUMP
        return WinReason.HIGHEST_TRUMP

    def loss_reason(self, card: Card) -> LossReason:
        """Why this card, which is not the winning one, loses."""
        if card in self.trumps:
            return LossReason.LOWER_TRUMP
        if card.suit is not self.suit_led:
            return LossReason.NOT_SUIT_LED
        if self.winning_card in self.trumps:
            return LossReason.TRUMPED
        return LossReason.LOWER_OF_SUIT_LED

    def seat_of(self, card: Card) -> Seat:
        return self.seats[self.cards.index(card)]

    def add(self, card: Card) -> Trick:
        return Trick(self.trumps, self.leader, (*self.cards, card), self.out)

    def skip(self) -> Trick:
        """The seat to act is out. If it was to lead, the lead passes left."""
        leader = self.leader if self.cards else self.seats[1]
        return Trick(self.trumps, leader, self.cards, self.out | {self.to_come[0]})

    def following(self) -> Trick:
        """The next trick, before its first card."""
        return Trick(self.trumps, self.winner, out=self.out)

    def before(self, card: Card) -> Trick:
        """The cards before this one. `out` stays, though later turns may have revealed it."""
        return Trick(self.trumps, self.leader, self.cards[: self.cards.index(card)], self.out)


class Duty(StrEnum):
    """Why a player has the choice of cards that they have."""

    LEAD_ANYTHING = auto()
    FREE_PLAY = auto()
    CANNOT_FOLLOW = auto()
    FOLLOW = auto()
    FOLLOW_OR_TRUMP = auto()
    ONLY_TRUMPS = auto()


@dataclass(frozen=True, slots=True)
class PlayChoice:
    """What the next player may do with this holding."""

    rules: Rules
    trick: Trick
    holding: Cards

    @property
    def followers(self) -> Cards:
        """The cards held of the suit led."""
        trumps, led = self.trick.trumps, self.trick.suit_led
        return tuple(card for card in self.holding if trumps.suit_of(card) is led)

    @property
    def duty(self) -> Duty:
        if self.rules.plays_only_trumps:
            return Duty.ONLY_TRUMPS
        if not self.trick.cards:
            return Duty.LEAD_ANYTHING
        if not self.rules.must_follow:
            return Duty.FREE_PLAY
        if not self.followers:
            return Duty.CANNOT_FOLLOW
        if self.rules.follow is Follow.OR_TRUMP and self.trick.cards[0] not in self.trick.trumps:
            return Duty.FOLLOW_OR_TRUMP
        return Duty.FOLLOW

    @property
    def surplus(self) -> int:
        """How many cards must be buried under the one played."""
        return max(0, len(self.holding) - self.rules.trick_count)

    @property
    def buriable(self) -> Cards:
        return without(self.holding, self.trick.trumps.point_cards) if self.surplus else ()

    @property
    def cards(self) -> Cards:
        """The cards that may be played."""
        if self.surplus and len(self.buriable) == self.surplus:
            return without(self.holding, self.buriable)
        match self.duty:
            case Duty.ONLY_TRUMPS:
                return tuple(card for card in self.holding if card in self.trick.trumps)
            case Duty.FOLLOW:
                return self.followers
            case Duty.FOLLOW_OR_TRUMP:
                allowed = self.followers + self.trick.trumps.among(self.holding)
                return tuple(card for card in self.holding if card in allowed)
        return self.holding

    def actions(self) -> Iterator[Play]:
        buriable, surplus = self.buriable, self.surplus
        for card in self.cards:
            for buried in combinations(without(buriable, [card]), surplus):
                yield Play(card, buried)

    def check(self, play: Play) -> None:
        seat, surplus = self.trick.to_act, self.surplus
        if not self.trick.cards and play.card not in self.holding:
            raise IllegalError(Fault.LEAD_NOT_HELD, seat=seat, card=play.card)
        for card in (play.card, *play.buried):
            if card not in self.holding:
                raise IllegalError(Fault.CARD_NOT_HELD, seat=seat, card=card)
        if repeated := first_repeat((play.card, *play.buried)):
            raise IllegalError(Fault.CARD_REPEATED, card=repeated)
        if play.buried and not surplus:
            raise IllegalError(Fault.NOTHING_TO_BURY, seat=seat)
        if len(play.buried) != surplus:
            raise IllegalError(Fault.MUST_BURY, seat=seat, held=len(self.holding), count=surplus)
        if point_cards := without(play.buried, self.buriable):
            raise IllegalError(Fault.POINT_CARD_BURIED, card=point_cards[0])
        if play.card not in self.cards:
            options = self.trick.trumps.arrange(self.cards)
            fault = Fault.MUST_PLAY_TRUMP if self.duty is Duty.ONLY_TRUMPS else Fault.MUST_FOLLOW
            raise IllegalError(fault, seat=seat, card=play.card, options=options)
