"""Hands for the examples. We choose the bid and the count, and the engine does the rest."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import Contract, Outcome, Rules, Tally, score_hand
from pedro_site.engine.seats import ZERO
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.names import sentences
from pedro_site.wording.scoring import both_scores, why_game_ends_or_not

# More than any lowest bid, so a side that is this far from the target cannot yet "go out".
LAST_BID = 8


class Sum(NamedTuple):
    """A line on the pad, and why it reads so."""

    text: str
    numbers: Tally


def our_hand(rules: Rules, bid: int, taken: int, totals: Tally = ZERO) -> Outcome:
    """The learner bid, and the other side took the rest of the pack."""
    count = Tally.of(US, taken, rules.pack_points - taken)
    return score_hand(rules, Contract(YOU, bid), count, totals)


def failed_bid(rules: Rules) -> Outcome:
    return our_hand(rules, bid=9, taken=6)


def near_the_target(rules: Rules, ours_to_go: int) -> Tally:
    return Tally.of(US, rules.target - ours_to_go, rules.target - 1)


def scoring_sums(rules: Rules) -> list[Sum]:
    hands = our_hand(rules, 7, 9), failed_bid(rules), our_hand(rules, 10, rules.pack_points)
    return [Sum(both_scores(outcome), outcome.score) for outcome in hands]


def finishing_sums(rules: Rules) -> list[Sum]:
    bids = [LAST_BID] if rules.goes_out_from is None else [rules.min_bid, LAST_BID]
    return [_finishing_sum(rules, bid) for bid in bids]


def _finishing_sum(rules: Rules, bid: int) -> Sum:
    before = near_the_target(rules, bid)
    outcome = our_hand(rules, bid, bid, before)
    facts = {"ours": before[US], "theirs": before[US.other], "bid": bid}
    story = _("You have %(ours)d to their %(theirs)d. You bid %(bid)d and take %(bid)d.") % facts
    return Sum(sentences(story, why_game_ends_or_not(outcome)), outcome.totals)
