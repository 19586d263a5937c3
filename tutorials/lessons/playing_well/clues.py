"""Working out the hidden cards from what has been played, drawn or bid."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Rules, Seat, View
from pedro_site.engine.cards import without
from pedro_site.engine.rules import Draw
from pedro_site.ui.hand_table import table_at_turn, table_of
from pedro_site.ui.table import Table
from pedro_site.wording.clues import cards_drawn, trumps_gone
from pedro_site.wording.names import say, sentences

from ...advice_tasks import any_card_but, best_card, best_of_two
from ...examples import PLAIN_CARDS, in_play, usual_trumps
from ...steps import Lesson, Screen, Step
from ...tasks import choose_one, numbers

TWO_TRUMPS = "5H 4H 8C 6C QC 7C 3C"


def _pedro_in_the_trick(rules: Rules) -> View:
    before = ("KH AH 3H 4H",) if rules.plays_only_trumps else ("AH 3H KH 4H", "9S AS 3S 4S")
    return in_play(rules, Seat.WEST, "QH 8H 8C 6C QC 7S 3C", *before, "7H 5D")


def still_out(rules: Rules) -> Screen:
    view, trumps = _pedro_in_the_trick(rules), usual_trumps(rules)
    unseen = without(trumps.ladder, view.played + view.holding)
    facts = {"all": len(trumps.ladder), "seen": len(trumps.ladder) - len(unseen)}
    text = sentences(
        _("There are %(all)d trumps. Take away each one that you see.") % facts, trumps_gone(view)
    )
    task = choose_one(
        _("How many have you not seen?"),
        table_at_turn(view),
        numbers(5, 8),
        right=len(unseen),
        reason=say(_("You have seen %(seen)d. That leaves %(cards)s."), cards=unseen, **facts),
        fault=_("Count those gone, your own, and those in this trick. The 5♦ is one of them."),
    )
    return Screen(_("What is still out?"), text, task)


def top_trump(rules: Rules) -> Screen:
    view = _pedro_in_the_trick(rules)
    text = sentences(
        _("With a Pedro in the trick, play a card that nothing still out can beat."),
        trumps_gone(view),
    )
    reason = _("The ace and king have gone, so your Q♥ makes sure of East's 5♦.")
    fault = _("The J♥, 10♥ and 9♥ are still out, and West could win with any of them.")
    return Screen(_("Catch a Pedro"), text, best_card(view, "QH", reason, fault))


COUNTING = Lesson(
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


def _after_the_draw(rules: Rules, west_kept: int) -> View:
    return in_play(rules, Seat.EAST, TWO_TRUMPS, kept={Seat.WEST: west_kept})


def _draws(view: View) -> Table:
    return replace(table_of(view, fan=True), piles={})


def cards_kept(rules: Rules) -> Screen:
    view = _after_the_draw(rules, west_kept=4)
    drawn = view.players[Seat.WEST].from_stock.size
    facts = {"size": rules.trick_count, "drawn": drawn, "kept": rules.trick_count - drawn}
    if rules.draw is Draw.SIX:
        clue = _("Only trumps are kept, so the fewer cards someone draws, the more they had.")
        prompt = _("How many trumps did West keep?")
    else:
        clue = _("Most players keep only trumps, so someone who draws few is likely to be strong.")
        prompt = _("How many trumps did West probably keep?")
    task = choose_one(
        prompt,
        _draws(view),
        numbers(2, 5),
        right=facts["kept"],
        reason=_("West drew %(drawn)d to make %(size)d, and so kept %(kept)d.") % facts,
        fault=_("Take the cards drawn away from the %(size)d now held.") % facts,
    )
    return Screen(_("Watch the draw"), clue, task)


def fresh_cards(rules: Rules) -> Screen:
    view = _after_the_draw(rules, west_kept=0)
    text = _("The draw shows what a player kept. It does not show what they picked up.")
    task = choose_one(
        _("West kept nothing. Can West hold a trump now?"),
        _draws(view),
        {"yes": _("Yes"), "no": _("No")},
        right="yes",
        reason=_("Any of West's new cards could be a trump, even the ace."),
        fault=_("West was probably dealt none, but has drawn since."),
    )
    return Screen(_("What it cannot tell you"), text, task)


def all_trumps(rules: Rules) -> Screen:
    kept = {Seat.WEST: rules.trick_count, Seat.EAST: 3}
    view = in_play(rules, Seat.EAST, TWO_TRUMPS, "KS", kept=kept)
    text = sentences(
        _("Trumping with a Pedro works only if nobody after you trumps higher."), cards_drawn(view)
    )
    reason = _("West drew nothing, so holds only trumps and has to play one.")
    fault = _("West is almost sure to beat your Pedro.")
    return Screen(_("Mind who kept them all"), text, best_of_two(view, "8C", "5H", reason, fault))


THE_DRAW = Lesson(
    "reading-the-draw",
    gettext_lazy("Reading the draw"),
    gettext_lazy("How many cards they took tells you what they hold"),
    (
        Step("cards-kept", cards_kept, depends_on=("draw",), applies=lambda rules: rules.has_draw),
        Step("fresh-cards", fresh_cards, applies=lambda rules: rules.draw is Draw.SEVEN),
        Step(
            "all-trumps",
            all_trumps,
            applies=lambda rules: rules.draw is Draw.SIX and not rules.plays_only_trumps,
        ),
    ),
    recap=lambda rules: (
        _("The fewer cards a player draws, the more trumps they are likely to hold."),
    ),
    drill="what-would-you-play",
)


def trust_the_king(rules: Rules) -> Screen:
    view = in_play(rules, Seat.NORTH, f"5H 5D 4H {PLAIN_CARDS}", "KH 3H", bid=9)
    text = _("North bid 9, and leads the K♥. The ace is still out, but who is likely to have it?")
    reason = _("Whoever bids 9 usually has the ace too, so this is a good trick to feed.")
    fault = _("That leaves you two Pedros to get home, and no guard.")
    return Screen(_("A bid shows top trumps"), text, best_card(view, "5H 5D", reason, fault))


def lead_their_suit(rules: Rules) -> Screen:
    view = in_play(rules, Seat.NORTH, f"QH 9H {PLAIN_CARDS}", "9S 3S AS 4S", bid=9)
    text = _("North named hearts, and so is strong in them. You have won a trick, and can help.")
    reason = _("A trump lead draws theirs, and North can probably back you up.")
    fault = _("A plain lead gives an opponent the chance to trump it with a Pedro.")
    return Screen(_("Help the bidder"), text, best_of_two(view, "QH", "8C", reason, fault))


def _east_leads_a_trump(rules: Rules, trumps: str, north_kept: int, west_kept: int) -> View:
    # East deals too, so that North is never the robber, whose draw tells another story.
    kept = {Seat.NORTH: north_kept, Seat.WEST: west_kept, Seat.EAST: 3}
    holding = f"{trumps} {PLAIN_CARDS}"
    return in_play(rules, Seat.EAST, holding, "8H", bid=8, dealer=Seat.EAST, kept=kept)


def drew_few(rules: Rules) -> Screen:
    view = _east_leads_a_trump(rules, "5H 4H", north_kept=5, west_kept=1)
    text = sentences(_("Whoever draws few has kept many trumps."), cards_drawn(view))
    reason = _("North plays last with many trumps, and can probably win this trick.")
    fault = _("That leaves your Pedro alone, to fall to the next trump lead.")
    return Screen(_("Your partner drew few"), text, best_card(view, "5H", reason, fault))


def drew_many(rules: Rules) -> Screen:
    view = _east_leads_a_trump(rules, "5H 6H 4H", north_kept=0, west_kept=4)
    text = sentences(_("Whoever draws many has kept few trumps."), cards_drawn(view))
    reason = _("North kept no trumps, so do not count on help. Keep your Pedro for now.")
    fault = _("West kept four trumps, and North is unlikely to beat them.")
    return Screen(_("Your partner drew many"), text, any_card_but(view, "5H", reason, fault))


def _east_leads_after_a_draw(rules: Rules) -> bool:
    east_leads = rules.first_leader(dealer=Seat.EAST, bidder=Seat.EAST) is Seat.EAST
    return rules.has_draw and rules.must_follow and east_leads


YOUR_PARTNER = Lesson(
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
        _("Count on a partner who drew few cards.") if rules.has_draw else "",
    ),
    drill="what-would-you-play",
)
