import pytest

from pedro_site.coach import Advice, Reason, WeighedOption, Why, judge
from pedro_site.coach.reasons import count
from pedro_site.engine import PASS, Bid, Card, Keep, Play, Seat, Suit
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.wording import advice as words
from pedro_site.wording.facts import percent, sentence
from tests.coach.positions import EAST, NORTH, SOUTH, WEST, advised, bidding, playing


def test_a_fact_is_told_in_terms_of_the_cards_and_its_figure_waits_behind_why():
    hand = playing(KITCHEN_TABLE, "5D 9H", "AH 3H", bidder=NORTH)
    view, advice = hand.view(SOUTH), advised(hand)
    assert words.suggestion(view, advice.action) == "Play the 5♦."
    assert words.reason(view, advice) == "Your partner is sure to win with the A♥, so add 5 points."
    assert "did better than the 9♥ by about" in words.details(view, advice)[0]


def test_a_forced_card_has_nothing_behind_why():
    hand = playing(KITCHEN_TABLE, "9H", "AH 3H", bidder=NORTH)
    view, advice = hand.view(SOUTH), advised(hand)
    assert words.reason(view, advice) == "It is the only card you may play."
    assert words.details(view, advice) == ()


def test_every_fact_has_a_whole_sentence():
    ace, king = cards = parse_cards("AH KH")
    for why in Why:
        text = sentence(Reason(why, ace, Seat.WEST, 2, king, cards, cards, Suit.HEARTS, 8, 0.5))
        assert text[0].isupper()
        assert text.endswith(".")


@pytest.mark.parametrize(
    ("holding", "text"),
    [
        ("AH KH QH 9H 5H", "5 trumps, the ace, the king and a guarded Pedro"),
        ("JH 5H 5D 2H", "4 trumps (counting the 5♦), no ace and two Pedros with few guards"),
        ("9H", "1 trump and no ace"),
    ],
)
def test_a_holding_is_counted_as_a_player_would(holding, text):
    view = bidding(KITCHEN_TABLE, f"{holding} 2C 3C 4C 6C 7C 8C 9C 10C").view(SOUTH)
    assert sentence(count(view, Suit.HEARTS)) == f"Your best suit is hearts: {text}."


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "under 5%"), (0.04, "about 5%"), (0.72, "about 70%"), (1, "over 95%")]
)
def test_a_chance_is_rounded_and_never_certain(chance, text):
    assert percent(chance) == text


@pytest.mark.parametrize(
    ("other", "text"),
    [
        ((1.8, None, 0.2, 0.3, 0.2, 0.3), ""),
        ((3, None, -1, 0.1, -1, 0.1), ""),
        ((1, None, 1, 0.4, 1, 0.4), "a pass did better than a bid of 8."),
        ((-1, None, 3.2, 0.5, 3.2, 0.5), "better than a bid of 8 by about 3 points a hand."),
        ((3, 0.4, 6, 0.5, -1, 0.5), "a pass won the game more often than a bid of 8."),
    ],
)
def test_the_numbers_claim_no_more_than_the_sample_shows(other, text):
    options = (WeighedOption(PASS, 2, None, 0, 0), WeighedOption(Bid(8), *other))
    said = words.comparison(Advice(PASS, Reason(Why.NUMBERS), options), Bid(8))
    assert said.endswith(text) if text else not said


@pytest.mark.parametrize(
    ("holding", "trick", "bidder", "card", "text"),
    [
        ("5H 4H 3H", "9H 3D", NORTH, "5H", "puts 5 points on a trick that the other side can win"),
        ("AH 6H", "KH 3H 5H", WEST, "6H", "leaves 5 points open to the other side"),
        ("5H 9H", "AH 3H", NORTH, "9H", "passes up a safe trick for the 5♥"),
        ("9H 4H", "3H 2H", NORTH, "4H", "West could win the trick with a Pedro"),
        ("KH 8H", "AH", EAST, "KH", "gains little here"),
    ],
)
def test_what_goes_wrong_with_a_worse_card(holding, trick, bidder, card, text):
    view = playing(KITCHEN_TABLE, holding, trick, bidder=bidder).view(SOUTH)
    assert text in words.what_goes_wrong(view, judge(view).advice, Play(Card.parse(card)))


def test_burying_and_keeping_are_spelled_out():
    view = playing(KITCHEN_TABLE, "9H").view(SOUTH)
    burying = Play(Card.parse("AH"), parse_cards("3H 4H"))
    assert words.suggestion(view, burying) == "Play the A♥, and bury the 4♥ and the 3♥."
    assert words.burying(burying).endswith("bury the weakest: the 4♥ and the 3♥.")
    assert words.suggestion(view, Keep(parse_cards("KS 5D"))) == "Keep the 5♦ and the K♠."
    assert words.suggestion(view, Keep(())) == "Keep nothing."
