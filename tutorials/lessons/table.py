"""The table: the goal, who sits where, the pack and the deal."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rules, Seat
from pedro_site.engine.cards import parse_cards, without
from pedro_site.engine.trumps import Role
from pedro_site.engine.view import Pile
from pedro_site.ui.cards import tagged
from pedro_site.ui.table import Highlight, Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import player_name, role_name, say, seat_name, sentences

from .. import examples
from ..steps import Lesson, Screen, Step
from ..tasks import choose_one, table_at, tap_one


def goal(rules: Rules) -> Screen:
    choice = examples.choice(rules, "5H 4H KH", "AH 9H 3H")
    trick, trumps = choice.trick, choice.trick.trumps
    ace, pedro = trumps.card(Role.HIGH), trumps.card(Role.PEDRO)
    named = tagged([pedro], role_name(Role.PEDRO))
    caught = Table(
        trick=trick.add(ace),
        rows=(Row(without(choice.holding, [ace])),),
        marks=named,
        arriving=(ace,),
        highlight=Highlight(_("We caught a Pedro!"), is_ours=True),
    )
    text = say(
        _("%(pedro)s is *Pedro*, worth %(points)d points. The highest card takes it."),
        pedro=pedro,
        points=trumps.points(pedro),
    )
    task = tap_one(
        _("Tap the card that catches it"),
        replace(table_at(choice), trump=None).marked(named),
        choice.holding,
        right=(ace,),
        tag=_("wins"),
        reason=_(
            "Your ace catches Pedro! You and your *partner* hunt such points, "
            "and play to %(target)d."
        )
        % {"target": rules.target},
        fault=say(_("%(best)s beats that."), best=trick.winning_card),
        shown_after=caught,
    )
    return Screen(_("Catch a Pedro"), text, task)


def partners(rules: Rules) -> Screen:
    laid = examples.trick(rules, YOU, "5H 9H KH 7H")

    def fault(card: Card) -> str:
        if (seat := laid.seat_of(card)) is YOU:
            return _("That one is your own.")
        return _("%(seat)s sits beside you, and plays against you.") % {"seat": seat_name(seat)}

    text = _("Pedro is a team game. You and your *partner* sit across from each other.")
    task = tap_one(
        _("Tap your partner's card"),
        Table(trick=laid, labels={YOU: player_name(YOU)}, arriving=laid.cards),
        laid.cards,
        right=(dict(laid.plays)[YOU.partner],),
        tag=_("partner"),
        reason=_("%(seat)s is your partner. You two share one score.")
        % {"seat": seat_name(YOU.partner)},
        fault=fault,
    )
    return Screen(_("Four players, two sides"), text, task)


def pack(rules: Rules) -> Screen:
    five, *others = parse_cards("5H 5S 5D 5C")
    twin = five._replace(suit=five.suit.same_color)
    facts = {"five": five, "twin": twin}
    text = _(
        "Use an ordinary pack of 52, with no jokers. Aces are high. "
        "Color matters here: hearts and diamonds are red, spades and clubs are black."
    )
    task = tap_one(
        say(_("Tap the 5 that is the same color as %(five)s"), **facts),
        Table(rows=(Row(tuple(others)),)),
        tuple(others),
        right=(twin,),
        tag=_("red"),
        reason=say(
            _("%(five)s and %(twin)s are both red. You will meet this pair again."), **facts
        ),
        fault=lambda card: say(_("%(card)s is not red."), card=card),
    )
    return Screen(_("One pack, two colors"), text, task)


def deal(rules: Rules) -> Screen:
    short = examples.dealt(rules, "AS 8S QH 10H 4H KC 7D 6C 3D")[:-1]
    others = dict.fromkeys(YOU.clockwise[1:], Pile(rules.cards_dealt))
    counted = _("You hold only %(held)d cards.") % {"held": len(short)}
    text = sentences(rule.next_dealer(), rule.dealing(rules), rule.deal(rules))
    task = choose_one(
        _("Count your cards. Is this deal good?"),
        Table(dealer=Seat.NORTH, piles=others, rows=(Row(short, _("You hold"), fan=True),)),
        {"play": _("Yes, play on"), "again": _("No, deal again")},
        right="play" if len(short) == rules.cards_dealt else "again",
        reason=sentences(counted, rule.misdeal()),
        fault=_("You would run out of cards before the others."),
    )
    return Screen(_("The deal"), text, task)


LESSON = Lesson(
    "table",
    gettext_lazy("The table"),
    gettext_lazy("The goal, partners, the pack and the deal"),
    (
        Step("goal", goal, depends_on=("draw", "target")),
        Step("partners", partners),
        Step("pack", pack),
        Step("deal", deal, depends_on=("draw",)),
    ),
    recap=lambda rules: (rule.players(), rule.deal(rules), rule.target(rules)),
)
