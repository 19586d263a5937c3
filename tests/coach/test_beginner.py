"""The beginner is a yardstick, so each line of its description is pinned here."""

import pytest

from pedro_site.coach import beginner
from pedro_site.engine import Bid
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import KITCHEN_TABLE, NICARAGUAN, PEDRO_62

from .positions import EAST, NORTH, SOUTH, WEST, bidding, playing, sample_hand

ACE_KING_THREE = "AH KH 3H 9S 4S 7C 2D 8C 6D"  # 3 trumps + 2 + 1, and 2 or 3 to start with.
NOTHING = "9S 3S 8H 4H 7D 3D 6C 4C 2S"


def choice(hand):
    return str(beginner(hand.view(hand.to_act)))


@pytest.mark.parametrize(
    ("rules", "holding", "bids", "call"),
    [
        (KITCHEN_TABLE, ACE_KING_THREE, "", "6"),
        (KITCHEN_TABLE, ACE_KING_THREE, "7", "8"),
        (KITCHEN_TABLE, ACE_KING_THREE, "8", "pass"),
        (PEDRO_62, ACE_KING_THREE, "8", "9"),
        (PEDRO_62, ACE_KING_THREE, "9", "pass"),
        (PEDRO_62, ACE_KING_THREE, "7 pass", "pass"),
        (PEDRO_62, ACE_KING_THREE, "14", "pass"),
        (KITCHEN_TABLE, NOTHING, "pass pass pass", "pass"),
        (PEDRO_62, NOTHING, "pass pass pass", "7"),
        (NICARAGUAN, NOTHING, "pass pass pass", "6"),
    ],
    ids=str,
)
def test_it_makes_the_lowest_bid_within_its_worth(rules, holding, bids, call):
    assert choice(bidding(rules, holding, bids)) == call


@pytest.mark.parametrize(
    ("holding", "suit"),
    [
        (ACE_KING_THREE, "hearts"),
        ("9S 3S 8H 4H 7D 3D 6C 4C 5H", "hearts"),
        ("9S 3S 8H 4H 7D 3D 6C 4C JC", "spades"),
        ("9S 3S 8H 4H 7D 3D 2D 4C 5H", "diamonds"),
    ],
)
def test_it_names_its_best_suit_with_off_cards_counted_and_spades_first(holding, suit):
    assert choice(bidding(KITCHEN_TABLE, holding, "pass pass pass").apply(Bid(6))) == suit


@pytest.mark.parametrize(
    ("holding", "trick", "bidder", "card"),
    [
        ("AH 5H KS", "", SOUTH, "AH"),
        ("KH QD QS", "", SOUTH, "QS"),
        ("KH 10H 9H 5H 2H 7H", "", SOUTH, "7H"),
        ("5H 5D 9H", "AH 3H", NORTH, "5D"),
        ("5H 10H 9H", "KH 3H", NORTH, "9H"),
        ("10H JH 9H", "3H KH 4H", WEST, "10H"),
        ("AH KH 3H", "9H 4H 6H", WEST, "AH"),
        ("QH KH 5H", "9H 4H 6H", WEST, "QH"),
        ("QH KH 3H", "10H", EAST, "KH"),
        ("QH KH 3H", "9H", EAST, "3H"),
        ("5H 10H", "AH", EAST, "10H"),
    ],
)
def test_it_plays_by_its_rules_of_thumb(holding, trick, bidder, card):
    assert choice(playing(PEDRO_62, holding, *filter(None, [trick]), bidder=bidder)) == card


def test_it_keeps_its_trumps_and_robs_by_points_then_power():
    *others, robbing = (
        hand for hand in sample_hand("nicaraguan-from-discards").positions() if hand.keep_choice
    )
    trumps = robbing.trumps
    for hand in others:
        assert set(beginner(hand.view(hand.to_act)).cards) == set(
            trumps.among(hand.holdings[hand.to_act])
        )
    kept = parse_cards(choice(robbing))
    left = set(robbing.keep_choice.optional) - set(kept)
    assert min((trumps.points(card), trumps.power(card)) for card in kept) >= max(
        (trumps.points(card), trumps.power(card)) for card in left
    )
