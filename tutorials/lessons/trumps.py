"""The trump ladder and the off-cards."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.spot_the_trumps import FreshHolding
from drills.questions.kinds.trump_order import LooseTrumps
from drills.questions.kinds.which_card_wins import WholeTrick
from pedro_site.engine import Rules, Seat, Suit
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.trumps import Role
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import Row, Table
from pedro_site.wording import rules as rule
from pedro_site.wording.names import role_name, say, sentences
from pedro_site.wording.trumps import trump_is

from .. import examples
from ..steps import Lesson, Screen, Step
from ..tasks import like_a_drill, play_a_card


def ladder(rules: Rules) -> Screen:
    trumps = examples.usual_trumps(rules)
    cards = {"five": trumps.card(Role.OFF_PEDRO), "jack": trumps.card(Role.OFF_JACK)}
    if rules.off_jack:
        text = _(
            "The other 5 and jack of trump's color are trumps too. "
            "%(five)s is the *off-pedro*, and %(jack)s is the *off-jack*."
        )
    else:
        text = _(
            "The other 5 of trump's color is a trump too. "
            "%(five)s is the *off-pedro*, just below Pedro."
        )
    named = (role for role in rules.roles if trumps.card(role) in trumps.off_cards)
    marks = {trumps.card(role): Mark(Look.GOOD, role_name(role)) for role in named}
    table = Table(trumps.suit, rows=(Row(trumps.ladder, _("From high to low")),), marks=marks)
    return Screen(_("The trump ladder"), say(text, **cards), table)


def off_pedro(rules: Rules) -> Screen:
    cards = "3H 4H 5D 2H" if rules.plays_only_trumps else "AD 8D 5D QD"
    trick = examples.trick(rules, Seat.WEST, cards)
    text = _("The off-pedro is an *off-card*: a trump for the whole hand, whatever suit it shows.")
    task = like_a_drill(rules, WholeTrick(trick), examples.off_cards_tagged(trick.trumps))
    return Screen(_("Not what it seems"), text, task)


def other_jack(rules: Rules) -> Screen:
    if not rules.off_jack:
        text = sentences(_("The 5 is the only card that changes its suit."), rule.off_jack(rules))
        if rules.plays_only_trumps:
            task = play_a_card(examples.choice(rules, "9H", "KS 7H 4C QD JD"))
        else:
            task = like_a_drill(rules, WholeTrick(examples.trick(rules, Seat.WEST, "9D JD QD 4D")))
        return Screen(_("Only one jack"), text, task)
    trick = examples.trick(rules, Seat.WEST, "10H JD 9H 4H")
    task = like_a_drill(rules, WholeTrick(trick), examples.off_cards_tagged(trick.trumps))
    return Screen(_("The off-jack"), rule.off_jack(rules), task)


def pedro_rank(rules: Rules) -> Screen:
    trick = examples.trick(rules, Seat.NORTH, "4H 5D 6H 5H")
    text = _(
        "The two Pedros are the cards that everyone is after, "
        "yet on the ladder they are only 5s. From here on, you must spot them yourself."
    )
    return Screen(_("Precious, but not strong"), text, like_a_drill(rules, WholeTrick(trick)))


def spot_them(rules: Rules) -> Screen:
    trumps = rules.trumps(Suit.SPADES)
    held = examples.dealt(rules, "QS 7S 5C JC 5H AC 9D KH 3C")
    text = sentences(
        trump_is(trumps.suit), _("They are black, so this time look among the clubs as well.")
    )
    return Screen(_("A new trump suit"), text, like_a_drill(rules, FreshHolding(trumps, held)))


def in_order(rules: Rules) -> Screen:
    trumps = examples.usual_trumps(rules)
    cards = tuple(card for card in parse_cards("5D QH 4H JD 5H 7H") if card in trumps)
    text = say(
        _("An off-card sits just below its twin. Keep an eye on %(cards)s."), cards=trumps.off_cards
    )
    return Screen(_("Climb down the ladder"), text, like_a_drill(rules, LooseTrumps(trumps, cards)))


LESSON = Lesson(
    "trumps",
    gettext_lazy("The trump ladder"),
    gettext_lazy("Pedro, and the cards that change their suit"),
    (
        Step("ladder", ladder, depends_on=("off-jack",)),
        Step("off-pedro", off_pedro),
        Step("other-jack", other_jack, depends_on=("off-jack",)),
        Step("pedro-rank", pedro_rank),
        Step("spot-them", spot_them, depends_on=("off-jack",)),
        Step("in-order", in_order, depends_on=("off-jack",)),
    ),
    recap=lambda rules: (rule.only_trumps(rules), rule.jack_rank(rules), rule.pedro_rank()),
    drill="which-card-wins",
)
