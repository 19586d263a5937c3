"""A guess at how other people bid: to read their bids, and to finish a simulated auction."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import exp, log
from random import Random
from typing import NamedTuple

from pedro_site.engine import PASS, Bid, Card, Contract, Rank, Rules, Seat, Suit
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import PACK

# What each trump adds to the most that a player would bid, in tenths.
_TRUMP_WORTH = {Rank.ACE: 30, Rank.KING: 20, Rank.QUEEN: 14, Rank.JACK: 12, Rank.FIVE: 12}
_SMALL_TRUMP_WORTH = 9
_BASE, _BASE_WITH_DRAW = 1.7, 3.0
_DOUBT = 0.6  # How far players differ, as the scale of a logistic curve.
_MOST_SHOWN = 7.5  # Above the base. A higher bid than this says more of the bidder than the cards.
_SUITS = tuple(Suit)


class Liking(NamedTuple):
    """A holding's best suit, and about the most that its owner would bid."""

    limit: float
    suit: Suit


@lru_cache(maxsize=32)
def liking_under(rules: Rules) -> Callable[[Iterable[Card]], Liking]:
    def tenths(card: Card, suit: Suit) -> int:
        return _TRUMP_WORTH.get(card.rank, _SMALL_TRUMP_WORTH) if card in rules.trumps(suit) else 0

    # A byte for each suit, so that one sum values all four.
    worths = {card: int.from_bytes([tenths(card, suit) for suit in _SUITS]) for card in PACK}
    base = _base(rules)

    def liking(holding: Iterable[Card]) -> Liking:
        by_suit = sum(map(worths.__getitem__, holding)).to_bytes(len(_SUITS))
        return Liking(base + (best := max(by_suit)) / 10, _SUITS[by_suit.index(best)])

    return liking


def in_a_mood(liking: Liking, rng: Random) -> float:
    """The limit of a bolder or a more careful player with the same holding."""
    draw = 0.01 + 0.98 * rng.random()
    return liking.limit + _DOUBT * log(draw / (1 - draw))


class Turn(NamedTuple):
    """A later player's call: they make the lowest bid if it is within their limit."""

    level: int
    after_bid: Sequel
    after_pass: Sequel


Sequel = Turn | Contract | None


@lru_cache(maxsize=2048)
def sequel(auction: Auction, bid: Bid) -> Sequel:
    """Every way that the auction is likely to go on after this bid."""
    auction = auction.apply(bid)
    if auction.is_over:
        return auction.contract
    level = auction.legal_points.start
    bold = PASS if _has_no_reason_to_bid(auction) else Bid(level)
    return Turn(level, sequel(auction, bold), sequel(auction, bold if auction.forced_bid else PASS))


def likely_contract(rest: Sequel, limits: Sequence[float]) -> Contract | None:
    """Follow a sequel to its end, given the limits of those who have still to call."""
    later = iter(limits)
    while isinstance(rest, Turn):
        rest = rest.after_bid if next(later) >= rest.level else rest.after_pass
    return rest


class Call(NamedTuple):
    """A bid of `level`, or a pass when `level` would have been enough."""

    seat: Seat
    level: float
    is_pass: bool

    def odds(self, limit: float) -> float:
        """The likelihood of this call from a holding with this limit."""
        would_bid = 1 / (1 + exp((self.level - limit) / _DOUBT))
        return 1 - would_bid if self.is_pass else would_bid


def telling_calls(auction: Auction) -> Iterator[Call]:
    """The calls that say something about the caller's cards."""
    for count, (seat, bid) in enumerate(auction.by_seat):
        before = Auction(auction.rules, auction.dealer, auction.bids[:count])
        if bid.points is None and not _has_no_reason_to_bid(before):
            yield Call(seat, before.legal_points[0], is_pass=True)
        elif bid.points is not None and bid.points != before.forced_bid:
            yield Call(seat, min(bid.points, _base(auction.rules) + _MOST_SHOWN), is_pass=False)


def _has_no_reason_to_bid(auction: Auction) -> bool:
    return not auction.legal_points or auction.partner_has_the_bid


def _base(rules: Rules) -> float:
    return _BASE_WITH_DRAW if rules.has_draw else _BASE
