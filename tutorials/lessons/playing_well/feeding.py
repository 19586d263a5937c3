"""Getting a Pedro home."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Rules, Seat
from pedro_site.engine.cards import parse_cards

from ... import situations
from ...advice_tasks import all_but, best_card, with_pedros
from ...steps import Lesson, Screen, Step

PEDROS = parse_cards("5H 5D")


def sure_winner(rules: Rules) -> Screen:
    before = ("3H AH 4H 6H",) if rules.plays_only_trumps else ("AH 3H 4H 6H", "9S AS 3S 4S")
    holding = with_pedros(rules, "5H 9H 8C 6C 3C")
    return Screen(
        _("Feed your partner"),
        _(
            "When your *partner* is sure to win the trick, give it your points. "
            "The A♥ went in an earlier trick."
        ),
        best_card(
            situations.in_play(rules, Seat.WEST, holding, *before, "KH 7H"),
            _("Tap your best card"),
            right=PEDROS,
            reason=_("With the ace gone, North's K♥ is the top trump. A Pedro is safe on it."),
            fault=lambda card: _("That leaves a Pedro to be caught later."),
        ),
    )


def unsure_winner(rules: Rules) -> Screen:
    view = situations.in_play(rules, Seat.NORTH, "5H 4H 8C 6C QC 9S 7S 3C 10C", "9H 3H")
    return Screen(
        _("Winning is not yet won"),
        _("Before you feed your partner, look at who plays after you, and what they might hold."),
        best_card(
            view,
            _("Tap a good card"),
            right=all_but(view, PEDROS[0]),
            reason=_("North's 9♥ may well be beaten, so keep your Pedro for a safer trick."),
            fault=lambda card: _("West is still to play, and any higher trump would take it."),
        ),
    )


def last_to_play(rules: Rules) -> Screen:
    if rules.plays_only_trumps:
        view = situations.in_play(rules, Seat.WEST, "5D 9H 8C 6C QC 9C", "3H 2H 4H")
    else:
        view = situations.in_play(rules, Seat.WEST, "5D 3H 8C 6C QC 9C 3C", "AS 4S 9S")
    return Screen(
        _("Bring a point card home"),
        _(
            "Playing last, you know who wins. If a Pedro of yours can take the trick, "
            "you need no help to get it home."
        ),
        best_card(
            view,
            _("Tap your best card"),
            right=PEDROS,
            reason=_("Even the *off-pedro* wins this trick, and nobody plays after you."),
            fault=lambda card: _("You may never get so safe a chance for a Pedro again."),
        ),
    )


LESSON = Lesson(
    "feeding",
    gettext_lazy("Feeding your partner"),
    gettext_lazy("When a Pedro is safe, and when it only looks it"),
    (
        Step("sure-winner", sure_winner, ideas=(Idea.FEED,)),
        Step("unsure-winner", unsure_winner),
        Step(
            "last-to-play",
            last_to_play,
            applies=lambda rules: rules.must_follow,
            ideas=(Idea.BRING_HOME,),
        ),
    ),
    recap=lambda rules: (
        _("Give a Pedro only to a trick that your side is sure to win."),
        _("Playing last, bring a Pedro home if it can win."),
    ),
    drill="what-would-you-play",
)
