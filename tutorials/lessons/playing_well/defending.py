"""Playing against the makers, to set them."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Card, Rules, Seat
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import Draw, Follow, SetCost
from pedro_site.engine.trumps import Role
from pedro_site.viewpoint import US
from pedro_site.wording.clues import trumps_gone
from pedro_site.wording.names import sentences

from ... import situations
from ...advice_tasks import all_but, best_card, best_of_two
from ...situations import PLAIN_CARDS
from ...steps import Lesson, Screen, Step


def count_to_the_set(rules: Rules) -> Screen:
    # A bid that the Ten decides. Without a draw, some points are likely to be out of play.
    bid = rules.pack_points - 6 if rules.has_draw else 7
    tricks = ("KH AH 3H 5H", "7H 10H")
    view = situations.in_play(rules, Seat.WEST, f"QH 4H {PLAIN_CARDS}", *tricks, bid=bid)
    most = rules.pack_points - view.taken[US] - rules.points(Role.TEN)
    facts = {"bid": bid, "ours": view.taken[US], "most": most}
    if most < bid:
        reason = _("Your Q♥ is top, and takes the 10♥. That leaves them %(most)d at most.")
    else:
        reason = _("Your Q♥ is top, and takes the 10♥. They need %(bid)d of the last %(most)d.")
    return Screen(
        _("Count to the set"),
        sentences(
            _("West bid %(bid)d, and you have %(ours)d. Even one point can *set* them.") % facts,
            trumps_gone(view),
        ),
        best_card(
            view,
            _("Tap your best card"),
            right=(Card.parse("QH"),),
            reason=reason % facts,
            fault=lambda card: _("That lets the 10♥ go, and it may be the point that they need."),
        ),
    )


def lead_plain(rules: Rules) -> Screen:
    view = situations.in_play(rules, Seat.EAST, f"KH 8H {PLAIN_CARDS}", "9S AS 3S 4S", bid=9)
    return Screen(
        _("Let them lead trumps"),
        _("East won the bid, and is likely to hold the best trumps. Do not lead into them."),
        best_of_two(
            view,
            *parse_cards("8C KH"),
            reason=_("The 8♣ costs nothing, and your K♥ waits for a trick with points."),
            fault=_("East plays last, and probably has the ace to beat your K♥."),
        ),
    )


def second_plays_low(rules: Rules) -> Screen:
    led = "KH" if rules.plays_only_trumps else "8H"
    view = situations.in_play(rules, Seat.EAST, f"AH 4H 3H {PLAIN_CARDS}", led, bid=9)
    return Screen(
        _("Second to play? Wait"),
        _("To *set* the bidder, catch a Pedro. An empty trick is often bait for your ace."),
        best_card(
            view,
            _("East bid, and leads. Tap a good card"),
            right=all_but(view, Card.parse("AH")),
            reason=_("While you hold the A♥, no Pedro of theirs is sure to get home."),
            fault=lambda card: _("With your ace gone, they can bring their Pedros home in peace."),
        ),
    )


LESSON = Lesson(
    "defending",
    gettext_lazy("Setting them"),
    gettext_lazy("They won the bid. Stop them from making it"),
    (
        Step(
            "count-to-the-set",
            count_to_the_set,
            applies=lambda rules: rules.must_follow and (rules.has_draw or rules.jack == 1),
            ideas=(Idea.CATCH,),
        ),
        Step(
            "lead-plain",
            lead_plain,
            applies=lambda rules: rules.follow is Follow.SUIT and rules.jack == 1,
        ),
        Step(
            "second-plays-low",
            second_plays_low,
            applies=lambda rules: (
                rules.draw is Draw.SIX and rules.must_follow and rules.set is SetCost.BID
            ),
        ),
    ),
    recap=lambda rules: (
        _("Count how many points will set them."),
        _("Keep your high trumps for the tricks that hold those points."),
    ),
    drill="what-would-you-play",
)
