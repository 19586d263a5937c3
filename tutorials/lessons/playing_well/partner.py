"""What a partner's bid and draw say about their trumps, and what to do about it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Card, Rules, Seat, View
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import Draw
from pedro_site.wording.clues import cards_drawn
from pedro_site.wording.names import sentences

from ... import situations
from ...advice_tasks import all_but, best_card, best_of_two
from ...situations import PLAIN_CARDS
from ...steps import Lesson, Screen, Step

PEDRO = Card.parse("5H")


def trust_the_king(rules: Rules) -> Screen:
    return Screen(
        _("A bid shows top trumps"),
        _("North bid 9, and leads the K♥. The ace is still out, but who is likely to have it?"),
        best_card(
            situations.in_play(rules, Seat.NORTH, f"5H 5D 4H {PLAIN_CARDS}", "KH 3H", bid=9),
            _("Tap your best card"),
            right=parse_cards("5H 5D"),
            reason=_("Whoever bids 9 usually has the ace too, so this is a good trick to feed."),
            fault=lambda card: _("That leaves you two Pedros to get home, and no guard."),
        ),
    )


def lead_their_suit(rules: Rules) -> Screen:
    view = situations.in_play(rules, Seat.NORTH, f"QH 9H {PLAIN_CARDS}", "9S 3S AS 4S", bid=9)
    return Screen(
        _("Help the bidder"),
        _("North named hearts, and so is strong in them. You have won a trick, and can help."),
        best_of_two(
            view,
            *parse_cards("QH 8C"),
            reason=_("A trump lead draws theirs, and North can probably back you up."),
            fault=_("A plain lead gives an opponent the chance to trump it with a Pedro."),
        ),
    )


def _east_leads_a_trump(rules: Rules, trumps: str, north_kept: int, west_kept: int) -> View:
    # East deals too, so that North is never the robber, whose draw tells another story.
    kept = {Seat.NORTH: north_kept, Seat.WEST: west_kept, Seat.EAST: 3}
    holding = f"{trumps} {PLAIN_CARDS}"
    return situations.in_play(rules, Seat.EAST, holding, "8H", bid=8, dealer=Seat.EAST, kept=kept)


def drew_few(rules: Rules) -> Screen:
    view = _east_leads_a_trump(rules, "5H 4H", north_kept=5, west_kept=1)
    return Screen(
        _("Your partner drew few"),
        sentences(_("Whoever draws few has kept many trumps."), cards_drawn(view)),
        best_card(
            view,
            _("Tap your best card"),
            right=(PEDRO,),
            reason=_("North plays last with many trumps, and can probably win this trick."),
            fault=lambda card: _("That leaves your Pedro alone, to fall to the next trump lead."),
        ),
    )


def drew_many(rules: Rules) -> Screen:
    view = _east_leads_a_trump(rules, "5H 6H 4H", north_kept=0, west_kept=4)
    return Screen(
        _("Your partner drew many"),
        sentences(_("Whoever draws many has kept few trumps."), cards_drawn(view)),
        best_card(
            view,
            _("Tap a good card"),
            right=all_but(view, PEDRO),
            reason=_("North kept no trumps, so do not count on help. Keep your Pedro for now."),
            fault=lambda card: _("West kept four trumps, and North is unlikely to beat them."),
        ),
    )


def _east_leads_after_a_draw(rules: Rules) -> bool:
    east_leads = rules.first_leader(dealer=Seat.EAST, bidder=Seat.EAST) is Seat.EAST
    return rules.has_draw and rules.must_follow and east_leads


LESSON = Lesson(
    "reading-your-partner",
    gettext_lazy("Reading your partner"),
    gettext_lazy("Work out what your partner holds"),
    (
        Step("trust-the-king", trust_the_king, ideas=(Idea.FEED,)),
        Step(
            "lead-their-suit",
            lead_their_suit,
            applies=lambda rules: (
                rules.draw is Draw.SIX and rules.must_follow and not rules.plays_only_trumps
            ),
        ),
        Step("drew-few", drew_few, applies=_east_leads_after_a_draw),
        Step(
            "drew-many",
            drew_many,
            applies=lambda rules: _east_leads_after_a_draw(rules) and not rules.plays_only_trumps,
        ),
    ),
    recap=lambda rules: (
        _("A partner who bid is likely to hold the top trumps."),
        *((_("Count on a partner who drew few cards."),) if rules.has_draw else ()),
    ),
    drill="what-would-you-play",
)
