"""Positions for lessons, written in record notation and built by the engine."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rules, Seat, Suit, Tally
from pedro_site.engine.cards import Cards, in_pack_order, parse_cards
from pedro_site.engine.staging import tricks_of
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import Row
from pedro_site.viewpoint import US, YOU

# Lessons keep to one trump suit until the learner is ready for a change.
USUAL_TRUMP = Suit.HEARTS


def usual_trumps(rules: Rules) -> Trumps:
    return rules.trumps(USUAL_TRUMP)


def trick(rules: Rules, leader: Seat, cards: str, trump: Suit = USUAL_TRUMP) -> Trick:
    return tricks_of(rules.trumps(trump), leader, cards)[0]


def trick_so_far(rules: Rules, cards: str) -> Trick:
    """These cards have been played, and it is the learner's turn."""
    return trick(rules, YOU.clockwise[-len(cards.split())], cards)


def holding(cards: str) -> Cards:
    return in_pack_order(parse_cards(cards))


def dealt(rules: Rules, cards: str) -> Cards:
    """As many of these nine as this table deals. Put the two that matter least last."""
    return in_pack_order(parse_cards(cards)[: rules.cards_dealt])


def choice(rules: Rules, played: str, held: str) -> PlayChoice:
    return PlayChoice(rules, trick_so_far(rules, played), holding(held))


def count(rules: Rules, ours: int) -> Tally:
    """The other side takes the rest of the top bid's points. 6 to 9 can happen at any table."""
    return Tally.of(US, ours, rules.max_bid - ours)


def in_hand(rules: Rules, cards: str) -> tuple[Row, ...]:
    """The learner's cards, for a question that is not about them."""
    return (Row(dealt(rules, cards), fan=True),)


def tagged(cards: Iterable[Card], tag: str) -> dict[Card, Mark]:
    return dict.fromkeys(cards, Mark(Look.NOTED, tag))


def off_cards_tagged(trumps: Trumps) -> dict[Card, Mark]:
    """The help that early steps give, and later ones drop."""
    return tagged(trumps.off_cards, _("trump"))
