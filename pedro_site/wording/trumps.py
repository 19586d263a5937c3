"""Which cards are trumps, how they rank and what they are worth."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rank, Suit
from pedro_site.engine.trumps import Role, Trumps

from .names import all_of, card_name, one_of_suit, sentences, suit_label, suit_name


def trump_is(suit: Suit) -> str:
    return _("%(Suit)s are trump.") % {"Suit": suit_label(suit)}


def off_card_note(trumps: Trumps, card: Card) -> str:
    """That an off-card is a trump. Nothing for any other card."""
    facts = {"card": card_name(card), "printed": one_of_suit(card.suit)}
    match trumps.role(card):
        case Role.OFF_PEDRO:
            return _("The %(card)s is the off-pedro: a trump, not %(printed)s.") % facts
        case Role.OFF_JACK:
            return _("The %(card)s is the off-jack: a trump, not %(printed)s.") % facts
    return ""


def off_card_notes(trumps: Trumps, cards: Iterable[Card]) -> str:
    off_cards = [card for card in trumps.among(cards) if card in trumps.off_cards]
    if len(off_cards) < 2:
        return sentences(*(off_card_note(trumps, card) for card in off_cards))
    return _("The off-jack %(jack)s and the off-pedro %(five)s are trumps, not %(printed)s.") % {
        "jack": card_name(trumps.card(Role.OFF_JACK)),
        "five": card_name(trumps.card(Role.OFF_PEDRO)),
        "printed": suit_name(trumps.suit.same_color),
    }


def look_alike_note(trumps: Trumps, card: Card) -> str:
    """That a plain 5 or jack is no off-card. Nothing for any other card."""
    if card in trumps or card.rank not in (Rank.FIVE, Rank.JACK):
        return ""
    facts = {"card": card_name(card), "printed": one_of_suit(card.suit)}
    if card.rank is Rank.JACK and not trumps.off_jack:
        return _("Only one jack is a trump here: the %(card)s is just %(printed)s.") % facts
    return _("The %(card)s is the wrong color to be a trump: it is just %(printed)s.") % facts


def why_trump_or_not(trumps: Trumps, card: Card) -> str:
    if note := off_card_note(trumps, card) or look_alike_note(trumps, card):
        return note
    facts = {
        "card": card_name(card),
        "printed": one_of_suit(card.suit),
        "suit": suit_name(trumps.suit),
    }
    if card in trumps:
        return _("The %(card)s is %(printed)s, and %(suit)s are trump.") % facts
    return _("The %(card)s is %(printed)s, not a trump.") % facts


def place_on_ladder(trumps: Trumps, card: Card) -> str:
    """Where a trump sits, by its neighbors."""
    ladder = trumps.ladder
    place = ladder.index(card)
    facts = {"card": card_name(card)}
    if place == 0:
        return _("The %(card)s is the highest trump.") % facts
    if card == ladder[-1]:
        return _("The %(card)s is the lowest trump.") % facts
    facts |= {"above": card_name(ladder[place - 1]), "below": card_name(ladder[place + 1])}
    return _("The %(card)s ranks below the %(above)s and above the %(below)s.") % facts


def why_outranks(trumps: Trumps, higher: Card, lower: Card) -> str:
    """Why one trump beats another."""
    facts = {"higher": card_name(higher), "lower": card_name(lower)}
    if higher.rank is lower.rank:
        return _("The %(lower)s ranks just below its twin, the %(higher)s.") % facts
    if lower.rank is Rank.FIVE:
        return _("The %(lower)s is worth a lot, but as a 5 it ranks below the %(higher)s.") % facts
    return _("The %(lower)s is a trump too, but the %(higher)s is a higher one.") % facts


def card_worth(trumps: Trumps, card: Card) -> str:
    facts = {"card": card_name(card), "points": trumps.points(card)}
    match trumps.role(card):
        case Role.HIGH:
            return _("The %(card)s is High, worth %(points)d.") % facts
        case Role.JACK:
            return _("The %(card)s is the Jack, worth %(points)d.") % facts
        case Role.OFF_JACK:
            return _("The %(card)s is the off-jack, worth %(points)d.") % facts
        case Role.TEN:
            return _("The %(card)s is the Ten, worth %(points)d.") % facts
        case Role.PEDRO:
            return _("The %(card)s is Pedro, worth %(points)d.") % facts
        case Role.OFF_PEDRO:
            return _("The %(card)s is the off-pedro, worth %(points)d.") % facts
        case Role.LOW:
            return _("The %(card)s is Low, worth %(points)d.") % facts
    if card in trumps:
        return _("The %(card)s is a trump, but it scores nothing.") % facts
    return _("The %(card)s is not a trump, so it scores nothing.") % facts


def adding_up(trumps: Trumps, cards: Iterable[Card]) -> str:
    """The sum of the point cards among these."""
    scoring = [card for card in trumps.among(cards) if trumps.points(card)]
    if not scoring:
        return _("None of these is a point card, so they are worth nothing.")
    if len(scoring) == 1:
        return card_worth(trumps, scoring[0])
    terms = (
        _("%(points)d for the %(card)s") % {"points": trumps.points(card), "card": card_name(card)}
        for card in scoring
    )
    return _("%(terms)s make %(sum)d.") % {"terms": all_of(terms), "sum": trumps.worth(scoring)}
