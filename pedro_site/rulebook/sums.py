"""Hands for the examples. We choose the bid and the count, and the engine does the rest."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import Contract, Outcome, Rules, Tally, score_hand
from pedro_site.engine.rules import Finish
from pedro_site.engine.seats import ZERO
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.names import sentences
from pedro_site.wording.scoring import both_scores, why_game_ends_or_not

# More than any lowest bid, so a side that is this far from the target cannot yet "go out".
LAST_BID = 8
TOO_FAR = 2 * LAST_BID  # From the target, for that bid to get there.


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


def close_hand(rules: Rules, to_go: int, bid: int) -> tuple[Tally, Outcome]:
    """The totals before, with the other side one short, and the learner's bid made exactly."""
    before = Tally.of(US, rules.target - to_go, rules.target - 1)
    return before, our_hand(rules, bid, bid, before)


def scoring_sums(rules: Rules) -> list[Sum]:
    sweep = rules.max_bid if rules.doubles(rules.max_bid) else 10
    hands = our_hand(rules, 7, 9), failed_bid(rules), our_hand(rules, sweep, rules.pack_points)
    return [Sum(both_scores(outcome), outcome.score) for outcome in hands]


def finishing_sums(rules: Rules) -> list[Sum]:
    both_get_there = finishing_sum(rules, LAST_BID, LAST_BID)
    match rules.finish:
        case Finish.MAKERS:
            return [both_get_there]
        case Finish.GOES_OUT:
            return [finishing_sum(rules, rules.min_bid, rules.min_bid), both_get_there]
        case Finish.MUST_BID:
            return [both_get_there, finishing_sum(rules, TOO_FAR, LAST_BID)]


def finishing_sum(rules: Rules, to_go: int, bid: int) -> Sum:
    before, outcome = close_hand(rules, to_go, bid)
    facts = {"ours": before[US], "theirs": before[US.other], "bid": bid}
    story = _("Say you have %(ours)d to their %(theirs)d, bid %(bid)d and take %(bid)d.") % facts
    return Sum(sentences(story, why_game_ends_or_not(outcome)), outcome.totals)
