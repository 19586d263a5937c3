"""The reminder card's rule of thumb for bidding, against simulation under many tables.

python -m benchmarks.bidding_tip [RULES...] [--turns N]
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean

from pedro_site.coach import beginner
from pedro_site.coach.choosing import compare
from pedro_site.engine import PASS, Bid, Deal, Hand, Rank, Rules, View
from pedro_site.engine.seats import SEATS
from pedro_site.wording.tips import bidder_gets_the_pick

from .coach import margin_of, mean_with_interval
from .lesson_advice import every_table

DEALS_FOR_A_TURN = 12


def tip_says_bid(view: View) -> bool:
    """`pedro_site.wording.tips.when_to_bid`, taken at its word."""
    rules, auction = view.rules, view.auction
    if auction.highest and not rules.must_follow:
        return False
    if rules.must_follow and bidder_gets_the_pick(rules):
        return not auction.partner_has_the_bid
    suits = [card.suit for card in view.holding]
    return any(card.rank is Rank.ACE and suits.count(card.suit) >= 4 for card in view.holding)


def gains(rules: Rules, says_bid: bool, turns: int) -> list[float]:
    """Points a hand that the lowest bid gains on a pass, at turns where the tip says this."""
    views = (view for view in _free_turns(rules) if tip_says_bid(view) == says_bid)
    return [_gain(view) for view in islice(views, turns)]


def _free_turns(rules: Rules) -> Iterator[View]:
    """Turns in auctions between beginners, at which a player may either pass or bid."""
    rng = Random(rules.code)
    while True:
        hand = Hand.start(Deal.shuffle(rules, rng.choice(SEATS), rng))
        *earlier, seat = hand.deal.dealer.left.clockwise[: rng.randint(1, len(SEATS))]
        for each in earlier:
            hand = hand.apply(beginner(hand.view(each)))
        if PASS in hand.auction.legal_bids and hand.auction.legal_points:
            yield hand.view(seat)


def _gain(view: View) -> float:
    _, bid = compare(view, PASS, [Bid(view.auction.legal_points[0])], DEALS_FOR_A_TURN)
    return -bid.loss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", type=Rules.parse)
    parser.add_argument("--turns", type=int, default=200)
    arguments = parser.parse_args()
    right = clearly_wrong = tables = 0
    for rules in arguments.rules or every_table():
        bid, passed = (gains(rules, says_bid, arguments.turns) for says_bid in (True, False))
        tables += 1
        right += fmean(bid) > 0 > fmean(passed)
        clearly_wrong += fmean(bid) < -margin_of(bid) or fmean(passed) > margin_of(passed)
        print(
            f"{rules}: bidding gains {mean_with_interval(bid)} where the tip says bid, "
            f"and {mean_with_interval(passed)} where it says pass",
            flush=True,
        )
    print(f"{tables} tables: both signs right at {right}, one clearly wrong at {clearly_wrong}.")


if __name__ == "__main__":
    main()
