"""What may you bid, what happens after passes, what a bid promises, and who leads."""

from collections.abc import Iterable
from dataclasses import dataclass

from pedro_site.engine import PASS, Contract, Seat, Tally
from pedro_site.engine.auction import Auction
from pedro_site.engine.rules import GAMES, SWITCHES
from pedro_site.engine.seats import SEATS
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer
from pedro_site.viewpoint import YOU

from .. import skills
from ..beliefs import Topic
from ..beliefs import auction as beliefs
from ..dice import Dice
from ..hands import any_result, bidding, played_hand, won_auction
from ..model import Aim, Brief, Kind, Position
from ..options import OPTIONS
from ..reading import Reading


@dataclass(frozen=True)
class YourBid(Position):
    topics = (Topic.AUCTION,)
    auction: Auction

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.lowest_bid(self.auction)),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        lowest = self.auction.legal_points[0]
        first = min(lowest - dice.between(1, OPTIONS - 2), self.auction.legal_points.stop - OPTIONS)
        return tuple(map(str, range(first, first + OPTIONS)))


@dataclass(frozen=True)
class ThreePasses(Position):
    topics = (Topic.AUCTION,)
    auction: Auction

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.forced_bid(self.auction) or "redeal"),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return tuple(SWITCHES["all-pass"])


@dataclass(frozen=True)
class AfterTheAuction(Position):
    """A question whose answer is a seat."""

    auction: Auction
    trumps: Trumps

    @property
    def bidder(self) -> Seat:
        assert self.auction.contract
        return self.auction.contract.bidder

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return SEATS


class FirstLead(AfterTheAuction):
    topics = (Topic.AUCTION,)

    def answer(self, reading: Reading) -> Answer:
        return (reading.first_leader(self.auction.dealer, self.bidder),)


@dataclass(frozen=True)
class TricksToCome(Position):
    """Asked where nobody draws, for someone who is used to a table that does."""

    auction: Auction
    trumps: Trumps

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.rules.trick_count),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return tuple(map(str, sorted(game.trick_count for game in GAMES.values())))


@dataclass(frozen=True)
class MadeOrSet(Position):
    topics = (Topic.AUCTION, Topic.SCORE)
    contract: Contract
    taken: Tally
    tricks_won: Tally

    def answer(self, reading: Reading) -> Answer:
        tricks = self.tricks_won[self.contract.bidder.side]
        return ("made" if reading.makes_bid(self.contract, self.taken, tricks) else "set",)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return ("made", "set")


def _after_other_bids(brief: Brief) -> YourBid:
    turns = brief.dice.between(1, brief.by_level(2, 3, 3))
    dealer = YOU.clockwise[-1 - turns]
    auction = bidding(brief, Auction(brief.rules, dealer), turns)
    return YourBid(auction) if auction.highest else _opening(brief)


def _opening(brief: Brief) -> YourBid:
    passes = brief.dice.between(0, 2)
    return YourBid(Auction(brief.rules, YOU.clockwise[-1 - passes], (PASS,) * passes))


def _three_passes(brief: Brief) -> ThreePasses:
    return ThreePasses(Auction(brief.rules, brief.dice.pick(SEATS), (PASS,) * 3))


def _first_lead(brief: Brief) -> FirstLead:
    return FirstLead(won_auction(brief), brief.trumps)


def _tricks_to_come(brief: Brief) -> TricksToCome:
    return TricksToCome(won_auction(brief), brief.trumps)


def _made_or_set(brief: Brief) -> MadeOrSet:
    contract, taken = played_hand(brief, any_result)
    # Two tricks have room for every point card, so any count fits.
    won = brief.dice.between(2, brief.rules.trick_count - 2)
    tricks = Tally.of(contract.bidder.side, won, brief.rules.trick_count - won)
    return MadeOrSet(contract, taken, tricks)


KIND = Kind(
    "auction",
    (
        Aim(beliefs.BidsCountTricks, skills.BID_MEANING, _made_or_set),
        Aim("plain", skills.BID_MEANING, _made_or_set, 2),
        Aim("opening", skills.OPENING_BID, _opening),
        Aim(beliefs.MayEqualABid, skills.HIGHER_BID, _after_other_bids, 3),
        Aim(beliefs.DealerIsStuck, skills.ALL_PASS, _three_passes),
        Aim(beliefs.DealerMayPass, skills.ALL_PASS, _three_passes),
        Aim(beliefs.BidderLeads, skills.FIRST_LEAD, _first_lead, 2),
        Aim(beliefs.DealersLeftLeads, skills.FIRST_LEAD, _first_lead, 2),
        Aim("decoy", skills.FIRST_LEAD, _first_lead),
        Aim("tricks", skills.NO_DRAW, _tricks_to_come),
    ),
)
