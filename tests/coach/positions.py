"""Positions with South to act, from only what South knows. The other cards are filled in."""

from itertools import chain
from pathlib import Path
from random import Random

from pedro_site.coach import advise, beginner
from pedro_site.engine import (
    PASS,
    Bid,
    Deal,
    Hand,
    Keep,
    NameTrump,
    Play,
    Seat,
    Suit,
    read_record,
)
from pedro_site.engine.cards import PACK, parse_cards, without
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.seats import ZERO
from pedro_site.engine.tricks import Trick

SOUTH, WEST, NORTH, EAST = Seat


def advised(hand):
    return advise(hand.view(hand.to_act))


def card_played(hand):
    return advised(hand).action.card.code


def bidding(rules, holding, bids="", totals=ZERO):
    """`bids` are those before South's. South is dealt as much of `holding` as the rules allow."""
    calls = [parse_bid(word) for word in bids.split()]
    size = rules.cards_dealt
    own = parse_cards(holding)[:size]
    rest = without(PACK, own)
    others = {seat: rest[n * size : (n + 1) * size] for n, seat in enumerate((WEST, NORTH, EAST))}
    dealer = SOUTH.clockwise[3 - len(calls)]
    hand = Hand.start(Deal.of(rules, dealer, {SOUTH: own, **others}, totals=totals))
    for call in calls:
        hand = hand.apply(call)
    return hand


def playing(rules, holding, *tricks, bidder=SOUTH, totals=ZERO):
    """Hearts are trump, and the bidder, who bid 7, led first. Low clubs fill South's `holding`."""
    trumps = rules.trumps(Suit.HEARTS)
    held = {seat: [] for seat in Seat}
    voids, leader, plays = set(), bidder, []
    for text in tricks:
        trick = Trick(trumps, leader, parse_cards(text))
        for seat, card in trick.plays:
            held[seat].append(card)
            plays.append(Play(card))
            if trumps.suit_of(card) is not trick.suit_led:
                voids.add((seat, trick.suit_led))
        leader = trick.winner
    held[SOUTH] += parse_cards(holding)
    clubs = [card for card in reversed(PACK) if card.suit is Suit.CLUBS]
    held[SOUTH] += without(clubs, chain(*held.values()))[: rules.trick_count - len(held[SOUTH])]
    for card in trumps.arrange(without(PACK, chain(*held.values()))):
        able = [seat for seat in SOUTH.clockwise[1:] if (seat, trumps.suit_of(card)) not in voids]
        able = [seat for seat in able if len(held[seat]) < rules.trick_count]
        if able:
            held[min(able, key=lambda seat: len(held[seat]))].append(card)

    hand = _after_the_draw(rules, held, bidder, totals)
    for play in plays:
        hand = hand.apply(play)
    assert hand.to_act is SOUTH
    return hand


def _after_the_draw(rules, held, bidder, totals):
    trumps, dealer = rules.trumps(Suit.HEARTS), bidder.right
    robber = rules.robber(dealer, bidder)
    dealt, stock = held, None
    if robber:
        spare = list(without(PACK, chain(*held.values())))
        dealt, stock = {}, []
        for seat in sorted(bidder.clockwise, key=lambda seat: seat is robber):
            kept = trumps.among(held[seat])
            dealt[seat] = [*kept, *(spare.pop() for _ in range(rules.cards_dealt - len(kept)))]
            stock += without(held[seat], kept)
        stock += spare
    hand = Hand.start(Deal.of(rules, dealer, dealt, stock, totals))
    for action in (Bid(7), PASS, PASS, PASS, NameTrump(Suit.HEARTS)):
        hand = hand.apply(action)
    while hand.keep_choice:
        final = held[hand.to_act]
        hand = hand.apply(Keep(final if hand.to_act is robber else trumps.among(final)))
    return hand


def finished_by(hand, player=beginner):
    while hand.to_act:
        hand = hand.apply(player(hand.view(hand.to_act)))
    return hand


def beginners_hand(rules, seed, totals=ZERO):
    rng = Random(seed)
    return finished_by(Hand.start(Deal.shuffle(rules, rng.choice(list(Seat)), rng, totals)))


def sample_hand(name):
    return read_record((Path(__file__).parents[1] / "hands" / f"{name}.pedro").read_text())
