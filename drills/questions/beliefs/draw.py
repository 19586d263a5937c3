"""Wrong beliefs about the draw."""

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Suit
from pedro_site.engine.cards import Cards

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


class EveryDiscardIsReplaced(Belief):
    key, skill, area = "every-discard-is-replaced", skills.DRAW, Area.DRAW
    mix_up = _("Drawing a card for every discard.")
    only_under = {"draw": "six"}
    step = "draw/refill"

    def refill(self, kept: int) -> int:
        return self.rules.cards_dealt - kept


class AnyTrumpMayBeBuried(Belief):
    key, skill, area = "any-trump-may-be-buried", skills.BURYING, Area.DRAW
    mix_up = _("Burying a point card.")

    def buriable(self, suit: Suit, holding: Cards) -> Cards:
        return holding


class MayKeepPlainCards(Belief):
    key, skill, area = "may-keep-plain-cards", skills.DRAW, Area.DRAW
    mix_up = _("Keeping plain cards in the draw.")
    only_under = {"draw": "six"}

    def keeping(self) -> Keeping:
        return Keeping.ANYTHING


class MayKeepOnlyTrumps(Belief):
    key, skill, area = "may-keep-only-trumps", skills.DRAW, Area.DRAW
    mix_up = _("Thinking that every plain card has to go.")
    only_under = {"draw": "seven"}

    def keeping(self) -> Keeping:
        return Keeping.TRUMPS


class DiscardsAreGone(Belief):
    key, skill, area = "discards-are-gone", skills.ROBBING, Area.DRAW
    mix_up = _("Forgetting that the robber may take discards.")
    only_under = {"draw": "seven"}
    step = "draw/exchange"

    def robbing(self) -> Robbing:
        return Robbing.STOCK


BELIEFS = (
    DealerRobs,
    BidderRobs,
    EveryDiscardIsReplaced,
    AnyTrumpMayBeBuried,
    MayKeepPlainCards,
    MayKeepOnlyTrumps,
    DiscardsAreGone,
)
