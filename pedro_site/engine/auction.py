"""One round of bids, from the dealer's left."""

from __future__ import annotations

from dataclasses import dataclass

from .actions import PASS, Bid
from .errors import Fault, IllegalError
from .rules import Rules
from .seats import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Contract:
    bidder: Seat
    bid: int


@dataclass(frozen=True, slots=True)
class Auction:
    rules: Rules
    dealer: Seat
    bids: tuple[Bid, ...] = ()

    @property
    def by_seat(self) -> tuple[tuple[Seat, Bid], ...]:
        return tuple(zip(self.dealer.left.clockwise, self.bids, strict=False))

    @property
    def is_over(self) -> bool:
        return len(self.bids) == len(SEATS)

    @property
    def to_act(self) -> Seat | None:
        return None if self.is_over else self.dealer.left.clockwise[len(self.bids)]

    @property
    def highest(self) -> Contract | None:
        """The best bid so far."""
        for seat, bid in reversed(self.by_seat):
            if bid.points is not None:
                return Contract(seat, bid.points)
        return None

    @property
    def partner_has_the_bid(self) -> bool:
        """The partner of the seat to act."""
        highest = self.highest
        return highest is not None and highest.bidder.partner is self.to_act

    @property
    def contract(self) -> Contract | None:
        return self.highest if self.is_over else None

    @property
    def forced_bid(self) -> int | None:
        """The least that the dealer must now bid, if they may not pass."""
        return self.rules.all_pass if self.bids == (PASS, PASS, PASS) else None

    @property
    def dealer_may_tie(self) -> bool:
        """Whether the seat to act is a dealer who may take the top bid by making it too."""
        is_top = self.highest is not None and self.highest.bid == self.rules.max_bid
        return self.rules.dealer_ties and is_top and self.to_act is self.dealer

    @property
    def legal_points(self) -> range:
        if self.is_over:
            return range(0)
        if highest := self.highest:
            return range(highest.bid + (not self.dealer_may_tie), self.rules.max_bid + 1)
        return range(self.forced_bid or self.rules.min_bid, self.rules.max_bid + 1)

    @property
    def legal_bids(self) -> tuple[Bid, ...]:
        numbers = tuple(Bid(points) for points in self.legal_points)
        return numbers if self.is_over or self.forced_bid else (PASS, *numbers)

    def apply(self, bid: Bid) -> Auction:
        if bid not in self.legal_bids:
            raise self._refusal(bid)
        return Auction(self.rules, self.dealer, (*self.bids, bid))

    def _refusal(self, bid: Bid) -> IllegalError:
        if self.is_over:
            return IllegalError(Fault.NOT_FOUR_BIDS, count=len(self.bids) + 1)
        points = bid.points or 0
        if self.forced_bid and points <= self.rules.max_bid:
            return IllegalError(Fault.DEALER_MUST_BID, seat=self.dealer, lowest=self.forced_bid)
        if self.highest and points <= self.rules.max_bid:
            return IllegalError(
                Fault.BID_NOT_HIGHER, seat=self.to_act, bid=points, highest=self.highest.bid
            )
        return out_of_range(
            points, range(self.forced_bid or self.rules.min_bid, self.rules.max_bid + 1)
        )


def out_of_range(bid: int, allowed: range) -> IllegalError:
    return IllegalError(Fault.BID_OUT_OF_RANGE, bid=bid, lowest=allowed[0], highest=allowed[-1])


def winning_bids(rules: Rules, by_dealer: bool | None = None) -> range:
    """The bids that can win an auction: for the dealer, for another seat, or for anyone."""
    if by_dealer is None:
        return max(winning_bids(rules, True), winning_bids(rules, False), key=len)
    passes = (PASS, PASS, PASS) if by_dealer else ()
    return Auction(rules, Seat.SOUTH, passes).legal_points
