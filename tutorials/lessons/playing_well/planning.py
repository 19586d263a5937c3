"""Planning the play of a hand as bidder."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Card, Rules, Seat, View
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import Draw, Follow, Low, Robs
from pedro_site.engine.staging import OUT
from pedro_site.viewpoint import YOU
from pedro_site.wording.clues import cards_drawn
from pedro_site.wording.names import sentences

from ... import situations
from ...advice_tasks import best_card, best_of_two
from ...situations import PLAIN_CARDS
from ...steps import Lesson, Screen, Step


def _after_ace_and_king(rules: Rules, trumps: str) -> View:
    tricks = ("AH 3H 7H 6H", "KH 8H 9H 2H")
    return situations.in_play(rules, YOU, f"{trumps} {PLAIN_CARDS}", *tricks, bid=8)


def find_the_points(rules: Rules) -> Screen:
    view = _after_ace_and_king(rules, "QH 10H")
    return Screen(
        _("Find the points you need"),
        sentences(
            _("You bid 8, so you need a Pedro. While you hold the top trump, go after one."),
            _("Your ace and king won the first two tricks."),
        ),
        best_card(
            view,
            _("Tap your best lead"),
            right=(Card.parse("QH"),),
            reason=_("Your Q♥ is top, and few trumps are left. Any Pedro that falls is yours."),
            fault=lambda card: _("That may hand them the trick, and a Pedro with it."),
        ),
    )


def give_the_lead(rules: Rules) -> Screen:
    view = _after_ace_and_king(rules, "JH 4H" if rules.plays_only_trumps else "JH 5H 4H")
    return Screen(
        _("Give them the lead"),
        sentences(
            _("Without the top trump, lose a trick cheaply and let them lead to you."),
            _("Your ace and king won the first two tricks."),
        ),
        best_of_two(
            view,
            *parse_cards("4H JH"),
            reason=_("The 4♥ is worth nothing. If they win, they must lead, and you play later."),
            fault=_("The Q♥ is still out, and may catch your J♥."),
        ),
    )


def lead_to_partner(rules: Rules) -> Screen:
    if rules.plays_only_trumps:
        tricks = ("AH 3H 7H 6H", f"KH 8H 9H {OUT}")
        view = situations.in_play(rules, YOU, f"10H 4H {PLAIN_CARDS}", *tricks, bid=8)
        wrong, fault = "10H", _("West could beat your 10♥, and score it.")
    else:
        tricks = ("AH 3H 7H 6H", "KH 8H 9H 6D")
        holding = f"{'JH' if rules.has_draw else ''} 4H {PLAIN_CARDS}"
        kept = {YOU: 3, Seat.WEST: 2, Seat.NORTH: 5, Seat.EAST: 1}
        view = situations.in_play(rules, YOU, holding, *tricks, bid=8, kept=kept)
        wrong, fault = "8C", _("A plain lead lets West save every trump for later.")
    return Screen(
        _("Lead to your partner"),
        sentences(
            _("Your ace and king are gone, and East has no trumps. Let North do the work."),
            "" if rules.plays_only_trumps else cards_drawn(view),
        ),
        best_of_two(
            view,
            *parse_cards(f"4H {wrong}"),
            reason=_("West must play before North, who may then win with a point card."),
            fault=fault,
        ),
    )


def _a_small_trump_is_best(rules: Rules) -> bool:
    """In the seven-card draw, some house rules favor leading the jack."""
    if rules.draw is Draw.SEVEN:
        return rules.follow is Follow.SUIT and rules.jack == 1 and rules.robs is Robs.DEALER
    return rules.must_follow


LESSON = Lesson(
    "planning",
    gettext_lazy("Planning your hand"),
    gettext_lazy("You won the bid. Now make it"),
    (
        Step("find-the-points", find_the_points, applies=lambda rules: rules.must_follow),
        Step(
            "give-the-lead",
            give_the_lead,
            applies=lambda rules: (
                rules.has_draw or (rules.must_follow and rules.low is Low.CAPTURED)
            ),
            ideas=(Idea.THROW_THE_LEAD,),
        ),
        Step(
            "lead-to-partner",
            lead_to_partner,
            applies=_a_small_trump_is_best,
            ideas=(Idea.LEAD_TO_PARTNER,),
        ),
    ),
    recap=lambda rules: (
        _("Count the points that you need, and look for where they will come from."),
        _("With no top trump left, give them the lead cheaply, or lead to your partner."),
    ),
    drill="what-would-you-play",
)
