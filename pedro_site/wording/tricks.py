"""Why a card wins or loses a trick, and why it may or may not be played."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Card, Seat
from pedro_site.engine.tricks import Duty, LossReason, PlayChoice, Trick, WinReason
from pedro_site.viewpoint import YOU

from .names import any_of, one_of_suit, say, sentences, the_card
from .trumps import look_alike_note, off_card_note, off_card_notes, why_outranks


def card_wins(trick: Trick) -> str:
    return say(_("%(card)s wins."), card=trick.winning_card)


def who_wins(trick: Trick) -> str:
    if trick.winner is YOU:
        return say(_("You win the trick with %(card)s."), card=trick.winning_card)
    sentence = _("%(seat)s wins the trick with %(card)s.")
    return say(sentence, seat=trick.winner, card=trick.winning_card)


def who_is_out(seat: Seat) -> str:
    if seat is YOU:
        return _("You have no trump left, so you are out.")
    return say(_("%(seat)s has no trump left, and is out."), seat=seat)


def why_wins(trick: Trick) -> str:
    winner = trick.winning_card
    match trick.win_reason:
        case WinReason.ONLY_TRUMP if trick.is_whole and len(trick.cards) == 1:
            reason = _("Everyone else is out, so %(card)s wins alone.")
        case WinReason.ONLY_TRUMP:
            reason = _("Any trump beats any other suit, and %(card)s is the only trump here.")
        case WinReason.HIGHEST_TRUMP:
            reason = _("Of the trumps played, %(card)s is the highest.")
        case WinReason.HIGHEST_OF_SUIT_LED:
            reason = _("%(suit)s were led and nobody trumped, so the highest one wins: %(card)s.")
    return sentences(
        off_card_note(trick.trumps, winner), say(reason, card=winner, suit=winner.suit)
    )


def why_loses(trick: Trick, card: Card) -> str:
    look_alike = look_alike_note(trick.trumps, card)
    match trick.loss_reason(card):
        case LossReason.LOWER_TRUMP:
            return why_outranks(trick.trumps, trick.winning_card, card)
        case LossReason.TRUMPED:
            reason = _("%(card)s is of the suit led, but it was trumped.")
        case LossReason.LOWER_OF_SUIT_LED:
            reason = _("%(card)s is %(printed)s too, but %(winner)s is higher.")
        case LossReason.NOT_SUIT_LED if look_alike:
            reason = _("That suit was not led, so it cannot win.")
        case LossReason.NOT_SUIT_LED:
            reason = _("%(card)s is neither a trump nor of the suit led, so it cannot win.")
    said = say(reason, card=card, winner=trick.winning_card, printed=one_of_suit(card.suit))
    return sentences(look_alike, said)


def what_was_led(trick: Trick) -> str:
    lead = trick.cards[0]
    if lead in trick.trumps.off_cards:
        sentence = _("%(card)s is a trump, not %(printed)s, so trump was led.")
        return say(sentence, card=lead, printed=one_of_suit(lead.suit))
    if lead in trick.trumps:
        return _("Trump was led.")
    return say(_("%(suit)s were led."), suit=lead.suit)


def what_may_be_played(choice: PlayChoice) -> str:
    """The learner's duty with this holding, and the off-cards that bear on it."""
    trumps = choice.trick.trumps
    if choice.duty is Duty.LEAD_ANYTHING:
        return sentences(_("You may lead any card."), burying(choice))
    if choice.duty is Duty.FREE_PLAY:
        return sentences(_("At this table you may play any card at any time."), burying(choice))
    if choice.duty is Duty.ONLY_TRUMPS:
        return sentences(off_card_notes(trumps, choice.holding), _only_trumps(choice))
    bears = choice.trick.suit_led in (trumps.suit, trumps.suit.same_color)
    notes = off_card_notes(trumps, choice.holding if bears else ())
    return sentences(what_was_led(choice.trick), notes, _duty(choice), burying(choice))


def why_may_play(choice: PlayChoice, card: Card) -> str:
    if choice.duty is Duty.ONLY_TRUMPS:
        reason = _("%(card)s is a trump, so it may be played.")
    elif card in choice.followers and card in choice.trick.trumps:
        reason = _("%(card)s is a trump, so it follows suit.")
    elif card in choice.followers:
        reason = _("%(card)s follows suit.")
    elif choice.duty is Duty.FOLLOW_OR_TRUMP:
        reason = _("%(card)s is a trump, and here a trump may always be played.")
    else:
        reason = _("Nothing stops you from playing %(card)s.")
    return say(reason, card=card)


def why_may_not_play(choice: PlayChoice, card: Card) -> str:
    trumps = choice.trick.trumps
    if choice.surplus:
        reason = _("%(card)s has to be buried, because point cards cannot be.")
    elif choice.duty is Duty.ONLY_TRUMPS:
        reason = _("%(card)s is not a trump, and only trumps are played.")
    elif card in trumps:
        reason = _("You may not trump with %(card)s while you can follow suit.")
    else:
        reason = _("You may not play %(card)s while you can follow suit.")
    return sentences(look_alike_note(trumps, card), say(reason, card=card))


def burying(choice: PlayChoice) -> str:
    """Nothing unless the learner has trumps to bury."""
    if not choice.surplus:
        return ""
    return ngettext(
        "You hold %(held)d trumps, so bury one that scores nothing under the card you play.",
        "You hold %(held)d trumps, so bury %(count)d that score nothing under the card you play.",
        choice.surplus,
    ) % {"held": len(choice.holding), "count": choice.surplus}


def _only_trumps(choice: PlayChoice) -> str:
    if not choice.cards:
        return who_is_out(YOU)
    options = any_of(map(the_card, choice.trick.trumps.arrange(choice.cards)))
    return burying(choice) or say(
        _("Only trumps are played, so play %(options)s."), options=options
    )


def _duty(choice: PlayChoice) -> str:
    trumps, led = choice.trick.trumps, choice.trick.suit_led
    if choice.duty is Duty.CANNOT_FOLLOW:
        if led is trumps.suit:
            return _("You have no trumps, so you may play any card.")
        return say(_("You have no %(suit)s, so you may play any card."), suit=led)
    options = any_of(map(the_card, trumps.arrange(choice.followers)))
    if choice.duty is Duty.FOLLOW_OR_TRUMP:
        return say(_("You may follow with %(options)s, or play any trump."), options=options)
    return say(_("You must follow with %(options)s."), options=options)


def who_won(trick: Trick) -> str:
    if trick.winner is YOU:
        return _("You won the trick.")
    return say(_("%(seat)s won the trick."), seat=trick.winner)
