"""Real hands that have reached South's turn, from only what South knows."""

from collections.abc import Mapping, Sequence
from itertools import chain

from pedro_site.engine import Rules, Seat, Suit, Tally, View
from pedro_site.engine.cards import PACK, Cards, parse_cards, without
from pedro_site.engine.seats import ZERO
from pedro_site.engine.staging import auction_of, stage, stage_play, tricks_of
from pedro_site.engine.tricks import Trick
from pedro_site.viewpoint import YOU

from . import examples

PLAIN_CARDS = "8C 6C QC 7C 3D 9D 4D 7D"  # To fill a holding. It has no spades.


def in_auction(
    rules: Rules, holding: str, bids: str = "", first: Seat | None = None, totals: Tally = ZERO
) -> View:
    """These calls have been made. Unless `first` made the first, they are those before South's."""
    dealer = first.right if first else YOU.clockwise[-1 - len(bids.split())]
    dealt = {YOU: examples.dealt(rules, holding)}
    return stage(auction_of(rules, dealer, bids), dealt, totals=totals).view(YOU)


def in_play(
    rules: Rules,
    bidder: Seat,
    holding: str,
    *tricks: str,
    bid: int = 7,
    dealer: Seat | None = None,
    kept: Mapping[Seat, int] | None = None,
) -> View:
    """The bidder named the usual trump and led first, and these tricks followed.

    South holds `holding`. If it is too long for this table its last cards are left out, and if it
    is too short the hand opens with plain tricks that the bidder won.
    """
    own, played = parse_cards(holding), tricks_of(examples.usual_trumps(rules), bidder, *tricks)
    played = _plain_tricks(rules, bidder, own, played) + played
    # On the dealer's left, the bidder leads first at every table.
    dealer = dealer or bidder.right
    calls = (str(bid) if seat is bidder else "pass" for seat in dealer.left.clockwise)
    auction = auction_of(rules, dealer, " ".join(calls))
    return stage_play(auction, examples.USUAL_TRUMP, {YOU: own}, played, kept=kept).view(YOU)


def _plain_tricks(rules: Rules, leader: Seat, own: Cards, later: Sequence[Trick]) -> list[Trick]:
    if rules.plays_only_trumps:
        return []
    trumps, size = examples.usual_trumps(rules), len(Seat)
    used = (*own, *trumps.ladder, *chain.from_iterable(trick.cards for trick in later))
    suits = [[card for card in without(PACK, used) if card.suit is suit] for suit in Suit]
    tricks = []
    for _ in range(rules.trick_count - len(own) - sum(trick.is_whole for trick in later)):
        longest = max(suits, key=len)
        tricks.append(Trick(trumps, leader, tuple(sorted(longest[:size], reverse=True))))
        del longest[:size]
    return tricks
