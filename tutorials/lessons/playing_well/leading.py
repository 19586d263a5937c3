"""When to lead trumps, and which."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Rules, Seat
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import Follow
from pedro_site.ui.hand_table import table_at_turn
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import say, sentences

from ... import examples, situations
from ...advice_tasks import best_card, best_of_two
from ...steps import Lesson, Screen, Step

STRONG_HOLDING = "AH KH QH 8H 3H 9S 6C 7S 4C"


def from_the_top(rules: Rules) -> Screen:
    view = situations.in_play(rules, YOU, STRONG_HOLDING)
    return Screen(
        _("Draw their trumps"),
        _(
            "With the top trumps, *lead* them. The others must follow with theirs, "
            "and a *Pedro* with no other trump beside it has to fall."
        ),
        best_card(
            view,
            _("Tap your best lead"),
            right=parse_cards("AH KH QH"),
            reason=_(
                "Nobody can beat your A♥, K♥ or Q♥. They draw three rounds of trumps, "
                "and your partner can drop a Pedro on any of them."
            ),
            fault=lambda card: (
                _("A small trump lets the other side win the trick, perhaps with a Pedro in it.")
                if card in examples.usual_trumps(rules)
                else _("A plain lead gives an opponent the chance to trump it with a Pedro.")
            ),
        ),
    )


def nothing_to_draw(rules: Rules) -> Screen:
    return Screen(
        _("No drawing trumps here"),
        sentences(
            rule.following(rules),
            _(
                "So here a trump lead forces nothing out. "
                "You can keep your top trumps back for a trick that has points in it."
            ),
        ),
        table_at_turn(situations.in_play(rules, YOU, STRONG_HOLDING)),
    )


def not_the_pedro(rules: Rules) -> Screen:
    if rules.plays_only_trumps:
        view = situations.in_play(rules, Seat.EAST, "8H 5H 4H 3H 9C", "9H AH 6H 7H")
    else:
        # After a draw the others hold so many trumps that a lone Pedro is lost whatever is led.
        holding = "5H 4H 3H 9C 8C 7C" if rules.has_draw else "5H 9C 8C 7C 6C 4C 3C 2C"
        view = situations.in_play(rules, Seat.EAST, holding, "9S AS 3S 4S")
    leads_a_trump = rules.has_draw and rules.follow is not Follow.SUIT
    pedro, other = parse_cards("5H 3H" if leads_a_trump else "5H 8C")
    return Screen(
        _("Never with a Pedro"),
        _(
            "A *Pedro* is rich but weak. While higher trumps are out, "
            "lead something else and wait for a safe trick."
        ),
        best_of_two(
            view,
            other,
            pedro,
            reason=say(
                _("%(card)s risks no points, and your Pedro may get home later."), card=other
            ),
            fault=_("East named hearts, and will gladly catch your Pedro."),
        ),
    )


LESSON = Lesson(
    "drawing-trumps",
    gettext_lazy("Drawing trumps"),
    gettext_lazy("What to lead, and what never to"),
    (
        Step(
            "from-the-top",
            from_the_top,
            applies=lambda rules: rules.must_follow,
            ideas=(Idea.DRAW_TRUMPS,),
        ),
        Step("nothing-to-draw", nothing_to_draw, applies=lambda rules: not rules.must_follow),
        Step("not-the-pedro", not_the_pedro),
    ),
    recap=lambda rules: (
        _("Lead your top trumps to draw theirs.")
        if rules.must_follow
        else _("A trump lead forces nothing out at this table."),
        _("Do not lead a Pedro while higher trumps are out."),
    ),
    drill="what-would-you-play",
)
