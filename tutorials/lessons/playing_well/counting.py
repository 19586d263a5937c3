"""Counting trumps, and using the count."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Card, Rules, Seat, View
from pedro_site.engine.cards import without
from pedro_site.ui.hand_table import table_at_turn
from pedro_site.wording.clues import trumps_gone
from pedro_site.wording.names import say, sentences

from ... import examples, situations
from ...advice_tasks import best_card
from ...steps import Lesson, Screen, Step
from ...tasks import choose_one


def _pedro_in_the_trick(rules: Rules) -> View:
    before = ("KH AH 3H 4H",) if rules.plays_only_trumps else ("AH 3H KH 4H", "9S AS 3S 4S")
    return situations.in_play(rules, Seat.WEST, "QH 8H 8C 6C QC 7S 3C", *before, "7H 5D")


def still_out(rules: Rules) -> Screen:
    view, trumps = _pedro_in_the_trick(rules), examples.usual_trumps(rules)
    unseen = without(trumps.ladder, view.played + view.holding)
    facts = {"all": len(trumps.ladder), "seen": len(trumps.ladder) - len(unseen)}
    return Screen(
        _("What is still out?"),
        sentences(
            _("There are %(all)d trumps. Take away each one that you see.") % facts,
            trumps_gone(view),
        ),
        choose_one(
            _("How many have you not seen?"),
            table_at_turn(view),
            {str(number): str(number) for number in range(5, 9)},
            right=str(len(unseen)),
            reason=say(_("You have seen %(seen)d. That leaves %(cards)s."), cards=unseen, **facts),
            fault=lambda answer: _(
                "Count those gone, your own, and those in this trick. The 5♦ is one of them."
            ),
        ),
    )


def top_trump(rules: Rules) -> Screen:
    view = _pedro_in_the_trick(rules)
    return Screen(
        _("Catch a Pedro"),
        sentences(
            _("With a Pedro in the trick, play a card that nothing still out can beat."),
            trumps_gone(view),
        ),
        best_card(
            view,
            _("Tap your best card"),
            right=(Card.parse("QH"),),
            reason=_("The ace and king have gone, so your Q♥ makes sure of East's 5♦."),
            fault=lambda card: _(
                "The J♥, 10♥ and 9♥ are still out, and West could win with any of them."
            ),
        ),
    )


LESSON = Lesson(
    "counting-trumps",
    gettext_lazy("Counting trumps"),
    gettext_lazy("Know what is still out, and which card is top"),
    (
        Step("still-out", still_out, depends_on=("off-jack",)),
        Step("top-trump", top_trump, ideas=(Idea.CATCH,)),
    ),
    recap=lambda rules: (
        _("Count the trumps as they fall, off-cards too."),
        _("Know which trump is now the highest one left."),
    ),
    drill="trumps-still-out",
)
