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
    return Screen(
        _("Making the bid"),
        rule.making_the_bid(),
        _counted(rules, Contract(YOU, 8), ours="AH 10H 5H 5D", theirs="JH 2H"),
    )


def exactly(rules: Rules) -> Screen:
    return Screen(
        _("Just enough"),
        _("You do not have to beat your bid. Taking exactly that many points makes it."),
        _counted(rules, Contract(YOU, 7), ours="AH 10H 5H", theirs="JH 5D 2H"),
    )


def being_set(rules: Rules) -> Screen:
    return Screen(
        _("Falling short"),
        sentences(rule.being_set(rules), rule.other_side()),
        _counted(rules, Contract(YOU, 9), ours="AH 5H", theirs="JH 10H 5D 2H"),
    )


def set_shown(rules: Rules) -> Screen:
    outcome = score_hand(rules, Contract(YOU, 9), examples.count(rules, 6))
    assert outcome.contract
    pad = (
        PadLine(_("Bid"), outcome.contract.bid, ""),
        PadLine.of(_("Took"), outcome.taken),
        PadLine.of(_("Score"), outcome.score),
    )
    return replace(being_set(rules), shown=Table(pad=pad))


def other_side(rules: Rules) -> Screen:
    return Screen(
        _("When they have the bid"),
        _("You score what you take even when they make their bid, so fight for every point."),
        _counted(rules, Contract(Seat.WEST, 7), ours="10H 2H", theirs="AH JH 5H 5D"),
    )


def cinched(rules: Rules) -> Screen:
    every_point = card_codes(examples.usual_trumps(rules).point_cards)
    return Screen(
        _("Cinched it!"),
        sentences(rule.cinching(), _("You do get to say so, loudly.")),
        _counted(rules, Contract(YOU, 9), ours=every_point, theirs=""),
    )


def doubled(rules: Rules) -> Screen:
    every_point = card_codes(examples.usual_trumps(rules).point_cards)
    return Screen(
        _("All or nothing"),
        rule.switch_sentence(rules, "top-bid"),
        _counted(rules, Contract(YOU, rules.max_bid), ours=every_point, theirs=""),
    )


def winning(rules: Rules) -> Screen:
    totals = Tally(rules.target - 4, rules.target - 15)
    return Screen(
        _("Winning the game"),
        sentences(
            _("Each hand's score is added to a running total, which can go below zero."),
            rule.target(rules),
        ),
        like_a_drill(rules, LateHand(totals, Contract(YOU, 8), examples.count(rules, 9), True)),
    )


def bidder_goes_out(rules: Rules) -> Screen:
    totals = Tally(rules.target - rules.min_bid, rules.target - 1)
    return Screen(
        _("Bidder goes out"),
        rule.bidder_goes_out(rules),
        like_a_drill(rules, LateHand(totals, Contract(YOU, 7), examples.count(rules, 7), True)),
    )


def both_reach(rules: Rules) -> Screen:
    # One short of where the bidder would go out.
    totals = Tally(rules.target - rules.min_bid - 1, rules.target - 1)
    return Screen(
        _("A close finish"),
        rule.close_finish(rules),
        like_a_drill(rules, LateHand(totals, Contract(YOU, 8), examples.count(rules, 8), True)),
    )


def must_bid(rules: Rules) -> Screen:
    totals = Tally(rules.target - 4, rules.target - 20)
    return Screen(
        _("Win on your own bid"),
        rule.close_finish(rules),
        like_a_drill(
            rules, LateHand(totals, Contract(Seat.WEST, 7), examples.count(rules, 6), True)
        ),
    )


def _counted(rules: Rules, contract: Contract, ours: str, theirs: str) -> Task:
    """What is written down, given the point cards that each side scores."""
    trumps, won = examples.usual_trumps(rules), (parse_cards(ours), parse_cards(theirs))
    taken = Tally.of(US, *map(trumps.worth, won))
    labels = side_label(US), side_label(US.other)
    rows = tuple(
        Row(cards, label, fan=True) for cards, label in zip(won, labels, strict=True) if cards
    )
    return like_a_drill(rules, CountedHand(contract, taken), rows=rows)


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
        Step("doubled", doubled, ("top-bid",), lambda rules: rules.doubles(rules.max_bid)),
        Step("winning", winning, depends_on=("target", "finish=must-bid")),
        Step("goes-out", bidder_goes_out, applies=lambda rules: rules.finish is Finish.GOES_OUT),
        Step(
            "both-reach", both_reach, ("finish",), lambda rules: rules.finish is not Finish.MUST_BID
        ),
        Step("must-bid", must_bid, ("finish",), lambda rules: rules.finish is Finish.MUST_BID),
    ),
    recap=lambda rules: (rule.making_the_bid(), rule.being_set(rules), rule.other_side()),
    drill="score-the-hand",
)
