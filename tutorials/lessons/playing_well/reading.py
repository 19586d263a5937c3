"""What the draw tells about the other players' trumps."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rules, Seat, View
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import Draw
from pedro_site.ui.hand_table import table_of
from pedro_site.ui.table import Table
from pedro_site.wording.clues import cards_drawn
from pedro_site.wording.names import sentences

from ... import situations
from ...advice_tasks import best_of_two
from ...steps import Lesson, Screen, Step
from ...tasks import choose_one

HOLDING = "5H 4H 8C 6C QC 7C 3C"


def _after_the_draw(rules: Rules, west_kept: int) -> View:
    return situations.in_play(rules, Seat.EAST, HOLDING, kept={Seat.WEST: west_kept})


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
    return Screen(
        _("Watch the draw"),
        clue,
        choose_one(
            prompt,
            _draws(view),
            {str(number): str(number) for number in range(2, 6)},
            right=str(facts["kept"]),
            reason=_("West drew %(drawn)d to make %(size)d, and so kept %(kept)d.") % facts,
            fault=lambda answer: _("Take the cards drawn away from the %(size)d now held.") % facts,
        ),
    )


def fresh_cards(rules: Rules) -> Screen:
    view = _after_the_draw(rules, west_kept=0)
    return Screen(
        _("What it cannot tell you"),
        _("The draw shows what a player kept. It does not show what they picked up."),
        choose_one(
            _("West kept nothing. Can West hold a trump now?"),
            _draws(view),
            {"yes": _("Yes"), "no": _("No")},
            right="yes",
            reason=_("Any of West's new cards could be a trump, even the ace."),
            fault=lambda answer: _("West was probably dealt none, but has drawn since."),
        ),
    )


def all_trumps(rules: Rules) -> Screen:
    kept = {Seat.WEST: rules.trick_count, Seat.EAST: 3}
    view = situations.in_play(rules, Seat.EAST, HOLDING, "KS", kept=kept)
    return Screen(
        _("Mind who kept them all"),
        sentences(
            _("Trumping with a Pedro works only if nobody after you trumps higher."),
            cards_drawn(view),
        ),
        best_of_two(
            view,
            *parse_cards("8C 5H"),
            reason=_("West drew nothing, so holds only trumps and has to play one."),
            fault=_("West is almost sure to beat your Pedro."),
        ),
    )


LESSON = Lesson(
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
