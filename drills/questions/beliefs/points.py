"""Wrong beliefs about what cards are worth, and who scores them."""

from pedro_site.engine import Card, Rank, Rules, Suit
from pedro_site.engine.trumps import Role

from .base import Belief, OtherTable, Topic


class LowToHolder(OtherTable):
    key, topic = "low-to-holder", Topic.LOW
    switches = {"low": "dealt"}


class LowToCaptor(OtherTable):
    key, topic = "low-to-captor", Topic.LOW
    switches = {"low": "captured"}


class KingsAndQueensScore(Belief):
    key, topic = "kings-and-queens-score", Topic.POINTS

    def card_points(self, suit: Suit, card: Card) -> int:
        is_court = card.suit is suit and card.rank in (Rank.KING, Rank.QUEEN)
        return 1 if is_court else super().card_points(suit, card)


class AboutOutOfPlay(Belief):
    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return not rules.all_points_in_play


class HighMoves(AboutOutOfPlay):
    key, topic = "high-moves", Topic.POINTS
    follows_from = (KingsAndQueensScore,)

    def stand_in(self, suit: Suit, role: Role) -> Card | None:
        return Card(Rank.KING, suit) if role is Role.HIGH else super().stand_in(suit, role)


class LowMoves(AboutOutOfPlay):
    key, topic = "low-moves", Topic.LOW

    def stand_in(self, suit: Suit, role: Role) -> Card | None:
        return Card(Rank.THREE, suit) if role is Role.LOW else super().stand_in(suit, role)


class TheyGetTheRest(AboutOutOfPlay):
    key, topic = "they-get-the-rest", Topic.POINTS

    def points_taken(self, counted: int, by_other_side: int) -> int:
        return self.rules.pack_points - by_other_side


class PlainAcesScore(Belief):
    key, topic = "plain-aces-score", Topic.POINTS

    def card_points(self, suit: Suit, card: Card) -> int:
        return 1 if card.rank is Rank.ACE else super().card_points(suit, card)


class TenIsWorthTen(Belief):
    key, topic = "ten-is-worth-ten", Topic.POINTS

    def card_points(self, suit: Suit, card: Card) -> int:
        return 10 if card == Card(Rank.TEN, suit) else super().card_points(suit, card)


class OffPedroIsWorthLess(Belief):
    key, topic = "off-pedro-is-worth-less", Topic.POINTS

    def card_points(self, suit: Suit, card: Card) -> int:
        is_off_pedro = self.trumps(suit).role(card) is Role.OFF_PEDRO
        return 1 if is_off_pedro else super().card_points(suit, card)
