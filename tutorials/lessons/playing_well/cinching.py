"""Keeping the other side's Pedros from winning a trick."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Card, Rules, Seat

from ... import situations
from ...advice_tasks import all_but, best_card
from ...steps import Lesson, Screen, Step

PLAIN_CARDS = "8C 6C QC 9S 7S 3C 10C"


def above_the_five(rules: Rules) -> Screen:
    return Screen(
        _("Cinch the trick"),
        _(
            "If an opponent plays after you, a low trick lets them win it with a Pedro. "
            "So *cinch* it: play a trump above the 5."
        ),
        best_card(
            situations.in_play(rules, Seat.NORTH, f"9H 4H {PLAIN_CARDS}", "3H 2H"),
            _("Tap your best card"),
            right=(Card.parse("9H"),),
            reason=_("Your 9♥ beats both Pedros, so West cannot bring one home."),
            fault=lambda card: _("The 4♥ is ahead for now, but West could beat it with a Pedro."),
        ),
    )


def already_cinched(rules: Rules) -> Screen:
    view = situations.in_play(rules, Seat.NORTH, f"AH 4H {PLAIN_CARDS}", "KH 3H")
    return Screen(
        _("Once is enough"),
        _(
            "To *cinch* a trick is to shut the Pedros out of winning it. "
            "If your partner has done that already, save your high trump for another."
        ),
        best_card(
            view,
            _("Tap a good card"),
            right=all_but(view, Card.parse("AH")),
            reason=_("Only your own ace beats North's K♥. Keep it to catch a Pedro later."),
            fault=lambda card: _("That spends your side's two best trumps on one trick."),
        ),
    )


LESSON = Lesson(
    "cinching",
    gettext_lazy("Cinching"),
    gettext_lazy("Stop their Pedros from getting home"),
    (
        Step(
            "above-the-five",
            above_the_five,
            applies=lambda rules: rules.must_follow,
            ideas=(Idea.CINCH,),
        ),
        Step("already-cinched", already_cinched),
    ),
    recap=lambda rules: (
        _("A trump above the 5 stops any Pedro from winning the trick."),
        _("If your partner has played one, save yours."),
    ),
    drill="what-would-you-play",
)
