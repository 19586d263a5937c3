"""Tricks and trumps, for someone who has never played one."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.which_card_wins import WholeTrick
from pedro_site.engine import Card, Rules, Seat
from pedro_site.engine.tricks import LossReason, Trick
from pedro_site.ui.cards import dimmed
from pedro_site.ui.table import Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import say, sentences
from pedro_site.wording.tricks import why_loses
from pedro_site.wording.trumps import trump_is

from .. import examples
from ..steps import Lesson, Screen, Step
from ..tasks import like_a_drill, play_a_card, table_at, tap_one


def highest_of_suit(rules: Rules) -> Screen:
    cards = "9H KH 7H 4H" if rules.plays_only_trumps else "9C KC AD 4C"
    trick = examples.trick(rules, Seat.WEST, cards)
    table = Table(trick=trick, arriving=trick.cards, slow=True).marked(
        dimmed(card for card in trick.cards if card.suit is not trick.suit_led)
    )
    text = say(
        _(
            "Each player plays one card, clockwise: that is a *trick*. The first card is the "
            "*lead*. The highest card of its suit wins: here, %(card)s."
        ),
        card=trick.winning_card,
    )
    return Screen(_("Watch one trick"), text, table.with_winner())


def win_one(rules: Rules) -> Screen:
    if rules.plays_only_trumps:
        choice = examples.choice(rules, "8H 4H JH", "KH QH 6H 3H")
    else:
        choice = examples.choice(rules, "8S 4S JS", "KS QS 6S AC 9D")
    trick = choice.trick
    winners = tuple(card for card in choice.cards if trick.add(card).winner is YOU)
    text = _("The winner of a trick gathers its cards, and leads to the next one.")
    task = tap_one(
        _("Tap a card that wins this trick"),
        replace(table_at(choice), trump=None),
        choice.holding,
        right=winners,
        tag=_("wins"),
        reason=say(
            _("%(cards)s both beat %(best)s, and win you the lead."),
            cards=winners,
            best=trick.winning_card,
        ),
        fault=lambda card: _why_loses_before_trumps(trick.add(card), card),
    )
    return Screen(_("Your turn"), text, task)


def trump_wins(rules: Rules) -> Screen:
    now = trump_is(examples.USUAL_TRUMP)
    if rules.plays_only_trumps:
        text = _("After each deal one suit becomes *trump*, and only trumps are ever played.")
        task = play_a_card(examples.choice(rules, "8H", "AS KS QH 6H AC 9D"))
        return Screen(_("Only trumps"), sentences(text, now), task)
    text = _("After each deal one suit becomes *trump*, and beats all the others.")
    trick = examples.trick(rules, Seat.EAST, "AS 3H KS 9S")
    task = tap_one(
        _("Tap the card that wins"),
        replace(Table.of_trick(trick), arriving=trick.cards),
        trick.cards,
        right=(trick.winning_card,),
        tag=_("wins"),
        reason=say(_("%(card)s is the only trump here."), card=trick.winning_card),
        fault=lambda card: why_loses(trick, card),
    )
    return Screen(_("Trump"), sentences(text, now), task)


def highest_trump(rules: Rules) -> Screen:
    cards = "9H QH 3H 8H" if rules.plays_only_trumps else "KC QH AC 8H"
    text = _(
        "When a trick holds several trumps, the highest wins. It does not matter who was last."
    )
    task = like_a_drill(rules, WholeTrick(examples.trick(rules, Seat.WEST, cards)))
    return Screen(_("Trump against trump"), text, task)


def _why_loses_before_trumps(trick: Trick, card: Card) -> str:
    if trick.loss_reason(card) is LossReason.NOT_SUIT_LED:
        return say(_("%(card)s is not of the suit led, so it cannot win."), card=card)
    return say(_("%(best)s beats that."), best=trick.winning_card)


LESSON = Lesson(
    "tricks",
    gettext_lazy("Tricks and trumps"),
    gettext_lazy("Start here if you have never played a trick"),
    (
        Step("highest-of-suit", highest_of_suit),
        Step("win-one", win_one),
        Step("trump-wins", trump_wins, depends_on=("follow=trumps",)),
        Step("highest-trump", highest_trump),
    ),
    recap=lambda rules: (
        rule.highest_trump_wins() if rules.plays_only_trumps else rule.winning_a_trick(),
        rule.next_lead(),
    ),
    skip_label=gettext_lazy("I know tricks"),
)
