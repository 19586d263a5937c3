"""Auctions and counts that could really happen, for generators to build on."""

from collections.abc import Callable
from functools import lru_cache

from pedro_site.engine import PASS, Bid, Contract, Rules, Tally
from pedro_site.engine.auction import Auction, winning_bids
from pedro_site.engine.points import possible_counts
from pedro_site.engine.seats import SEATS
from pedro_site.viewpoint import YOU

from .model import Brief

USUAL_HIGHEST_BID = 11
USUAL_MOST_TAKEN = 13


def bidding(brief: Brief, auction: Auction, turns: int) -> Auction:
    """The auction after this many more modest turns."""
    for _ in range(turns):
        lowest = auction.legal_points[0]
        bids = auction.forced_bid or (lowest < USUAL_HIGHEST_BID and brief.dice.chance(0.55))
        auction = auction.apply(Bid(lowest + brief.dice.between(0, 1)) if bids else PASS)
    return auction


def won_auction(brief: Brief) -> Auction:
    """A whole auction that someone has won."""
    auction = bidding(brief, Auction(brief.rules, brief.dice.pick(SEATS)), len(SEATS) - 1)
    if auction.highest:
        return bidding(brief, auction, 1)
    return auction.apply(Bid(auction.legal_points[0]))


def played_hand(brief: Brief, fits: Callable[[int, int], bool]) -> tuple[Contract, Tally]:
    """A contract and a count, where the bid and the makers' points satisfy `fits`."""
    dice = brief.dice
    bid, took, others_took = dice.pick(_results(brief.rules, fits))
    bidder = YOU if brief.level == 1 and dice.chance(0.5) else dice.pick(SEATS)
    return Contract(bidder, bid), Tally.of(bidder.side, took, others_took)


@lru_cache(maxsize=256)
def _results(rules: Rules, fits: Callable[[int, int], bool]) -> tuple[tuple[int, int, int], ...]:
    bids = range(winning_bids(rules, by_dealer=False)[0], USUAL_HIGHEST_BID + 1)
    return tuple(
        (bid, count.ns, count.ew)
        for bid in bids
        for count in possible_counts(rules)
        if fits(bid, count.ns) and count.ns + count.ew >= rules.pack_points - _most_missing(rules)
    )


def _most_missing(rules: Rules) -> int:
    """A robber leaves next to nothing out of play; without a draw a Pedro is often missing."""
    return 1 if rules.has_draw else 6


def made_with_more(bid: int, took: int) -> bool:
    return bid < took <= USUAL_MOST_TAKEN


def made_exactly(bid: int, took: int) -> bool:
    return took == bid


def fell_short(bid: int, took: int) -> bool:
    # At half the bid, the shortfall and the points taken would be the same number.
    return 1 < took < bid and took * 2 != bid


def any_result(bid: int, took: int) -> bool:
    return 1 < took < USUAL_MOST_TAKEN and abs(took - bid) <= 4
