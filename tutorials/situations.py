"""Real hands that have reached South's turn, built from only what South knows."""

from collections.abc import Mapping, Sequence
from itertools import chain
from random import Random

from drills.questions.hands import heard
from pedro_site.engine import (
    PASS,
    Bid,
    Card,
    Deal,
    Hand,
    Keep,
    NameTrump,
    Play,
    Rules,
    Seat,
    Suit,
    View,
)
from pedro_site.engine.cards import PACK, Cards, parse_cards, shuffled, without
from pedro_site.engine.tricks import Trick
from pedro_site.viewpoint import YOU

from . import examples

USUAL_BID = 7
# How many of their trumps the players were dealt, where the rest arrive in a draw.
KEPT_BY_BIDDER, KEPT_BY_OTHERS = 4, 2

_Holdings = dict[Seat, list[Card]]


def in_auction(rules: Rules, holding: str, bids: str = "", first: Seat | None = None) -> View:
    """These calls have been made. Unless `first` made the first, they are those before South's."""
    dealer = first.right if first else YOU.clockwise[-1 - len(bids.split())]
    return heard(examples.auction(rules, dealer, bids), examples.dealt(rules, holding))


def in_play(
    rules: Rules, bidder: Seat, holding: str, *tricks: str, kept: Mapping[Seat, int] | None = None
) -> View:
    """The bidder named the usual trump and led first, and these tricks followed.

    South holds `holding`. If it is too long for this table its last cards are left out, and if it
    is too short the hand opens with plain tricks that the bidder won.
    `kept` says how many trumps a seat kept in the draw, if that matters.
    """
    own, played = parse_cards(holding), _tricks(rules, bidder, tricks)
    played = _plain_tricks(rules, bidder, own, played) + played
    keeps = dict.fromkeys(Seat, KEPT_BY_OTHERS) | {bidder: KEPT_BY_BIDDER} | dict(kept or {})
    held = _holdings(rules, own, played, keeps)
    # On the dealer's left, the bidder leads first at every table.
    hand = Hand.start(_deal(rules, bidder, held, keeps))
    for action in (Bid(USUAL_BID), PASS, PASS, PASS, NameTrump(examples.USUAL_TRUMP)):
        hand = hand.apply(action)
    while choice := hand.keep_choice:
        on_offer = choice.required + choice.optional
        hand = hand.apply(Keep(tuple(card for card in on_offer if card in held[choice.seat])))
    for card in chain.from_iterable(trick.cards for trick in played):
        hand = hand.apply(Play(card))
    return hand.view(YOU)


def _tricks(rules: Rules, leader: Seat, texts: Sequence[str]) -> list[Trick]:
    tricks: list[Trick] = []
    for text in texts:
        tricks.append(examples.trick(rules, tricks[-1].winner if tricks else leader, text))
    return tricks


def _plain_tricks(rules: Rules, leader: Seat, own: Cards, later: Sequence[Trick]) -> list[Trick]:
    trumps, size = examples.usual_trumps(rules), len(Seat)
    used = (*own, *trumps.ladder, *chain.from_iterable(trick.cards for trick in later))
    suits = [[card for card in without(PACK, used) if card.suit is suit] for suit in Suit]
    tricks = []
    for _ in range(rules.trick_count - len(own) - sum(trick.is_whole for trick in later)):
        longest = max(suits, key=len)
        tricks.append(Trick(trumps, leader, tuple(sorted(longest[:size], reverse=True))))
        del longest[:size]
    return tricks


def _holdings(
    rules: Rules, own: Cards, tricks: Sequence[Trick], keeps: Mapping[Seat, int]
) -> _Holdings:
    """What each seat began the tricks with. Nobody holds a suit that they did not follow."""
    trumps, size = examples.usual_trumps(rules), rules.trick_count
    held: _Holdings = {seat: [] for seat in Seat}
    voids = set()
    for trick in tricks:
        for seat, card in trick.plays:
            held[seat].append(card)
            if trumps.suit_of(card) is not trick.suit_led:
                voids.add((seat, trick.suit_led))
    held[YOU] = [*held[YOU], *own][:size]
    rest = shuffled(without(PACK, chain(*held.values())), Random(0))
    for card in (*trumps.among(rest), *without(rest, trumps.ladder)):
        able = [s for s in Seat if len(held[s]) < size and (s, trumps.suit_of(card)) not in voids]
        if able:
            neediest = min(able, key=lambda seat: len(trumps.among(held[seat])) - keeps[seat])
            held[neediest].append(card)
    return held


def _deal(rules: Rules, bidder: Seat, held: _Holdings, keeps: Mapping[Seat, int]) -> Deal:
    """A deal from which the draw, if there is one, leads to these holdings."""
    dealer, trumps = bidder.right, examples.usual_trumps(rules)
    if not rules.has_draw:
        return Deal.of(rules, dealer, held)
    spare = iter(without(PACK, chain(*held.values())))
    dealt: _Holdings = {}
    stock: list[Card] = []
    for seat in sorted(bidder.clockwise, key=lambda seat: seat is rules.robber(dealer, bidder)):
        kept = trumps.among(held[seat])[: keeps[seat]]
        dealt[seat] = [*kept, *(next(spare) for _ in range(rules.cards_dealt - len(kept)))]
        stock += without(held[seat], kept)
    return Deal.of(rules, dealer, dealt, (*stock, *spare))
