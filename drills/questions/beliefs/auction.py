"""Wrong beliefs about bids, and about who leads."""

from pedro_site.engine import Contract, Rules, Tally
from pedro_site.engine.auction import Auction

from .base import Belief, OtherTable, Topic


class BidsCountTricks(Belief):
    key, topic = "bids-count-tricks", Topic.AUCTION

    def makes_bid(self, contract: Contract, taken: Tally, tricks_won: int) -> bool:
        return tricks_won >= contract.bid


class MayEqualABid(Belief):
    key, topic = "may-equal-a-bid", Topic.AUCTION

    def lowest_bid(self, auction: Auction) -> int:
        return auction.highest.bid if auction.highest else super().lowest_bid(auction)


class DealerIsStuck(Belief):
    key, topic = "dealer-is-stuck", Topic.AUCTION

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return rules.all_pass is None

    def forced_bid(self, auction: Auction) -> int | None:
        return self.rules.min_bid


class DealerMayPass(OtherTable):
    key, topic = "dealer-may-pass", Topic.AUCTION
    switches = {"all-pass": "redeal"}


class BidderLeads(OtherTable):
    key, topic = "bidder-leads", Topic.AUCTION
    switches = {"lead": "bidder"}


class DealersLeftLeads(OtherTable):
    key, topic = "dealers-left-leads", Topic.AUCTION
    switches = {"lead": "left"}
