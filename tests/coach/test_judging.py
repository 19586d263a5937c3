from pedro_site.coach import judge
from pedro_site.engine import PASS, Bid
from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62

from .positions import EAST, NORTH, SOUTH, advised, bidding, playing


def judged(hand):
    return judge(hand.view(SOUTH))


def test_one_clearly_best_card_makes_a_question():
    hand = playing(PEDRO_62, "5H 4H 3H", "AH 2H", bidder=NORTH)
    judgment = judged(hand)
    assert judgment.is_clear
    assert judgment.accepted == (advised(hand).action,)
    assert {option.action for option in judgment.advice.options} == set(hand.legal_actions())


def test_near_equals_are_all_accepted():
    judgment = judged(playing(PEDRO_62, "5H 5D 4H 3H", "AH", bidder=EAST))
    assert judgment.is_clear
    assert {str(action) for action in judgment.accepted} == {"3H", "4H"}


def test_there_is_no_question_when_any_card_will_do_or_there_is_only_one():
    assert not judged(playing(PEDRO_62, "4H 3H", "AH", bidder=EAST)).is_clear
    assert not judged(playing(PEDRO_62, "4H", "AH", bidder=EAST)).is_clear


def test_a_strong_holding_must_bid_and_a_weak_one_pass():
    strong = judged(bidding(KITCHEN_TABLE, "AH KH QH 9H 5H 3S 7C 2D 4S", "pass pass 7"))
    weak = judged(bidding(KITCHEN_TABLE, "9S 3S 8H 4H 7D 3D 6C 4C 2S", "pass pass 8"))
    assert strong.is_clear
    assert strong.accepted[0] == Bid(8)
    assert PASS not in strong.accepted
    assert (weak.is_clear, weak.accepted) == (True, (PASS,))
