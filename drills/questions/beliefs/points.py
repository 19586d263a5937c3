"""Wrong beliefs about what cards are worth, and who scores them."""

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Card, Rank, Suit
from pedro_site.engine.trumps import Role

from .. import skills
from ..reading import AboutPlainCards, Area, Belief, OtherTable


class LowToHolder(OtherTable):
    key, skill, area = "low-to-holder", skills.LOW, Area.LOW
    mix_up = _("Giving Low to whoever was dealt it.")
    switches = {"low": "dealt"}


class LowToCaptor(OtherTable):
    key, skill, area = "low-to-captor", skills.LOW, Area.LOW
    mix_up = _("Giving Low to whoever wins it in a trick.")
    switches = {"low": "captured"}


class KingsAndQueensScore(Belief):
    key, skill, area = "kings-and-queens-score", skills.COUNTING, Area.POINTS
    mix_up = _("Counting points for a king or queen.")

    def card_points(self, suit: Suit, card: Card) -> int:
        is_court = card.suit is suit and card.rank in (Rank.KING, Rank.QUEEN)
        return 1 if is_court else super().card_points(suit, card)


class HighMoves(Belief):
    key, skill, area = "high-moves", skills.OUT_OF_PLAY, Area.POINTS
    mix_up = _("Moving High to the king when the ace is out of play.")
    follows_from = (KingsAndQueensScore,)

    def stand_in(self, suit: Suit, role: Role) -> Card | None:
        return Card(Rank.KING, suit) if role is Role.HIGH else super().stand_in(suit, role)


class LowMoves(Belief):
    key, skill, area = "low-moves", skills.OUT_OF_PLAY, Area.LOW
    mix_up = _("Moving Low to the 3 when the 2 is out of play.")

    def stand_in(self, suit: Suit, role: Role) -> Card | None:
        return Card(Rank.THREE, suit) if role is Role.LOW else super().stand_in(suit, role)


class TheyGetTheRest(Belief):
    key, skill, area = "they-get-the-rest", skills.OUT_OF_PLAY, Area.POINTS
    mix_up = _("Giving them every point that you did not take.")

    def points_taken(self, counted: int, by_other_side: int) -> int:
        return self.rules.pack_points - by_other_side


class PlainAcesScore(AboutPlainCards):
    key, skill, area = "plain-aces-score", skills.COUNTING, Area.POINTS
    mix_up = _("Counting a point for a plain ace.")

    def card_points(self, suit: Suit, card: Card) -> int:
        return 1 if card.rank is Rank.ACE else super().card_points(suit, card)


class TenIsWorthTen(Belief):
    key, skill, area = "ten-is-worth-ten", skills.COUNTING, Area.POINTS
    mix_up = _("Counting the Ten as ten points.")

    def card_points(self, suit: Suit, card: Card) -> int:
        return 10 if card == Card(Rank.TEN, suit) else super().card_points(suit, card)


class OffPedroIsWorthLess(Belief):
    key, skill, area = "off-pedro-is-worth-less", skills.COUNTING, Area.POINTS
    mix_up = _("Counting the off-pedro as less than Pedro.")
    step = "points/count"

    def card_points(self, suit: Suit, card: Card) -> int:
        is_off_pedro = self.trumps(suit).role(card) is Role.OFF_PEDRO
        return 1 if is_off_pedro else super().card_points(suit, card)


class JackIsWorthOne(OtherTable):
    key, skill, area = "jack-is-worth-one", skills.JACK_WORTH, Area.POINTS
    mix_up = _("Counting the Jack as one point.")
    switches = {"jack": "1"}


BELIEFS = (
    LowToHolder,
    LowToCaptor,
    KingsAndQueensScore,
    HighMoves,
    LowMoves,
    TheyGetTheRest,
    PlainAcesScore,
    TenIsWorthTen,
    OffPedroIsWorthLess,
    JackIsWorthOne,
)
