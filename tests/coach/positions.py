"""Positions with South to act, from only what South knows. The other cards are filled in."""

from pathlib import Path
from random import Random

from pedro_site.coach import advise, beginner
from pedro_site.engine import Deal, Hand, Seat, Suit, read_record
from pedro_site.engine.cards import parse_cards, without
from pedro_site.engine.seats import ZERO
from pedro_site.engine.staging import auction_of, stage, stage_play, tricks_of

SOUTH, WEST, NORTH, EAST = Seat


def advised(hand):
    return advise(hand.view(hand.to_act))


def card_played(hand):
    return advised(hand).action.card.code


def bidding(rules, holding, bids="", totals=ZERO):
    """`bids` are those before South's. South is dealt as much of `holding` as the rules allow."""
    auction = auction_of(rules, SOUTH.clockwise[3 - len(bids.split())], bids)
    return stage(auction, {SOUTH: parse_cards(holding)[: rules.cards_dealt]}, totals=totals)


def playing(rules, holding, *tricks, bidder=SOUTH, totals=ZERO):
    """Hearts are trump, and the bidder, who bid 7, led first. Low clubs fill South's `holding`."""
    played = tricks_of(rules.trumps(Suit.HEARTS), bidder, *tricks)
    clubs = without(parse_cards("2C 3C 4C 6C 7C 8C 9C 10C QC"), parse_cards(holding))
    auction = auction_of(rules, bidder.right, "7 pass pass pass")
    left = {SOUTH: parse_cards(holding) + clubs}
    kept = dict.fromkeys(bidder.clockwise[1:], 3)
    hand = stage_play(auction, Suit.HEARTS, left, played, kept=kept, totals=totals)
    assert hand.to_act is SOUTH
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


def hard_case(name):
    """A position where the easy choice, or the easy reason, is the wrong one."""
    return read_record((Path(__file__).parent / "records" / f"{name}.pedro").read_text("utf-8"))
