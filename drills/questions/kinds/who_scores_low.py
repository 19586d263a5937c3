"""Given who held the 2 and what became of it: us, them or nobody."""

from collections.abc import Iterable
from dataclasses import dataclass

from pedro_site.engine import Card, Rank, Seat
from pedro_site.engine.cards import without
from pedro_site.engine.rules import Draw
from pedro_site.engine.seats import SEATS
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.ui.answers import Answer

from .. import skills
from ..beliefs import Topic, points
from ..dice import Dice
from ..model import Aim, Brief, Kind, Position, us_or_them
from ..pack import own_suit, plain_suits
from ..reading import Reading
from .which_card_wins import trick_around


class AboutLow(Position):
    topics = (Topic.LOW, Topic.TRUMPS)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return ("us", "them", "nobody")


@dataclass(frozen=True)
class LowPlayed(AboutLow):
    """`holder` held the 2 first. It is another seat's card only if the robber picked it up."""

    trick: Trick
    holder: Seat

    def answer(self, reading: Reading) -> Answer:
        captor = self.trick.seat_of(reading.winning_card(self.trick))
        side = reading.low_goes_to(self.trick.trumps.suit, captor, self.holder)
        return (us_or_them(side) if side else "nobody",)


@dataclass(frozen=True)
class LowDiscarded(AboutLow):
    trumps: Trumps
    holder: Seat

    def answer(self, reading: Reading) -> Answer:
        side = reading.low_goes_to(self.trumps.suit, None, self.holder)
        return (us_or_them(side) if side else "nobody",)


@dataclass(frozen=True)
class LowNeverHeld(AboutLow):
    """`seat` held the next trump up, and won a trick with it."""

    trumps: Trumps
    next_lowest: Card
    seat: Seat

    def answer(self, reading: Reading) -> Answer:
        seat = self.seat if reading.stand_in(self.trumps.suit, Role.LOW) else None
        side = reading.low_goes_to(self.trumps.suit, seat, seat)
        return (us_or_them(side) if side else "nobody",)


def _trick_with_low(brief: Brief) -> Trick:
    trumps, dice = brief.trumps, brief.dice
    low = trumps.card(Role.LOW)
    higher = without(trumps.ladder if brief.level > 1 else own_suit(trumps), [low])
    if dice.chance(0.3):
        return trick_around(brief, [low, *dice.some(higher, 3)], trumps.suit)
    cards = [low, *dice.some(higher, dice.between(0, brief.by_level(1, 2, 2)))]
    if brief.level > 1 and dice.chance(0.4):
        cards = [low, dice.pick(trumps.off_cards)]
    return trick_around(brief, cards, dice.pick(plain_suits(trumps)))


def _played(brief: Brief) -> LowPlayed:
    trick = _trick_with_low(brief)
    return LowPlayed(trick, trick.seat_of(brief.trumps.card(Role.LOW)))


def _captured_or_discarded(brief: Brief) -> AboutLow:
    if brief.rules.draw is Draw.SEVEN and brief.level > 1 and brief.dice.chance(0.4):
        if brief.level == 2:
            return LowDiscarded(brief.trumps, brief.dice.pick(SEATS))
        played = _played(brief)
        return LowPlayed(played.trick, brief.dice.pick(played.holder.clockwise[1:]))
    return _played(brief)


def _never_held(brief: Brief) -> LowNeverHeld:
    return LowNeverHeld(brief.trumps, Card(Rank.THREE, brief.trumps.suit), brief.dice.pick(SEATS))


KIND = Kind(
    "who-scores-low",
    (
        Aim("plain", skills.LOW, _played, 4),
        Aim(points.LowToHolder, skills.LOW, _captured_or_discarded, 4),
        Aim(points.LowToCaptor, skills.LOW, _captured_or_discarded, 4),
        Aim(points.LowMoves, skills.OUT_OF_PLAY, _never_held, 2),
    ),
)
