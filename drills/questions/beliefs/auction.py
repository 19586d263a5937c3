"""Wrong beliefs about bids, and about who leads."""

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Contract, Tally
from pedro_site.engine.auction import Auction

from .. import skills
from ..reading import Area, Belief, OtherTable


class BidsCountTricks(Belief):
    key, skill, area = "bids-count-tricks", skills.BID_MEANING, Area.AUCTION
    mix_up = _("Counting a bid in tricks.")

    def makes_bid(self, contract: Contract, taken: Tally, tricks_won: int) -> bool:
        return tricks_won >= contract.bid


class MayEqualABid(Belief):
    key, skill, area = "may-equal-a-bid", skills.HIGHER_BID, Area.AUCTION
    mix_up = _("Matching a bid instead of beating it.")

    def lowest_bid(self, auction: Auction) -> int:
        return auction.highest.bid if auction.highest else super().lowest_bid(auction)

    def may_tie(self, auction: Auction) -> bool:
        return True


class DealerIsStuck(Belief):
    key, skill, area = "dealer-is-stuck", skills.ALL_PASS, Area.AUCTION
    mix_up = _("Forcing the dealer to bid.")
    only_under = {"all-pass": "redeal"}

    def forced_bid(self, auction: Auction) -> int | None:
        return self.rules.min_bid


class DealerMayPass(OtherTable):
    key, skill, area = "dealer-may-pass", skills.ALL_PASS, Area.AUCTION
    mix_up = _("Letting the dealer pass after three passes.")
    switches = {"all-pass": "redeal"}


class BidderLeads(OtherTable):
    key, skill, area = "bidder-leads", skills.FIRST_LEAD, Area.AUCTION
    mix_up = _("Giving the first lead to the bidder.")
    switches = {"lead": "bidder"}


class DealersLeftLeads(OtherTable):
    key, skill, area = "dealers-left-leads", skills.FIRST_LEAD, Area.AUCTION
    mix_up = _("Giving the first lead to the dealer's left.")
    switches = {"lead": "left"}


class DealerMayTie(OtherTable):
    key, skill, area = "dealer-may-tie", skills.DEALER_TIES, Area.AUCTION
    mix_up = _("Letting the dealer match the top bid.")
    follows_from = (MayEqualABid,)
    switches = {"dealer-ties": "yes"}


class DealerMayNotTie(OtherTable):
    key, skill, area = "dealer-may-not-tie", skills.DEALER_TIES, Area.AUCTION
    mix_up = _("Forgetting that the dealer may match the top bid.")
    switches = {"dealer-ties": "no"}


BELIEFS = (
    BidsCountTricks,
    MayEqualABid,
    DealerIsStuck,
    DealerMayPass,
    BidderLeads,
    DealersLeftLeads,
    DealerMayTie,
    DealerMayNotTie,
)
