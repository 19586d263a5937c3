"""Why a card wins or loses a trick, and why it may or may not be played."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Card
from pedro_site.engine.tricks import Duty, LossReason, PlayChoice, Trick, WinReason
from pedro_site.viewpoint import YOU

from .names import any_card, card_name, one_of_suit, seat_name, sentences, suit_label, suit_name
from .trumps import look_alike_note, off_card_note, off_card_notes, why_outranks


def card_wins(trick: Trick) -> str:
    return _("The %(card)s wins.") % {"card": card_name(trick.winning_card)}


def who_wins(trick: Trick) -> str:
    facts = {"seat": seat_name(trick.winner), "card": card_name(trick.winning_card)}
    if trick.winner is YOU:
        return _("You win the trick with the %(card)s.") % facts
    return _("%(seat)s wins the trick with the %(card)s.") % facts


def why_wins(trick: Trick) -> str:
    winner = trick.winning_card
    facts = {"card": card_name(winner), "Suit": suit_label(winner.suit)}
    match trick.win_reason:
        case WinReason.ONLY_TRUMP:
            reason = _("Any trump beats any other suit, and the %(card)s is the only trump here.")
        case WinReason.HIGHEST_TRUMP:
            reason = _("Of the trumps played, the %(card)s is the highest.")
        case WinReason.HIGHEST_OF_SUIT_LED:
            reason = _(
                "%(Suit)s were led and nobody trumped, so the highest one wins: the %(card)s."
            )
    return sentences(off_card_note(trick.trumps, winner), reason % facts)


def why_loses(trick: Trick, card: Card) -> str:
    facts = {
        "card": card_name(card),
        "winner": card_name(trick.winning_card),
        "printed": one_of_suit(card.suit),
    }
    look_alike = look_alike_note(trick.trumps, card)
    match trick.loss_reason(card):
        case LossReason.LOWER_TRUMP:
            return why_outranks(trick.trumps, trick.winning_card, card)
        case LossReason.TRUMPED:
            reason = _("The %(card)s is of the suit led, but it was trumped.")
        case LossReason.LOWER_OF_SUIT_LED:
            reason = _("The %(card)s is %(printed)s too, but the %(winner)s is higher.")
        case LossReason.NOT_SUIT_LED if look_alike:
            reason = _("That suit was not led, so it cannot win.")
        case LossReason.NOT_SUIT_LED:
            reason = _("The %(card)s is neither a trump nor of the suit led, so it cannot win.")
    return sentences(look_alike, reason % facts)


def what_was_led(trick: Trick) -> str:
    lead = trick.cards[0]
    facts = {"card": card_name(lead), "printed": one_of_suit(lead.suit)}
    if lead in trick.trumps.off_cards:
        return _("The %(card)s is a trump, not %(printed)s, so trump was led.") % facts
    if lead in trick.trumps:
        return _("Trump was led.")
    return _("%(Suit)s were led.") % {"Suit": suit_label(lead.suit)}


def what_may_be_played(choice: PlayChoice) -> str:
    """The learner's duty with this holding, and the off-cards that bear on it."""
    if choice.duty is Duty.LEAD_ANYTHING:
        return sentences(_("You may lead any card."), burying(choice))
    if choice.duty is Duty.FREE_PLAY:
        return sentences(_("At this table you may play any card at any time."), burying(choice))
    trumps = choice.trick.trumps
    bears = choice.trick.suit_led in (trumps.suit, trumps.suit.same_color)
    notes = off_card_notes(trumps, choice.holding if bears else ())
    return sentences(what_was_led(choice.trick), notes, _duty(choice), burying(choice))


def why_may_play(choice: PlayChoice, card: Card) -> str:
    facts = {"card": card_name(card)}
    if card in choice.followers and card in choice.trick.trumps:
        return _("The %(card)s is a trump, so it follows suit.") % facts
    if card in choice.followers:
        return _("The %(card)s follows suit.") % facts
    if choice.duty is Duty.FOLLOW_OR_TRUMP:
        return _("The %(card)s is a trump, and here a trump may always be played.") % facts
    return _("Nothing stops you from playing the %(card)s.") % facts


def why_may_not_play(choice: PlayChoice, card: Card) -> str:
    trumps = choice.trick.trumps
    facts = {"card": card_name(card)}
    if choice.surplus:
        reason = _("The %(card)s has to be buried, because point cards cannot be.")
    elif card in trumps:
        reason = _("You may not trump with the %(card)s while you can follow suit.")
    else:
        reason = _("You may not play the %(card)s while you can follow suit.")
    return sentences(look_alike_note(trumps, card), reason % facts)


def burying(choice: PlayChoice) -> str:
    """Nothing unless the learner has trumps to bury."""
    if not choice.surplus:
        return ""
    return ngettext(
        "You hold %(held)d trumps, so bury one that scores nothing under the card you play.",
        "You hold %(held)d trumps, so bury %(count)d that score nothing under the card you play.",
        choice.surplus,
    ) % {"held": len(choice.holding), "count": choice.surplus}


def _duty(choice: PlayChoice) -> str:
    trumps = choice.trick.trumps
    led = trumps.suit_of(choice.trick.cards[0])
    facts = {"suit": suit_name(led), "options": any_card(trumps.arrange(choice.followers))}
    if choice.duty is Duty.CANNOT_FOLLOW:
        if led is trumps.suit:
            return _("You have no trumps, so you may play any card.")
        return _("You have no %(suit)s, so you may play any card.") % facts
    if choice.duty is Duty.FOLLOW_OR_TRUMP:
        return _("You may follow with the %(options)s, or play any trump.") % facts
    return _("You must follow with the %(options)s.") % facts
