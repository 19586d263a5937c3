"""The point cards, and who scores Low."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.count_the_points import WonTricks
from drills.questions.kinds.who_scores_low import LowNeverHeld, LowPlayed
from pedro_site.engine import Card, Rules, Seat
from pedro_site.engine.rules import Low
from pedro_site.engine.trumps import Role
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import role_name, sentences

from .. import examples
from ..steps import Lesson, Scene, Step
from ..tasks import like_a_drill


def point_cards(rules: Rules) -> Scene:
    trumps = examples.usual_trumps(rules)
    rows = tuple(Row((trumps.card(role),), role_name(role)) for role in rules.roles)
    marks = {card: Mark(Look.NOTED, f"+{trumps.points(card)}") for card in trumps.point_cards}
    return Scene(
        _("Only these cards score"),
        sentences(
            rule.pack_points(rules),
            "" if rules.has_draw else _("Some of them may not be dealt."),
            rule.capturing(),
            _exception_for_low(rules),
        ),
        Table(trumps.suit, rows=rows, marks=marks),
    )


def count(rules: Rules) -> Scene:
    won = (
        examples.trick(rules, YOU, "AH 4H 5D 8H"),
        examples.trick(rules, Seat.EAST, "AS 10H KS QS"),
    )
    return Scene(
        _("Count them up"),
        _(
            "Each Pedro is worth %(pedro)d, and every other *point card* just %(other)d. "
            "Kings, queens and the other aces score nothing, and nor do the tricks themselves."
        )
        % {"pedro": rules.points(Role.PEDRO), "other": rules.points(Role.TEN)},
        like_a_drill(rules, WonTricks(won)),
    )


def low(rules: Rules) -> Scene:
    trick = examples.trick(rules, YOU, "AC 8C 2H 6H")
    holder = trick.seat_of(trick.trumps.card(Role.LOW))
    return Scene(_("Low"), rule.low(rules), like_a_drill(rules, LowPlayed(trick, holder)))


def out_of_play(rules: Rules) -> Scene:
    position = LowNeverHeld(examples.usual_trumps(rules), Card.parse("3H"), YOU)
    return Scene(
        _("Out of play"),
        sentences(_("Some cards never reach a player."), rule.out_of_play(rules)),
        like_a_drill(rules, position),
    )


def _exception_for_low(rules: Rules) -> str:
    return (
        sentences(_("There is one exception."), rule.low(rules)) if rules.low is Low.DEALT else ""
    )


LESSON = Lesson(
    "points",
    gettext_lazy("The point cards"),
    gettext_lazy("What scores, and who gets Low"),
    (
        Step("point-cards", point_cards, depends_on=("off-jack", "low"), tonight=True),
        Step("count", count),
        Step("low", low, depends_on=("low",)),
        Step("out-of-play", out_of_play, applies=lambda rules: not rules.all_points_in_play),
    ),
    recap=lambda rules: (rule.point_cards(rules), rule.low(rules), rule.out_of_play(rules)),
    drill="count-the-points",
)
