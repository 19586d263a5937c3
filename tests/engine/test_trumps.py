import pytest

from pedro_site.engine import Card, Suit
from pedro_site.engine.cards import PACK, card_codes, parse_cards
from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62

HEARTS = KITCHEN_TABLE.trumps(Suit.HEARTS)


@pytest.mark.parametrize(
    ("rules", "suit", "ladder"),
    [
        (KITCHEN_TABLE, "hearts", "AH KH QH JH JD 10H 9H 8H 7H 6H 5H 5D 4H 3H 2H"),
        (KITCHEN_TABLE, "diamonds", "AD KD QD JD JH 10D 9D 8D 7D 6D 5D 5H 4D 3D 2D"),
        (KITCHEN_TABLE, "clubs", "AC KC QC JC JS 10C 9C 8C 7C 6C 5C 5S 4C 3C 2C"),
        (PEDRO_62, "spades", "AS KS QS JS 10S 9S 8S 7S 6S 5S 5C 4S 3S 2S"),
    ],
    ids=str,
)
def test_each_off_card_ranks_just_below_its_twin(rules, suit, ladder):
    trumps = rules.trumps(suit)

    assert card_codes(trumps.ladder) == card_codes(trumps.among(PACK)) == ladder


def test_an_off_card_has_left_its_printed_suit():
    suits = [HEARTS.suit_of(card) for card in parse_cards("5D JD 6D 5S JC")]

    assert suits == ["hearts", "hearts", "diamonds", "spades", "clubs"]


def test_without_the_off_jack_that_jack_is_an_ordinary_card():
    trumps, jack = PEDRO_62.trumps(Suit.HEARTS), Card.parse("JD")

    assert (jack in trumps, trumps.suit_of(jack), trumps.points(jack)) == (False, "diamonds", 0)


def test_only_the_point_cards_are_worth_anything():
    worth = {card.code: HEARTS.points(card) for card in PACK if HEARTS.points(card)}

    assert worth == {"AH": 1, "JH": 1, "JD": 1, "10H": 1, "5H": 5, "5D": 5, "2H": 1}
    assert (KITCHEN_TABLE.pack_points, PEDRO_62.pack_points) == (15, 14)


def test_a_holding_is_arranged_with_its_off_cards_among_the_trumps():
    assert card_codes(HEARTS.arrange(parse_cards("AD 4H 5D 2S 6H AS"))) == "6H 5D 4H AS 2S AD"
