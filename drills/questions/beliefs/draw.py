"""Wrong beliefs about the draw."""

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Rules, Suit
from pedro_site.engine.cards import Cards
from pedro_site.engine.rules import Draw

from .. import skills
from ..reading import Area, Belief, Keeping, OtherTable, Robbing


class DealerRobs(OtherTable):
    key, skill, area = "dealer-robs", skills.ROBBER, Area.DRAW
    mix_up = _("Letting the dealer rob the stock.")
    switches = {"robs": "dealer"}


class BidderRobs(OtherTable):
    key, skill, area = "bidder-robs", skills.ROBBER, Area.DRAW
    mix_up = _("Letting the bidder rob the stock.")
    switches = {"robs": "bidder"}


class AboutDrawToSix(Belief):
    area = Area.DRAW

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return skills.draws_to_six(rules)


class EveryDiscardIsReplaced(AboutDrawToSix):
    key, skill = "every-discard-is-replaced", skills.DRAW
    mix_up = _("Drawing a card for every discard.")
    step = "draw/refill"

    def refill(self, kept: int) -> int:
        return self.rules.cards_dealt - kept


class AnyTrumpMayBeBuried(AboutDrawToSix):
    key, skill = "any-trump-may-be-buried", skills.BURYING
    mix_up = _("Burying a point card.")

    def buriable(self, suit: Suit, holding: Cards) -> Cards:
        return holding


class MayKeepPlainCards(AboutDrawToSix):
    key, skill = "may-keep-plain-cards", skills.DRAW
    mix_up = _("Keeping plain cards in the draw.")

    def keeping(self) -> Keeping:
        return Keeping.ANYTHING


class AboutDrawToSeven(Belief):
    area = Area.DRAW

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return rules.draw is Draw.SEVEN


class MayKeepOnlyTrumps(AboutDrawToSeven):
    key, skill = "may-keep-only-trumps", skills.DRAW
    mix_up = _("Thinking that every plain card has to go.")

    def keeping(self) -> Keeping:
        return Keeping.TRUMPS


class DiscardsAreGone(AboutDrawToSeven):
    key, skill = "discards-are-gone", skills.ROBBING
    mix_up = _("Forgetting that the robber may take discards.")
    step = "draw/exchange"

    def robbing(self) -> Robbing:
        return Robbing.STOCK
