"""The trump ladder and the off-cards."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.spot_the_trumps import FreshHolding
from drills.questions.kinds.trump_order import LooseTrumps
from drills.questions.kinds.which_card_wins import WholeTrick
from pedro_site.engine import Rules, Seat, Suit
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.trumps import Role
from pedro_site.ui.table import Row, Table
from pedro_site.wording import rules as rule
from pedro_site.wording.names import all_cards, role_name, sentences
from pedro_site.wording.trumps import trump_is

from .. import examples
from ..steps import Lesson, Scene, Step
from ..tasks import like_a_drill


def ladder(rules: Rules) -> Scene:
    trumps = examples.usual_trumps(rules)
    marks = examples.off_cards_tagged(trumps)
    marks |= examples.tagged([trumps.card(Role.PEDRO)], role_name(Role.PEDRO))
    return Scene(
        _("The trump ladder"),
        sentences(
            _("The 5 of trump is called *Pedro*."),
            rule.off_pedro(),
            rule.off_jack(rules) if rules.off_jack else "",
        ),
        Table(trumps.suit, rows=(Row(trumps.ladder, _("From high to low")),), marks=marks),
    )


def off_pedro(rules: Rules) -> Scene:
    trick = examples.trick(rules, Seat.WEST, "AD 8D 5D QD")
    return Scene(
        _("Not what it seems"),
        _("The off-pedro is an *off-card*: a trump for the whole hand, whatever suit it shows."),
        like_a_drill(rules, WholeTrick(trick), examples.off_cards_tagged(trick.trumps)),
    )


def other_jack(rules: Rules) -> Scene:
    if not rules.off_jack:
        text = sentences(_("The 5 is the only card that changes its suit."), rule.off_jack(rules))
        trick = examples.trick(rules, Seat.WEST, "9D JD QD 4D")
        return Scene(_("Only one jack"), text, like_a_drill(rules, WholeTrick(trick)))
    trick = examples.trick(rules, Seat.WEST, "10H JD 9H 4H")
    return Scene(
        _("The off-jack"),
        rule.off_jack(rules),
        like_a_drill(rules, WholeTrick(trick), examples.off_cards_tagged(trick.trumps)),
    )


def pedro_rank(rules: Rules) -> Scene:
    return Scene(
        _("Precious, but not strong"),
        _(
            "The two Pedros are the cards that everyone is after, "
            "yet on the ladder they are only 5s. From here on, you must spot them yourself."
        ),
        like_a_drill(rules, WholeTrick(examples.trick(rules, Seat.NORTH, "4H 5D 6H 5H"))),
    )


def spot_them(rules: Rules) -> Scene:
    trumps = rules.trumps(Suit.SPADES)
    held = examples.dealt(rules, "QS 7S 5C JC 5H AC 9D KH 3C")
    return Scene(
        _("A new trump suit"),
        sentences(
            trump_is(trumps.suit),
            _("They are black, so this time look among the clubs as well."),
        ),
        like_a_drill(rules, FreshHolding(trumps, held)),
    )


def in_order(rules: Rules) -> Scene:
    trumps = examples.usual_trumps(rules)
    cards = tuple(card for card in parse_cards("5D QH 4H JD 5H 7H") if card in trumps)
    return Scene(
        _("Climb down the ladder"),
        _("An off-card sits just below its twin. Keep an eye on the %(cards)s.")
        % {"cards": all_cards(trumps.off_cards)},
        like_a_drill(rules, LooseTrumps(trumps, cards)),
    )


LESSON = Lesson(
    "trumps",
    gettext_lazy("The trump ladder"),
    gettext_lazy("Pedro, and the cards that change their suit"),
    (
        Step("ladder", ladder, depends_on=("off-jack",), tonight=True),
        Step("off-pedro", off_pedro, tonight=True),
        Step("other-jack", other_jack, depends_on=("off-jack",)),
        Step("pedro-rank", pedro_rank),
        Step("spot-them", spot_them, depends_on=("off-jack",)),
        Step("in-order", in_order, depends_on=("off-jack",)),
    ),
    recap=lambda rules: (rule.only_trumps(rules), rule.jack_rank(rules), rule.pedro_rank()),
    drill="which-card-wins",
)
