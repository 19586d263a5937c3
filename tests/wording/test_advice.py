from dataclasses import replace

import pytest

from pedro_site.coach import Advice, Mistake, Option, Reason, Why
from pedro_site.engine import PASS, Bid, Card, Keep, NameTrump, Play, Seat, Suit
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.wording import advice as words
from pedro_site.wording.chances import percent, short_percent
from pedro_site.wording.review import mistake
from tests.coach.positions import NORTH, SOUTH, advised, bidding, playing


def test_a_fact_is_told_in_terms_of_the_cards():
    hand = playing(KITCHEN_TABLE, "5D 9H", "AH 3H", bidder=NORTH)
    view, advice = hand.view(SOUTH), advised(hand)
    assert words.suggestion(view, advice.action) == "Play the 5♦."
    assert words.reason(view, advice) == (
        "Your partner's A♥ is sure to win the trick, so give it 5 points."
    )


@pytest.mark.parametrize("why", Why)
def test_every_reason_has_a_whole_sentence(why):
    hand = bidding(KITCHEN_TABLE, "AH KH QH 9H 5H 3S 7C 2D 4S", "13")
    advice = replace(advised(hand), reason=Reason(why, Card.parse("AH"), Seat.WEST, 5))
    sentence = words.reason(hand.view(SOUTH), advice)
    assert sentence[0].isupper()
    assert sentence.endswith(".")
    assert "None" not in sentence


@pytest.mark.parametrize(
    ("chance", "text", "short"),
    [(0, "under 5%", "<5%"), (0.04, "5%", "5%"), (0.72, "70%", "70%"), (1, "over 95%", ">95%")],
)
def test_a_chance_is_rounded_and_never_certain(chance, text, short):
    assert (percent(chance), short_percent(chance)) == (text, short)


@pytest.mark.parametrize(
    ("holding", "card", "why", "start"),
    [
        ("AH KH 3S", "KH", Why.LEAD_TOP_TRUMP, "It is as good as your A♥. No other player can"),
        ("AH KH 3S", "AH", Why.LEAD_TOP_TRUMP, "No other player can beat it"),
        ("AH KH 3S", "3S", Why.ONLY_CHOICE, "It is the only card you may play."),
    ],
)
def test_a_reason_answers_what_the_holding_would_make_one_ask(holding, card, why, start):
    view = playing(KITCHEN_TABLE, holding).view(SOUTH)
    assert words.reason(view, Advice(Play(Card.parse(card)), Reason(why))).startswith(start)


def test_the_length_of_a_suit_names_the_off_cards_that_it_counts():
    hand = bidding(KITCHEN_TABLE, "AH KH QH 9H 5D 3S 7C 2D 4S", "13")
    advice = replace(advised(hand), reason=Reason(Why.BEST_SUIT))
    assert "5 trumps, counting the 5♦." in words.reason(hand.view(SOUTH), advice)


def test_naming_trump_gives_no_second_estimate_of_the_bid():
    hand = bidding(KITCHEN_TABLE, "AH KH QH 9H 5H 3S 7C 2D 4S", "pass pass pass").apply(Bid(6))
    assert words.reason(hand.view(SOUTH), advised(hand)) == "It is your best suit, with 5 trumps."


@pytest.mark.parametrize(
    ("best", "other", "ending"),
    [
        ((2, None), (1.8, None, 0.2, 0.01), "no clear gap between a pass and a bid of 8."),
        ((2, None), (1, None, 1, 0.8), "no clear gap between a pass and a bid of 8."),
        (
            (2, None),
            (-1, None, 3, 0.5),
            "a pass did about 3.0 points a hand better than a bid of 8.",
        ),
        (
            (2, None),
            (3, None, -1, 0.1),
            "a bid of 8 did about 1.0 points a hand better than a pass.",
        ),
        ((2, 0.6), (3, 0.4, 6, 0.5), "a pass won about 60 games in 100, and a bid of 8 about 40."),
    ],
)
def test_the_numbers_claim_no_more_than_the_sample_shows(best, other, ending):
    options = (Option(PASS, *best, 0, 0), Option(Bid(8), *other))
    assert words.comparison(Advice(PASS, Reason(Why.NUMBERS), options), Bid(8)).endswith(ending)


@pytest.mark.parametrize(
    ("action", "start"),
    [(NameTrump(Suit.CLUBS), "You named clubs."), (Keep(parse_cards("KS")), "You kept the K♠.")],
)
def test_a_review_says_plainly_what_was_done(action, start):
    hand = playing(KITCHEN_TABLE, "5D 9H", "AH 3H", bidder=NORTH)
    assert mistake(Mistake(0, hand.view(SOUTH), action, advised(hand))).startswith(start)


def test_burying_and_keeping_are_spelled_out():
    view = playing(KITCHEN_TABLE, "9H").view(SOUTH)
    burying = Play(Card.parse("AH"), parse_cards("3H 4H"))
    assert words.suggestion(view, burying) == "Play the A♥, and bury the 4♥ and 3♥."
    assert words.suggestion(view, Keep(parse_cards("KS 5D"))) == "Keep the 5♦ and K♠."
    assert words.suggestion(view, Keep(())) == "Keep nothing."
