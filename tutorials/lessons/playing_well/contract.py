"""Playing for the bid: to make ours, or to set theirs."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Card, Rules, Seat, View
from pedro_site.engine.rules import Draw, Follow, Low, Robs, SetCost
from pedro_site.engine.staging import OUT
from pedro_site.engine.trumps import Role
from pedro_site.ui.hand_table import table_at_turn
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.clues import cards_drawn, trumps_gone
from pedro_site.wording.names import say, sentences

from ...advice_tasks import any_card_but, best_card, best_of_two, must_follow
from ...examples import PLAIN_CARDS, in_play, usual_trumps
from ...steps import Lesson, Screen, Step

STRONG_HOLDING = "AH KH QH 8H 3H 9S 6C 7S 4C"


def from_the_top(rules: Rules) -> Screen:
    view = in_play(rules, YOU, STRONG_HOLDING)
    text = _(
        "With the top trumps, *lead* them. The others must follow with theirs, "
        "and a *Pedro* with no other trump beside it has to fall."
    )
    reason = _(
        "Nobody can beat your A♥, K♥ or Q♥. They draw three rounds of trumps, "
        "and your partner can drop a Pedro on any of them."
    )

    def fault(card: Card) -> str:
        if card in usual_trumps(rules):
            return _("A small trump lets the other side win the trick, perhaps with a Pedro in it.")
        return _("A plain lead gives an opponent the chance to trump it with a Pedro.")

    return Screen(_("Draw their trumps"), text, best_card(view, "AH KH QH", reason, fault))


def nothing_to_draw(rules: Rules) -> Screen:
    text = sentences(
        rule.following(rules),
        _(
            "So here a trump lead forces nothing out. "
            "You can keep your top trumps back for a trick that has points in it."
        ),
    )
    table = table_at_turn(in_play(rules, YOU, STRONG_HOLDING))
    return Screen(_("No drawing trumps here"), text, table)


def not_the_pedro(rules: Rules) -> Screen:
    if rules.plays_only_trumps:
        view = in_play(rules, Seat.EAST, "8H 5H 4H 3H 9C", "9H AH 6H 7H")
    else:
        # After a draw the others hold so many trumps that a lone Pedro is lost whatever is led.
        holding = "5H 4H 3H 9C 8C 7C" if rules.has_draw else "5H 9C 8C 7C 6C 4C 3C 2C"
        view = in_play(rules, Seat.EAST, holding, "9S AS 3S 4S")
    leads_a_trump = rules.has_draw and rules.follow is not Follow.SUIT
    other = "3H" if leads_a_trump else "8C"
    text = _(
        "A *Pedro* is rich but weak. While higher trumps are out, "
        "lead something else and wait for a safe trick."
    )
    reason = say(
        _("%(card)s risks no points, and your Pedro may get home later."), card=Card.parse(other)
    )
    fault = _("East named hearts, and will gladly catch your Pedro.")
    return Screen(_("Never with a Pedro"), text, best_of_two(view, other, "5H", reason, fault))


DRAWING_TRUMPS = Lesson(
    "drawing-trumps",
    gettext_lazy("Drawing trumps"),
    gettext_lazy("What to lead, and what never to"),
    (
        Step("from-the-top", from_the_top, applies=must_follow, ideas=(Idea.DRAW_TRUMPS,)),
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


def _after_ace_and_king(rules: Rules, trumps: str) -> View:
    tricks = ("AH 3H 7H 6H", "KH 8H 9H 2H")
    return in_play(rules, YOU, f"{trumps} {PLAIN_CARDS}", *tricks, bid=8)


def find_the_points(rules: Rules) -> Screen:
    view = _after_ace_and_king(rules, "QH 10H")
    text = sentences(
        _("You bid 8, so you need a Pedro. While you hold the top trump, go after one."),
        _("Your ace and king won the first two tricks."),
    )
    reason = _("Your Q♥ is top, and few trumps are left. Any Pedro that falls is yours.")
    fault = _("That may hand them the trick, and a Pedro with it.")
    return Screen(_("Find the points you need"), text, best_card(view, "QH", reason, fault))


def give_the_lead(rules: Rules) -> Screen:
    view = _after_ace_and_king(rules, "JH 4H" if rules.plays_only_trumps else "JH 5H 4H")
    text = sentences(
        _("Without the top trump, lose a trick cheaply and let them lead to you."),
        _("Your ace and king won the first two tricks."),
    )
    reason = _("The 4♥ is worth nothing. If they win, they must lead, and you play later.")
    fault = _("The Q♥ is still out, and may catch your J♥.")
    return Screen(_("Give them the lead"), text, best_of_two(view, "4H", "JH", reason, fault))


def lead_to_partner(rules: Rules) -> Screen:
    if rules.plays_only_trumps:
        tricks = ("AH 3H 7H 6H", f"KH 8H 9H {OUT}")
        view = in_play(rules, YOU, f"10H 4H {PLAIN_CARDS}", *tricks, bid=8)
        wrong, fault = "10H", _("West could beat your 10♥, and score it.")
    else:
        tricks = ("AH 3H 7H 6H", "KH 8H 9H 6D")
        holding = f"{'JH' if rules.has_draw else ''} 4H {PLAIN_CARDS}"
        kept = {YOU: 3, Seat.WEST: 2, Seat.NORTH: 5, Seat.EAST: 1}
        view = in_play(rules, YOU, holding, *tricks, bid=8, kept=kept)
        wrong, fault = "8C", _("A plain lead lets West save every trump for later.")
    text = sentences(
        _("Your ace and king are gone, and East has no trumps. Let North do the work."),
        "" if rules.plays_only_trumps else cards_drawn(view),
    )
    reason = _("West must play before North, who may then win with a point card.")
    return Screen(_("Lead to your partner"), text, best_of_two(view, "4H", wrong, reason, fault))


def _a_small_trump_is_best(rules: Rules) -> bool:
    """In the seven-card draw, some house rules favor leading the jack."""
    if rules.draw is Draw.SEVEN:
        return rules.follow is Follow.SUIT and rules.jack == 1 and rules.robs is Robs.DEALER
    return rules.must_follow


PLANNING = Lesson(
    "planning",
    gettext_lazy("Planning your hand"),
    gettext_lazy("You won the bid. Now make it"),
    (
        Step("find-the-points", find_the_points, applies=must_follow),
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


def count_to_the_set(rules: Rules) -> Screen:
    # A bid that the Ten decides. Without a draw, some points are likely to be out of play.
    bid = rules.pack_points - 6 if rules.has_draw else 7
    tricks = ("KH AH 3H 5H", "7H 10H")
    view = in_play(rules, Seat.WEST, f"QH 4H {PLAIN_CARDS}", *tricks, bid=bid)
    most = rules.pack_points - view.taken[US] - rules.points(Role.TEN)
    facts = {"bid": bid, "ours": view.taken[US], "most": most}
    if most < bid:
        reason = _("Your Q♥ is top, and takes the 10♥. That leaves them %(most)d at most.")
    else:
        reason = _("Your Q♥ is top, and takes the 10♥. They need %(bid)d of the last %(most)d.")
    text = sentences(
        _("West bid %(bid)d, and you have %(ours)d. Even one point can *set* them.") % facts,
        trumps_gone(view),
    )
    fault = _("That lets the 10♥ go, and it may be the point that they need.")
    return Screen(_("Count to the set"), text, best_card(view, "QH", reason % facts, fault))


def lead_plain(rules: Rules) -> Screen:
    view = in_play(rules, Seat.EAST, f"KH 8H {PLAIN_CARDS}", "9S AS 3S 4S", bid=9)
    text = _("East won the bid, and is likely to hold the best trumps. Do not lead into them.")
    reason = _("The 8♣ costs nothing, and your K♥ waits for a trick with points.")
    fault = _("East plays last, and probably has the ace to beat your K♥.")
    return Screen(_("Let them lead trumps"), text, best_of_two(view, "8C", "KH", reason, fault))


def second_plays_low(rules: Rules) -> Screen:
    led = "KH" if rules.plays_only_trumps else "8H"
    view = in_play(rules, Seat.EAST, f"AH 4H 3H {PLAIN_CARDS}", led, bid=9)
    text = _("To *set* the bidder, catch a Pedro. An empty trick is often bait for your ace.")
    reason = _("While you hold the A♥, no Pedro of theirs is sure to get home.")
    fault = _("With your ace gone, they can bring their Pedros home in peace.")
    task = any_card_but(view, "AH", reason, fault, _("East bid, and leads. Tap a good card"))
    return Screen(_("Second to play? Wait"), text, task)


DEFENDING = Lesson(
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
