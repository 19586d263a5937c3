"""Scoring a hand, and winning the game."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.score_the_hand import CountedHand
from drills.questions.kinds.who_wins_the_game import LateHand
from pedro_site.engine import Contract, Rules, Seat, Tally, score_hand
from pedro_site.engine.cards import card_codes, parse_cards
from pedro_site.engine.rules import Finish
from pedro_site.ui.table import PadLine, Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import sentences, side_label

from .. import examples
from ..steps import Lesson, Screen, Step, Task
from ..tasks import like_a_drill


def made(rules: Rules) -> Screen:
    task = _counted(rules, Contract(YOU, 8), ours="AH 10H 5H 5D", theirs="JH 2H")
    return Screen(_("Making the bid"), rule.making_the_bid(), task)


def exactly(rules: Rules) -> Screen:
    text = _("You do not have to beat your bid. Taking exactly that many points makes it.")
    task = _counted(rules, Contract(YOU, 7), ours="AH 10H 5H", theirs="JH 5D 2H")
    return Screen(_("Just enough"), text, task)


def being_set(rules: Rules) -> Screen:
    text = sentences(rule.being_set(rules), rule.other_side())
    task = _counted(rules, Contract(YOU, 9), ours="AH 5H", theirs="JH 10H 5D 2H")
    return Screen(_("Falling short"), text, task)


def set_shown(rules: Rules) -> Screen:
    contract = Contract(YOU, 9)
    outcome = score_hand(rules, contract, examples.count(rules, 6))
    pad = (
        PadLine(_("Bid"), contract.bid, ""),
        PadLine.of(_("Took"), outcome.taken),
        PadLine.of(_("Score"), outcome.score),
    )
    return replace(being_set(rules), shown=Table(pad=pad))


def other_side(rules: Rules) -> Screen:
    text = _("You score what you take even when they make their bid, so fight for every point.")
    task = _counted(rules, Contract(Seat.WEST, 7), ours="10H 2H", theirs="AH JH 5H 5D")
    return Screen(_("When they have the bid"), text, task)


def cinched(rules: Rules) -> Screen:
    every_point = card_codes(examples.usual_trumps(rules).point_cards)
    text = sentences(rule.cinching(), _("You do get to say so, loudly."))
    task = _counted(rules, Contract(YOU, 9), ours=every_point, theirs="")
    return Screen(_("Cinched it!"), text, task)


def doubled(rules: Rules) -> Screen:
    every_point = card_codes(examples.usual_trumps(rules).point_cards)
    task = _counted(rules, Contract(YOU, rules.max_bid), ours=every_point, theirs="")
    return Screen(_("All or nothing"), rule.switch_sentence(rules, "top-bid"), task)


def winning(rules: Rules) -> Screen:
    totals = Tally(rules.target - 4, rules.target - 15)
    text = sentences(
        _("Each hand's score is added to a running total, which can go below zero."),
        rule.target(rules),
    )
    return Screen(_("Winning the game"), text, _late_hand(rules, totals, Contract(YOU, 8), ours=9))


def bidder_goes_out(rules: Rules) -> Screen:
    totals = Tally(rules.target - rules.min_bid, rules.target - 1)
    task = _late_hand(rules, totals, Contract(YOU, 7), ours=7)
    return Screen(_("Bidder goes out"), rule.switch_sentence(rules, "finish"), task)


def both_reach(rules: Rules) -> Screen:
    # One short of where the bidder would go out.
    totals = Tally(rules.target - rules.min_bid - 1, rules.target - 1)
    task = _late_hand(rules, totals, Contract(YOU, 8), ours=8)
    return Screen(_("A close finish"), rule.close_finish(rules), task)


def must_bid(rules: Rules) -> Screen:
    totals = Tally(rules.target - 4, rules.target - 20)
    task = _late_hand(rules, totals, Contract(Seat.WEST, 7), ours=6)
    return Screen(_("Win on your own bid"), rule.close_finish(rules), task)


def _counted(rules: Rules, contract: Contract, ours: str, theirs: str) -> Task:
    """What is written down, given the point cards that each side scores."""
    trumps, won = examples.usual_trumps(rules), (parse_cards(ours), parse_cards(theirs))
    taken = Tally.of(US, *map(trumps.worth, won))
    labels = side_label(US), side_label(US.other)
    rows = tuple(
        Row(cards, label, fan=True) for cards, label in zip(won, labels, strict=True) if cards
    )
    return like_a_drill(rules, CountedHand(contract, taken), rows=rows)


def _late_hand(rules: Rules, totals: Tally, contract: Contract, ours: int) -> Task:
    """Who wins the game, if anyone, once the learner's side has taken so many points."""
    return like_a_drill(rules, LateHand(totals, contract, examples.count(rules, ours), True))


LESSON = Lesson(
    "scoring",
    gettext_lazy("Scoring"),
    gettext_lazy("Made, set, and winning the game"),
    (
        Step("made", made),
        Step("exactly", exactly),
        Step("other-side", other_side),
        Step("set", being_set, depends_on=("set",)),
        Step("cinched", cinched),
        Step(
            "doubled",
            doubled,
            ("top-bid",),
            lambda rules: rules.doubles(rules.max_bid),
            tonight_for="top-bid",
        ),
        Step("winning", winning, depends_on=("target", "finish=must-bid")),
        Step(
            "goes-out",
            bidder_goes_out,
            applies=lambda rules: rules.finish is Finish.GOES_OUT,
            tonight_for="finish",
        ),
        Step(
            "both-reach",
            both_reach,
            ("finish",),
            lambda rules: rules.finish is not Finish.MUST_BID,
            tonight_for="finish",
        ),
        Step(
            "must-bid",
            must_bid,
            ("finish",),
            lambda rules: rules.finish is Finish.MUST_BID,
            tonight_for="finish",
        ),
    ),
    recap=lambda rules: (rule.making_the_bid(), rule.being_set(rules), rule.other_side()),
    drill="score-the-hand",
)
