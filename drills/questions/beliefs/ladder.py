"""Wrong beliefs about which cards are trumps, and how they rank."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import ClassVar

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Card, Rank, Suit
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.trumps import Role, Trumps

from .. import skills
from ..reading import Area, Belief


@dataclass(frozen=True)
class Misread(Trumps):
    """Trumps with a wrong ladder, which the engine's own tricks then play by."""

    believed: Cards

    @cached_property
    def ladder(self) -> Cards:
        return self.believed


class WrongLadder(Belief):
    def trumps(self, suit: Suit) -> Trumps:
        return self._misread(super().trumps(suit))

    @classmethod
    @cache
    def _misread(cls, trumps: Trumps) -> Trumps:
        return Misread(trumps.suit, trumps.off_jack, trumps.jack_points, cls.ladder(trumps))

    @classmethod
    def ladder(cls, trumps: Trumps) -> Cards:
        raise NotImplementedError


class Misranked(WrongLadder):
    area = Area.RANK
    moves: ClassVar[tuple[Role, ...]]
    above: ClassVar[Rank | None]
    """Those point cards go just above this card of trump's suit, or else to the bottom."""

    @classmethod
    def ladder(cls, trumps: Trumps) -> Cards:
        cards = trumps.among(map(trumps.card, cls.moves))
        rest = without(trumps.ladder, cards)
        place = rest.index(Card(cls.above, trumps.suit)) if cls.above else len(rest)
        return rest[:place] + cards + rest[place:]


def _widened(trumps: Trumps, cards: list[Card]) -> Cards:
    """The ladder with more cards on it, each just below the trumps of its rank."""
    every = trumps.ladder + without(cards, trumps.ladder)
    return tuple(sorted(every, key=lambda card: -card.rank))


class OffPedroIsPlain(WrongLadder):
    key, skill, area = "off-pedro-is-plain", skills.OFF_PEDRO, Area.TRUMPS
    mix_up = _("Leaving the off-pedro in its printed suit.")

    @classmethod
    def ladder(cls, trumps: Trumps) -> Cards:
        return without(trumps.ladder, [trumps.card(Role.OFF_PEDRO)])


class OffJackIsPlain(WrongLadder):
    key, skill, area = "off-jack-is-plain", skills.OTHER_JACK, Area.TRUMPS
    mix_up = _("Leaving the off-jack in its printed suit.")
    only_under = {"off-jack": "yes"}

    @classmethod
    def ladder(cls, trumps: Trumps) -> Cards:
        return without(trumps.ladder, [trumps.card(Role.OFF_JACK)])


class NoOffCards(WrongLadder):
    """Two beliefs at once, as in anyone who has never heard of the off-cards."""

    parts = (OffPedroIsPlain, OffJackIsPlain)

    @classmethod
    def ladder(cls, trumps: Trumps) -> Cards:
        return without(trumps.ladder, trumps.off_cards)


class AnyFiveOrJack(WrongLadder):
    key, skill, area = "any-five-or-jack", skills.LOOK_ALIKES, Area.TRUMPS
    mix_up = _("Taking any 5 or jack for a trump.")

    @classmethod
    def ladder(cls, trumps: Trumps) -> Cards:
        ranks = (Rank.JACK, Rank.FIVE)
        return _widened(trumps, [Card(rank, suit) for rank in ranks for suit in Suit])


class WholeColor(WrongLadder):
    key, skill, area = "whole-colour", skills.LOOK_ALIKES, Area.TRUMPS
    mix_up = _("Taking every card of trump's color for a trump.")

    @classmethod
    def ladder(cls, trumps: Trumps) -> Cards:
        return _widened(trumps, [Card(rank, trumps.suit.same_color) for rank in Rank])


class OtherJackIsTrump(Belief):
    key, skill, area = "other-jack-is-trump", skills.OTHER_JACK, Area.TRUMPS
    mix_up = _("Taking the other jack for a trump.")
    follows_from = (AnyFiveOrJack, WholeColor)
    only_under = {"off-jack": "no"}

    def trumps(self, suit: Suit) -> Trumps:
        return replace(super().trumps(suit), off_jack=True)


class JacksOnTop(Misranked):
    key, skill = "jacks-on-top", skills.JACK_RANK
    mix_up = _("Ranking jacks highest, as in euchre.")
    moves, above = (Role.JACK, Role.OFF_JACK), Rank.ACE


class OffJackAboveJack(Misranked):
    key, skill = "off-jack-above-jack", skills.JACK_RANK
    mix_up = _("Ranking the off-jack above the Jack.")
    only_under = {"off-jack": "yes"}
    step = "trumps/other-jack"
    moves, above = (Role.OFF_JACK,), Rank.JACK


class OffJackBelowTen(Misranked):
    key, skill = "off-jack-below-ten", skills.JACK_RANK
    mix_up = _("Ranking the off-jack below the 10.")
    only_under = {"off-jack": "yes"}
    step = "trumps/other-jack"
    follows_from = (OffJackIsPlain,)
    moves, above = (Role.OFF_JACK,), Rank.NINE


class PedroBeatsSix(Misranked):
    key, skill = "pedro-beats-six", skills.PEDRO_RANK
    mix_up = _("Ranking a Pedro by what it is worth.")
    moves, above = (Role.PEDRO, Role.OFF_PEDRO), Rank.SIX


class OffPedroAbovePedro(Misranked):
    key, skill = "off-pedro-above-pedro", skills.PEDRO_RANK
    mix_up = _("Ranking the off-pedro above Pedro.")
    moves, above = (Role.OFF_PEDRO,), Rank.FIVE


class OffPedroIsLowest(Misranked):
    key, skill = "off-pedro-is-lowest", skills.PEDRO_RANK
    mix_up = _("Ranking the off-pedro as the lowest trump.")
    follows_from = (OffPedroIsPlain,)
    moves, above = (Role.OFF_PEDRO,), None


@cache
def disputed_cards(true: Trumps, believed: Trumps) -> Cards:
    """The cards that are trumps on one ladder and not on the other."""
    return without(true.ladder, believed.ladder) + without(believed.ladder, true.ladder)


@cache
def disputed_pairs(true: Trumps, believed: Trumps) -> tuple[Cards, ...]:
    """Each higher and lower trump that the believed ladder has the other way round."""
    return tuple(
        (higher, lower)
        for place, higher in enumerate(true.ladder)
        for lower in true.ladder[place + 1 :]
        if believed.power(lower) > believed.power(higher)
    )


BELIEFS = (
    OffPedroIsPlain,
    OffJackIsPlain,
    AnyFiveOrJack,
    WholeColor,
    OtherJackIsTrump,
    JacksOnTop,
    OffJackAboveJack,
    OffJackBelowTen,
    PedroBeatsSix,
    OffPedroAbovePedro,
    OffPedroIsLowest,
)
