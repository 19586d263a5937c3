"""Tricks and trumps, for someone who has never played one."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.which_card_wins import WholeTrick
from pedro_site.engine import Card, Rules, Seat
from pedro_site.engine.tricks import LossReason, PlayChoice, Trick
from pedro_site.ui.table import Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import any_card, card_name, seat_name, sentences, suit_name
from pedro_site.wording.tricks import why_loses
from pedro_site.wording.trumps import trump_is

from .. import examples
from ..steps import Lesson, Scene, Step
from ..tasks import like_a_drill, table_at, tap_one


def highest_of_suit(rules: Rules) -> Scene:
    trick = examples.trick(rules, Seat.WEST, "9C KC AD 4C")
    facts = {
        "card": card_name(trick.winning_card),
        "suit": suit_name(trick.cards[0].suit),
        "seat": seat_name(trick.winner),
    }
    return Scene(
        _("A trick"),
        _(
            "Each player plays one card, clockwise: that is a *trick*. "
            "The first card is the *lead*, and the highest card of its suit wins all four. "
            "Aces are high."
        ),
        tap_one(
            _("Tap the card that wins"),
            Table(trick=trick, arriving=trick.cards),
            trick.cards,
            right=(trick.winning_card,),
            tag=_("wins"),
            reason=_(
                "The %(card)s is the highest of the %(suit)s. "
                "%(seat)s takes the four cards, and leads to the next trick."
            )
            % facts,
            fault=lambda card: _why_loses_before_trumps(trick, card),
        ),
    )


def win_one(rules: Rules) -> Scene:
    trick = examples.trick_so_far(rules, "8S 4S JS")
    choice = PlayChoice(rules, trick, examples.holding("KS QS 6S AC 9D"))
    winners = tuple(card for card in choice.cards if trick.add(card).winner is YOU)
    return Scene(
        _("Your turn"),
        _("The winner of a trick gathers its cards, and leads any card to the next one."),
        tap_one(
            _("Tap a card that wins this trick"),
            replace(table_at(choice), trump=None),
            choice.holding,
            right=winners,
            tag=_("wins"),
            reason=_("The %(cards)s beats the %(best)s, and then the lead is yours.")
            % {"cards": any_card(winners), "best": card_name(trick.winning_card)},
            fault=lambda card: _why_loses_before_trumps(trick.add(card), card),
        ),
    )


def trump_wins(rules: Rules) -> Scene:
    trick = examples.trick(rules, Seat.EAST, "AS 3H KS 9S")
    return Scene(
        _("Trump"),
        sentences(
            _("In each hand one suit is *trump*, and beats all the others."),
            trump_is(trick.trumps.suit),
        ),
        like_a_drill(rules, WholeTrick(trick)),
    )


def highest_trump(rules: Rules) -> Scene:
    return Scene(
        _("Trump against trump"),
        _("When a trick holds several trumps, the highest wins. It does not matter who was last."),
        like_a_drill(rules, WholeTrick(examples.trick(rules, Seat.WEST, "KC QH AC 8H"))),
    )


def _why_loses_before_trumps(trick: Trick, card: Card) -> str:
    if trick.loss_reason(card) is LossReason.NOT_SUIT_LED:
        return _("The %(card)s is not of the suit led, so it cannot win.") % {
            "card": card_name(card)
        }
    return why_loses(trick, card)


LESSON = Lesson(
    "tricks",
    gettext_lazy("Tricks and trumps"),
    gettext_lazy("Start here if you have never played a trick"),
    (
        Step("highest-of-suit", highest_of_suit, tonight=True),
        Step("win-one", win_one),
        Step("trump-wins", trump_wins, tonight=True),
        Step("highest-trump", highest_trump),
    ),
    recap=lambda rules: (rule.winning_a_trick(), rule.next_lead()),
    skip_label=gettext_lazy("I know tricks"),
)
