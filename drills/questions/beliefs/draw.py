"""Wrong beliefs about the draw."""

from pedro_site.engine import Rules, Suit
from pedro_site.engine.cards import Cards
from pedro_site.engine.rules import Draw

from ..reading import Keeping, Robbing
from .base import Belief, OtherTable, Topic


class DealerRobs(OtherTable):
    key, topic = "dealer-robs", Topic.DRAW
    switches = {"robs": "dealer"}


class BidderRobs(OtherTable):
    key, topic = "bidder-robs", Topic.DRAW
    switches = {"robs": "bidder"}


class AboutDrawToSix(Belief):
    topic = Topic.DRAW

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return rules.draw is Draw.SIX


class EveryDiscardIsReplaced(AboutDrawToSix):
    key = "every-discard-is-replaced"

    def refill(self, kept: int) -> int:
        return self.rules.cards_dealt - kept


class AnyTrumpMayBeBuried(AboutDrawToSix):
    key = "any-trump-may-be-buried"

    def buriable(self, suit: Suit, holding: Cards) -> Cards:
        return holding


class MayKeepPlainCards(AboutDrawToSix):
    key = "may-keep-plain-cards"

    def keeping(self) -> Keeping:
        return Keeping.ANYTHING


class AboutDrawToSeven(Belief):
    topic = Topic.DRAW

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return rules.draw is Draw.SEVEN


class MayKeepOnlyTrumps(AboutDrawToSeven):
    key = "may-keep-only-trumps"

    def keeping(self) -> Keeping:
        return Keeping.TRUMPS


class DiscardsAreGone(AboutDrawToSeven):
    key = "discards-are-gone"

    def robbing(self) -> Robbing:
        return Robbing.STOCK
