"""A guess at how other people bid: to read their bids, and to finish a simulated auction."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp, log
from random import Random
from typing import NamedTuple

from pedro_site.engine import PASS, Bid, Card, Rank, Rules, Suit
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import PACK

# What each trump adds to the most that a player would bid.
_TRUMP_WORTH = {Rank.ACE: 3.0, Rank.KING: 2.0, Rank.QUEEN: 1.4, Rank.JACK: 1.2, Rank.FIVE: 1.2}
_SMALL_TRUMP_WORTH = 0.9
_BASE, _BASE_WITH_DRAW = 2.2, 3.2
_DOUBT = 0.6  # How far players differ, as the scale of a logistic curve.


class Liking(NamedTuple):
    """A holding's best suit, and about the most that its owner would bid."""

    limit: float
    suit: Suit


def likings(rules: Rules, holding: Sequence[Card]) -> list[Liking]:
    base = _BASE_WITH_DRAW if rules.has_draw else _BASE
    return [
        Liking(sum(map(worth.__getitem__, holding), base), suit) for suit, worth in _worths(rules)
    ]


def in_a_mood(liking: Liking, rng: Random) -> float:
    """The limit of a bolder or a more careful player with the same holding."""
    draw = 0.01 + 0.98 * rng.random()
    return liking.limit + _DOUBT * log(draw / (1 - draw))


def likely_bid(auction: Auction, limit: float) -> Bid:
    if auction.forced_bid:
        return Bid(auction.forced_bid)
    if _has_no_reason_to_bid(auction) or limit < auction.legal_points[0]:
        return PASS
    return Bid(auction.legal_points[0])


def telling_bids(auction: Auction) -> Iterable[tuple[Auction, Bid]]:
    """The calls that say something about the caller's cards, each with the auction before it."""
    for count, bid in enumerate(auction.bids):
        before = Auction(auction.rules, auction.dealer, auction.bids[:count])
        is_routine = (
            _has_no_reason_to_bid(before) if bid == PASS else bid.points == before.forced_bid
        )
        if not is_routine:
            yield before, bid


def bid_odds(before: Auction, bid: Bid, limit: float) -> float:
    """The likelihood of this call from a holding with this limit."""
    level = before.legal_points[0] if bid.points is None else bid.points
    would_bid = 1 / (1 + exp((level - limit) / _DOUBT))
    return 1 - would_bid if bid.points is None else would_bid


def _has_no_reason_to_bid(auction: Auction) -> bool:
    highest = auction.highest
    return not auction.legal_points or bool(highest and highest.bidder.partner is auction.to_act)


@lru_cache(maxsize=32)
def _worths(rules: Rules) -> list[tuple[Suit, dict[Card, float]]]:
    def worth(card: Card, suit: Suit) -> float:
        return _TRUMP_WORTH.get(card.rank, _SMALL_TRUMP_WORTH) if card in rules.trumps(suit) else 0

    return [(suit, {card: worth(card, suit) for card in PACK}) for suit in Suit]
