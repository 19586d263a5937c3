"""Which cards are trumps, how they rank and what they are worth."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rank, Suit
from pedro_site.engine.trumps import Role, Trumps

from .names import all_of, card_name, one_of_suit, say, sentences

_WORTH = {
    Role.HIGH: gettext_lazy("%(card)s is High, worth %(points)d."),
    Role.JACK: gettext_lazy("%(card)s is the Jack, worth %(points)d."),
    Role.OFF_JACK: gettext_lazy("%(card)s is the off-jack, worth %(points)d."),
    Role.TEN: gettext_lazy("%(card)s is the Ten, worth %(points)d."),
    Role.PEDRO: gettext_lazy("%(card)s is Pedro, worth %(points)d."),
    Role.OFF_PEDRO: gettext_lazy("%(card)s is the off-pedro, worth %(points)d."),
    Role.LOW: gettext_lazy("%(card)s is Low, worth %(points)d."),
}


def trump_is(suit: Suit) -> str:
    return say(_("%(suit)s are trump."), suit=suit)


def off_card_note(trumps: Trumps, card: Card) -> str:
    """That an off-card is a trump. Nothing for any other card."""
    facts = {"card": card, "printed": one_of_suit(card.suit)}
    match trumps.role(card):
        case Role.OFF_PEDRO:
            return say(_("%(card)s is the off-pedro: a trump, not %(printed)s."), **facts)
        case Role.OFF_JACK:
            return say(_("%(card)s is the off-jack: a trump, not %(printed)s."), **facts)
    return ""


def off_card_notes(trumps: Trumps, cards: Iterable[Card]) -> str:
    off_cards = [card for card in trumps.among(cards) if card in trumps.off_cards]
    if len(off_cards) < 2:
        return sentences(*(off_card_note(trumps, card) for card in off_cards))
    return say(
        _("The off-jack %(jack)s and the off-pedro %(five)s are trumps, not %(printed)s."),
        jack=card_name(trumps.card(Role.OFF_JACK)),
        five=card_name(trumps.card(Role.OFF_PEDRO)),
        printed=trumps.suit.same_color,
    )


def look_alike_note(trumps: Trumps, card: Card) -> str:
    """That a plain 5 or jack is no off-card. Nothing for any other card."""
    if card in trumps or card.rank not in (Rank.FIVE, Rank.JACK):
        return ""
    facts = {"card": card, "printed": one_of_suit(card.suit)}
    if card.rank is Rank.JACK and not trumps.off_jack:
        return say(_("Only one jack is a trump here: %(card)s is just %(printed)s."), **facts)
    return say(_("%(card)s is the wrong color to be a trump: it is just %(printed)s."), **facts)


def why_trump_or_not(trumps: Trumps, card: Card) -> str:
    if note := off_card_note(trumps, card) or look_alike_note(trumps, card):
        return note
    facts = {"card": card, "printed": one_of_suit(card.suit), "suit": trumps.suit}
    if card in trumps:
        return say(_("%(card)s is %(printed)s, and %(suit)s are trump."), **facts)
    return say(_("%(card)s is %(printed)s, not a trump."), **facts)


def place_on_ladder(trumps: Trumps, card: Card) -> str:
    """Where a trump sits, by its neighbors."""
    ladder = trumps.ladder
    place = ladder.index(card)
    facts = {"card": card}
    if place == 0:
        return say(_("%(card)s is the highest trump."), **facts)
    if card == ladder[-1]:
        return say(_("%(card)s is the lowest trump."), **facts)
    facts |= {"above": ladder[place - 1], "below": ladder[place + 1]}
    return say(_("%(card)s ranks below %(above)s and above %(below)s."), **facts)


def why_outranks(trumps: Trumps, higher: Card, lower: Card) -> str:
    """Why one trump beats another."""
    facts = {"higher": higher, "lower": lower}
    if higher.rank is lower.rank:
        return say(_("%(lower)s ranks just below its twin, %(higher)s."), **facts)
    if lower.rank is Rank.FIVE:
        return say(_("%(lower)s is worth a lot, but as a 5 it ranks below %(higher)s."), **facts)
    return say(_("%(lower)s is a trump too, but %(higher)s is a higher one."), **facts)


def card_worth(trumps: Trumps, card: Card) -> str:
    if role := trumps.role(card):
        return say(str(_WORTH[role]), card=card, points=trumps.points(card))
    if card in trumps:
        return say(_("%(card)s is a trump, but it scores nothing."), card=card)
    return say(_("%(card)s is not a trump, so it scores nothing."), card=card)


def adding_up(trumps: Trumps, cards: Iterable[Card]) -> str:
    """The sum of the point cards among these."""
    scoring = [card for card in trumps.among(cards) if trumps.points(card)]
    if not scoring:
        return _("None of these is a point card, so they are worth nothing.")
    if len(scoring) == 1:
        return card_worth(trumps, scoring[0])
    terms = (
        say(_("%(points)d for %(card)s"), points=trumps.points(card), card=card) for card in scoring
    )
    return _("%(terms)s make %(sum)d.") % {"terms": all_of(terms), "sum": trumps.worth(scoring)}
