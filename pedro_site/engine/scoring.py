"""From a bid and the points taken to the line on the pad, and the end of the game."""

from dataclasses import dataclass
from enum import StrEnum, auto

from .auction import Contract, out_of_range, winning_bids
from .points import check_count
from .rules import Finish, Rules, SetCost
from .seats import ZERO, Seat, Side, Tally


class Ending(StrEnum):
    """Why the game is over, or is not."""

    PLAY_ON = auto()
    REACHED_TARGET = auto()
    BOTH_REACHED_MAKERS_WIN = auto()
    BOTH_REACHED_PLAY_ON = auto()
    BIDDER_GOES_OUT = auto()
    MADE_BID_AT_TARGET = auto()
    AT_TARGET_MUST_BID = auto()


@dataclass(frozen=True, slots=True)
class Outcome:
    """One line on the pad. A thrown-in hand has no `contract`, and `made` is None."""

    rules: Rules
    contract: Contract | None
    taken: Tally
    made: bool | None
    score: Tally
    totals: Tally
    winner: Side | None
    ending: Ending

    @property
    def cinched_by(self) -> Side | None:
        return next((side for side in Side if self.taken[side] == self.rules.pack_points), None)


def score_hand(
    rules: Rules,
    contract: Contract | None,
    taken: Tally = ZERO,
    totals: Tally = ZERO,
    *,
    dealer: Seat | None = None,
) -> Outcome:
    """Score a hand that began at `totals`. Name the `dealer` to check a forced bid exactly."""
    if contract is None:
        return Outcome(rules, None, ZERO, None, ZERO, totals, None, Ending.PLAY_ON)
    allowed = winning_bids(rules, None if dealer is None else contract.bidder is dealer)
    if contract.bid not in allowed:
        raise out_of_range(contract.bid, allowed)
    check_count(rules, taken)

    makers = contract.bidder.side
    made = taken[makers] >= contract.bid
    score = Tally.of(makers, makers_score(rules, contract.bid, taken[makers]), taken[makers.other])
    winner, ending = _ending(rules, makers, made, totals, totals + score)
    return Outcome(rules, contract, taken, made, score, totals + score, winner, ending)


def makers_score(rules: Rules, bid: int, took: int) -> int:
    if rules.doubles(bid):
        return 2 * bid if took >= bid else -2 * bid
    if took >= bid:
        return took
    return -bid if rules.set is SetCost.BID else -took


def is_over_at(rules: Rules, totals: Tally) -> bool:
    """Whether no hand can start at these totals, as the game must have ended."""
    there = sum(totals[side] >= rules.target for side in Side)
    return rules.finish is not Finish.MUST_BID and (
        there == 1 or (there == 2 and rules.finish is Finish.MAKERS)
    )


def bidder_goes_out(rules: Rules, totals: Tally) -> bool:
    """Whether a hand that starts at these totals is won by any makers who make their bid."""
    return rules.goes_out_from is not None and min(totals.ns, totals.ew) >= rules.goes_out_from


def points_to_go(rules: Rules, totals: Tally) -> Tally:
    return Tally(max(0, rules.target - totals.ns), max(0, rules.target - totals.ew))


def _ending(
    rules: Rules, makers: Side, made: bool, before: Tally, after: Tally
) -> tuple[Side | None, Ending]:
    if made and bidder_goes_out(rules, before):
        return makers, Ending.BIDDER_GOES_OUT
    match [side for side in Side if after[side] >= rules.target]:
        case []:
            return None, Ending.PLAY_ON
        case there if rules.finish is Finish.MUST_BID:
            if made and makers in there:
                return makers, Ending.MADE_BID_AT_TARGET
            return None, Ending.AT_TARGET_MUST_BID
        case [alone]:
            return alone, Ending.REACHED_TARGET
    if rules.finish is Finish.MAKERS:
        return makers, Ending.BOTH_REACHED_MAKERS_WIN
    return None, Ending.BOTH_REACHED_PLAY_ON
