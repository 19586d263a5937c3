"""Positions for lessons, written in record notation and built by the engine."""

from collections.abc import Mapping, Sequence
from itertools import chain

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rules, Seat, Suit, Tally, View
from pedro_site.engine.cards import PACK, Cards, in_pack_order, parse_cards, without
from pedro_site.engine.seats import ZERO
from pedro_site.engine.staging import auction_of, stage, stage_play, tricks_of
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.cards import Mark, tagged
from pedro_site.ui.table import Row
from pedro_site.viewpoint import US, YOU

# Lessons keep to one trump suit until the learner is ready for a change.
USUAL_TRUMP = Suit.HEARTS
PLAIN_CARDS = "8C 6C QC 7C 3D 9D 4D 7D"  # To fill a holding. It has no spades.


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


def off_cards_tagged(trumps: Trumps) -> dict[Card, Mark]:
    """The help that early steps give, and later ones drop."""
    return tagged(trumps.off_cards, _("trump"))


def in_auction(
    rules: Rules, cards: str, bids: str = "", first: Seat | None = None, totals: Tally = ZERO
) -> View:
    """These calls have been made. Unless `first` made the first, they are those before South's."""
    dealer = first.right if first else YOU.clockwise[-1 - len(bids.split())]
    held = {YOU: dealt(rules, cards)}
    return stage(auction_of(rules, dealer, bids), held, totals=totals).view(YOU)


def in_play(
    rules: Rules,
    bidder: Seat,
    cards: str,
    *tricks: str,
    bid: int = 7,
    dealer: Seat | None = None,
    kept: Mapping[Seat, int] | None = None,
) -> View:
    """The bidder named the usual trump and led first, and these tricks followed.

    South holds `cards`. If they are too many for this table the last are left out, and if they
    are too few the hand opens with plain tricks that the bidder won.
    """
    own, played = parse_cards(cards), tricks_of(usual_trumps(rules), bidder, *tricks)
    played = _plain_tricks(rules, bidder, own, played) + played
    # On the dealer's left, the bidder leads first at every table.
    dealer = dealer or bidder.right
    calls = (str(bid) if seat is bidder else "pass" for seat in dealer.left.clockwise)
    auction = auction_of(rules, dealer, " ".join(calls))
    return stage_play(auction, USUAL_TRUMP, {YOU: own}, played, kept=kept).view(YOU)


def _plain_tricks(rules: Rules, leader: Seat, own: Cards, later: Sequence[Trick]) -> list[Trick]:
    if rules.plays_only_trumps:
        return []
    trumps, size = usual_trumps(rules), len(Seat)
    used = (*own, *trumps.ladder, *chain.from_iterable(trick.cards for trick in later))
    suits = [[card for card in without(PACK, used) if card.suit is suit] for suit in Suit]
    tricks = []
    for _number in range(rules.trick_count - len(own) - sum(trick.is_whole for trick in later)):
        longest = max(suits, key=len)
        tricks.append(Trick(trumps, leader, tuple(sorted(longest[:size], reverse=True))))
        del longest[:size]
    return tricks
