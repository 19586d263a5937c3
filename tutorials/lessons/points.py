"""The point cards, and who scores Low."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.count_the_points import WonTricks
from drills.questions.kinds.who_scores_low import LowNeverHeld, LowPlayed
from pedro_site.engine import Card, Rules, Seat
from pedro_site.engine.points import award
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import role_name, sentences

from .. import examples
from ..steps import Lesson, Screen, Step
from ..tasks import like_a_drill


def point_cards(rules: Rules) -> Screen:
    trumps = examples.usual_trumps(rules)
    rows = tuple(Row((trumps.card(role),), role_name(role)) for role in rules.roles)
    text = sentences(
        _("Tricks score nothing. Go after these trumps, the *point cards*."),
        rule.pack_points(rules),
    )
    return Screen(_("Only these cards score"), text, Table(trumps.suit, rows=rows))


def count(rules: Rules) -> Screen:
    won = (examples.trick(rules, YOU, "AH 4H 5D 8H"), examples.trick(rules, YOU, "KH 10H QH 7H"))
    text = _(
        "Add up the *point cards* in the tricks that your side wins. "
        "Each Pedro is worth %(pedro)d. Kings and queens score nothing."
    ) % {"pedro": rules.points(Role.PEDRO)}
    return Screen(_("Count them up"), text, like_a_drill(rules, WonTricks(won)))


def big_jack(rules: Rules) -> Screen:
    won = examples.trick(rules, YOU, "KH JH 10H 7H")
    task = like_a_drill(rules, WonTricks((won,)))
    return Screen(_("A rich jack"), rule.switch_sentence(rules, "jack"), task)


def low(rules: Rules) -> Screen:
    return Screen(_("Low"), rule.low(rules), like_a_drill(rules, LowPlayed(*_low_lost(rules))))


def low_shown(rules: Rules) -> Screen:
    trick, holder = _low_lost(rules)
    won = award(rules, trick.trumps, Role.LOW, trick.winner, holder)
    mark = Mark(Look.NOTED, _("ours") if won.side is US else _("theirs"))
    table = Table.of_trick(trick).with_winner().marked({won.card: mark})
    return Screen(_("Low"), rule.low(rules), table)


def out_of_play(rules: Rules) -> Screen:
    position = LowNeverHeld(examples.usual_trumps(rules), Card.parse("3H"), YOU)
    text = sentences(_("Some cards never reach a player."), rule.out_of_play(rules))
    return Screen(_("Out of play"), text, like_a_drill(rules, position))


def _low_lost(rules: Rules) -> tuple[Trick, Seat]:
    """Partner plays Low, and the other side wins the trick."""
    return examples.trick(rules, YOU, "9H 8H 2H KH"), YOU.partner


LESSON = Lesson(
    "points",
    gettext_lazy("The point cards"),
    gettext_lazy("What scores, and who gets Low"),
    (
        Step("point-cards", point_cards, depends_on=("off-jack", "low", "jack=3")),
        Step("count", count),
        Step(
            "big-jack",
            big_jack,
            ("jack",),
            lambda rules: rules.jack > rules.points(Role.TEN),
            tonight_for="jack",
        ),
        Step("low", low, depends_on=("low",)),
        Step("out-of-play", out_of_play, applies=lambda rules: not rules.all_points_in_play),
    ),
    recap=lambda rules: (rule.point_cards(rules), rule.low(rules), rule.out_of_play(rules)),
    drill="count-the-points",
)
