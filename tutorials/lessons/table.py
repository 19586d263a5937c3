"""The table: who sits where, the pack, the deal and the goal."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rules, Seat
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.view import Pile
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import card_name, player_name, seat_name, sentences

from .. import examples
from ..steps import Lesson, Scene, Step
from ..tasks import choose_one, tap_one


def partners(rules: Rules) -> Scene:
    laid = examples.trick(rules, YOU, "5H 9C KD 7S")
    card_of = dict(laid.plays)

    def fault(card: Card) -> str:
        if laid.seat_of(card) is YOU:
            return _("That one is your own.")
        return _("%(seat)s sits beside you, and plays against you.") % {
            "seat": seat_name(laid.seat_of(card))
        }

    return Scene(
        _("Four players, two sides"),
        _("Pedro is a team game. You and your *partner* sit across from each other."),
        tap_one(
            _("Tap your partner's card"),
            Table(trick=laid, labels={YOU: player_name(YOU)}, arriving=laid.cards),
            laid.cards,
            right=(card_of[YOU.partner],),
            tag=_("partner"),
            reason=_("%(seat)s is your partner. You two share one score.")
            % {"seat": seat_name(YOU.partner)},
            fault=fault,
        ),
    )


def pack(rules: Rules) -> Scene:
    five, *others = parse_cards("5H 5S 5D 5C")
    twin = five._replace(suit=five.suit.same_color)
    facts = {"five": card_name(five), "twin": card_name(twin)}
    return Scene(
        _("One pack, two colors"),
        _(
            "Use an ordinary pack of 52, with no jokers. Aces are high. "
            "Color matters here: hearts and diamonds are red, spades and clubs are black."
        ),
        tap_one(
            _("Tap the 5 that is the same color as the %(five)s") % facts,
            Table(rows=(Row(tuple(others)),)),
            tuple(others),
            right=(twin,),
            tag=_("red"),
            reason=_("The %(five)s and the %(twin)s are both red. You will meet this pair again.")
            % facts,
            fault=lambda card: _("The %(card)s is black.") % {"card": card_name(card)},
        ),
    )


def deal(rules: Rules) -> Scene:
    short = examples.dealt(rules, "AS 8S QH 10H 4H KC 7D 6C 3D")[:-1]
    others = dict.fromkeys(YOU.clockwise[1:], Pile(rules.cards_dealt))
    counted = _("You hold only %(held)d cards.") % {"held": len(short)}
    return Scene(
        _("The deal"),
        sentences(rule.next_dealer(), rule.dealing(rules), rule.deal(rules)),
        choose_one(
            _("Count your cards. Is this deal good?"),
            Table(dealer=Seat.NORTH, piles=others, rows=(Row(short, _("You hold"), fan=True),)),
            {"play": _("Yes, play on"), "again": _("No, deal again")},
            right="play" if len(short) == rules.cards_dealt else "again",
            reason=sentences(counted, rule.misdeal()),
            fault=lambda answer: _("You would run out of cards before the others."),
        ),
    )


def goal(rules: Rules) -> Scene:
    point_cards = examples.usual_trumps(rules).point_cards
    return Scene(
        _("The goal"),
        sentences(
            _("You play short rounds, called *hands*."),
            rule.deal(rules),
            _("Both sides try to win the few cards that score."),
            rule.target(rules),
        ),
        Table(rows=(Row(point_cards, _("Cards like these"), fan=True),)),
    )


LESSON = Lesson(
    "table",
    gettext_lazy("The table"),
    gettext_lazy("Partners, the goal, the pack and the deal"),
    (
        Step("partners", partners, tonight=True),
        Step("goal", goal, depends_on=("draw", "target"), tonight=True),
        Step("pack", pack),
        Step("deal", deal, depends_on=("draw",)),
    ),
    recap=lambda rules: (rule.players(), rule.deal(rules), rule.target(rules)),
)
