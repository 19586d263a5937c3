"""Positions for lessons, written in record notation and built by the engine."""

from collections.abc import Iterable, Mapping
from itertools import chain
from random import Random

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Deal, Hand, NameTrump, Rules, Seat, Suit
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import PACK, Cards, in_pack_order, parse_cards, shuffled, without
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import Row
from pedro_site.viewpoint import YOU

# Lessons keep to one trump suit until the learner is ready for a change.
USUAL_TRUMP = Suit.HEARTS


def usual_trumps(rules: Rules) -> Trumps:
    return rules.trumps(USUAL_TRUMP)


def trick(rules: Rules, leader: Seat, cards: str, trump: Suit = USUAL_TRUMP) -> Trick:
    return Trick(rules.trumps(trump), leader, parse_cards(cards))


def trick_so_far(rules: Rules, cards: str) -> Trick:
    """These cards have been played, and it is the learner's turn."""
    return trick(rules, YOU.clockwise[-len(parse_cards(cards))], cards)


def holding(cards: str) -> Cards:
    return in_pack_order(parse_cards(cards))


def dealt(rules: Rules, cards: str) -> Cards:
    """As many of these nine as this table deals. Put the two that matter least last."""
    return in_pack_order(parse_cards(cards)[: rules.cards_dealt])


def in_hand(rules: Rules, cards: str) -> tuple[Row, ...]:
    """The learner's cards, for a question that is not about them."""
    return (Row(dealt(rules, cards), fan=True),)


def auction(rules: Rules, dealer: Seat, bids: str) -> Auction:
    so_far = Auction(rules, dealer)
    for word in bids.split():
        so_far = so_far.apply(parse_bid(word))
    return so_far


def trump_named(bidding: Auction, held: Mapping[Seat, Cards], top: str, bottom: str) -> Hand:
    """A hand at the start of the draw.

    Plain cards fill up the holdings, and the rest lie between the stock's `top` and `bottom`.
    """
    rules, ends = bidding.rules, (parse_cards(top), parse_cards(bottom))
    spare = shuffled(without(PACK, chain(*held.values(), *ends)), Random(0))
    plain = iter(without(spare, usual_trumps(rules).ladder))
    holdings = {seat: list(held.get(seat, ())) for seat in Seat}
    for cards in holdings.values():
        cards += (next(plain) for _ in range(rules.cards_dealt - len(cards)))
    stock = (*ends[0], *without(spare, chain(*holdings.values())), *ends[1])
    hand = Hand.start(Deal.of(rules, bidding.dealer, holdings, stock))
    for bid in bidding.bids:
        hand = hand.apply(bid)
    return hand.apply(NameTrump(USUAL_TRUMP))


def tagged(cards: Iterable[Card], tag: str) -> dict[Card, Mark]:
    return dict.fromkeys(cards, Mark(Look.NOTED, tag))


def off_cards_tagged(trumps: Trumps) -> dict[Card, Mark]:
    """The help that early steps give, and later ones drop."""
    return tagged(trumps.off_cards, _("trump"))
