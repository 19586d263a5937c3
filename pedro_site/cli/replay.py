"""`pedro replay`."""

import argparse
from typing import Any

from pedro_site.cli import record_files
from pedro_site.engine import Hand, Side, Tally
from pedro_site.wording.story import tell


def run(args: argparse.Namespace) -> int:
    return record_files.answer_each(args, result_of, tell)


def result_of(hand: Hand) -> dict[str, Any]:
    contract, outcome = hand.contract, hand.outcome
    result = {
        "bidder": contract and contract.bidder,
        "bid": contract and contract.bid,
        "trump": hand.trumps and hand.trumps.suit,
        "trick_winners": [trick.winner for trick in hand.tricks],
        "taken": outcome and _by_side(outcome.taken),
        "made": outcome and outcome.made,
        "score": outcome and _by_side(outcome.score),
        "totals": outcome and _by_side(outcome.totals),
        "winner": outcome and outcome.winner,
    }
    return result if outcome else result | {"to_act": hand.to_act}


def _by_side(tally: Tally) -> dict[str, int]:
    return {side: tally[side] for side in Side}
