"""What a finished hand keeps, so that lists and reviews never play it through again."""

from typing import TypedDict

from pedro_site.coach import review
from pedro_site.engine import Hand
from pedro_site.viewpoint import YOU
from pedro_site.wording.review import mistake, verdict


class Result(TypedDict):
    """Spelled as in `pedro replay --json`. A thrown-in hand has None for the contract."""

    bidder: str | None
    bid: int | None
    trump: str | None
    made: bool | None
    score: dict[str, int]
    totals: dict[str, int]
    winner: str | None


class KeptNote(TypedDict):
    """A decision that cost something."""

    move: int  # How many moves came before it.
    better: str  # As a record spells it.
    text: str


class KeptReview(TypedDict):
    """In words, so that it says the same whatever a later coach would think."""

    verdict: str
    notes: list[KeptNote]  # The costliest first.


def result_of(hand: Hand) -> Result:
    outcome, contract = hand.outcome, hand.contract
    assert outcome
    return {
        "bidder": contract.bidder if contract else None,
        "bid": contract.bid if contract else None,
        "trump": hand.trumps.suit if hand.trumps else None,
        "made": outcome.made,
        "score": {"NS": outcome.score.ns, "EW": outcome.score.ew},
        "totals": {"NS": outcome.totals.ns, "EW": outcome.totals.ew},
        "winner": outcome.winner,
    }


def review_of(hand: Hand, given_moves: int) -> KeptReview:
    found = review(hand, YOU, since=given_moves)
    return {
        "verdict": verdict(found),
        "notes": [
            {"move": each.index, "better": str(each.advice.action), "text": mistake(each)}
            for each in found.mistakes
        ],
    }
