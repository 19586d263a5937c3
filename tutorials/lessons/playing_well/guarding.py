"""Keeping cards back: a guard for a Pedro, and a winner for a trick with points."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Rules, Seat
from pedro_site.engine.cards import parse_cards

from ... import situations
from ...advice_tasks import best_card, best_of_two
from ...situations import PLAIN_CARDS
from ...steps import Lesson, Screen, Step


def keep_a_guard(rules: Rules) -> Screen:
    holding = f"5H 6H 4H {PLAIN_CARDS}"
    if rules.plays_only_trumps:
        view = situations.in_play(rules, Seat.WEST, holding, "AH 3H 7H")
        right, wrong = parse_cards("4H 5H")
        reason = _("One guard goes now. The other can save your Pedro from the next trump lead.")
        fault = _("That gives your Pedro to West's ace.")
    else:
        view = situations.in_play(rules, Seat.WEST, holding, "AH 3H 7H 8H", "KS 3S 9H")
        right, wrong = parse_cards("8C 4H")
        reason = _("You cannot beat East's 9♥. Keep both guards for their next trump leads.")
        fault = _("That wins nothing, and leaves your Pedro with one guard.")
    return Screen(
        _("Keep a guard"),
        _("A small trump guards your *Pedro*: when they lead trumps, you play it instead."),
        best_of_two(view, right, wrong, reason=reason, fault=fault),
    )


def duck(rules: Rules) -> Screen:
    view = situations.in_play(rules, Seat.WEST, f"AH 4H 3H {PLAIN_CARDS}", "8H 7H 6H")
    return Screen(
        _("Duck an empty trick"),
        _("Tricks score nothing. Only *point cards* do. To duck is to let a trick go on purpose."),
        best_card(
            view,
            _("Tap a good card"),
            among=() if rules.must_follow else parse_cards("AH 4H 3H"),
            right=parse_cards("4H 3H"),
            reason=_("This trick has no points. Your A♥ will win later, perhaps with a Pedro."),
            fault=lambda card: _("Your ace catches nothing here, and both Pedros are still out."),
        ),
    )


LESSON = Lesson(
    "guarding",
    gettext_lazy("Guarding and ducking"),
    gettext_lazy("Which cards to keep back, and what for"),
    (
        Step(
            "keep-a-guard",
            keep_a_guard,
            applies=lambda rules: rules.must_follow,
            ideas=(Idea.GUARD,),
        ),
        Step("duck", duck, ideas=(Idea.DUCK,)),
    ),
    recap=lambda rules: (
        *((_("Keep a small trump as a guard for your Pedro."),) if rules.must_follow else ()),
        _("Duck a trick with no points, and keep your winner for one that has some."),
    ),
    drill="what-would-you-play",
)
