"""Positions written in the notation of a record, so that tests read like the game."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from pedro_site.engine import Deal, Hand, NameTrump, PedroError, Rules, Seat, Suit, read_record
from pedro_site.engine.cards import PACK, parse_cards, without
from pedro_site.engine.notation import parse_bid, parse_keep, parse_plays
from pedro_site.engine.tricks import Trick

HANDS = Path(__file__).parent.parent / "hands"
SOUTH, WEST, NORTH, EAST = Seat


def cards(text):
    return set(parse_cards(text))


def sample(name):
    return read_record((HANDS / f"{name}.pedro").read_text())


def trick(played, code="kitchen-table", trump="hearts"):
    """South leads."""
    return Trick(Rules.parse(code).trumps(Suit(trump)), SOUTH, parse_cards(played))


def dealt(code, dealer=EAST, stock="", **holdings):
    """`stock` is its top. Whatever is left unsaid comes from the rest of the pack, in order."""
    rules = Rules.parse(code)
    rest = iter(without(PACK, parse_cards(" ".join([stock, *holdings.values()]))))
    held = {seat: list(parse_cards(holdings.get(seat.lower(), ""))) for seat in Seat}
    for holding in held.values():
        holding += [next(rest) for _ in range(rules.cards_dealt - len(holding))]
    return Hand.start(Deal.of(rules, dealer, held, (*parse_cards(stock), *rest)))


def after(hand, bids="", trump=None, keeps=(), plays=""):
    for action in (
        *map(parse_bid, bids.split()),
        *([NameTrump(Suit(trump))] if trump else []),
        *map(parse_keep, keeps),
        *parse_plays(plays),
    ):
        hand = hand.apply(action)
    return hand


@contextmanager
def refused(fault, **details):
    with pytest.raises(PedroError) as caught:
        yield caught
    assert caught.value.fault is fault
    assert {name: caught.value.details[name] for name in details} == details
