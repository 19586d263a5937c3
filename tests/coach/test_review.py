import pytest

from pedro_site.coach import Option, Verdict, advise, beginner, choose, review
from pedro_site.engine import PASS, Bid, Card, Play, Side
from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62
from pedro_site.wording import review as words

from .positions import EAST, SOUTH, WEST, bidding, finished_by, playing, sample_hand

WEAK = "9S 3S 8H 4H 7D 3D 6C 4C 2S"


def south_takes_every_hint(view):
    return choose(view) if view.seat is SOUTH else beginner(view)


def test_a_pedro_thrown_under_the_ace_is_found_with_the_better_card():
    before = playing(KITCHEN_TABLE, "5H 4H 3H KH", "AH", bidder=EAST)
    blunder = Play(Card.parse("5H"))
    hand = finished_by(before.apply(blunder), south_takes_every_hint)
    worst = review(hand, SOUTH).mistakes[0]
    assert (worst.index, worst.action) == (len(before.history), blunder)
    assert worst.view == hand.positions()[worst.index].view(SOUTH)
    assert worst.advice.action.card.code in ("3H", "4H")
    assert worst.cost > 3
    assert words.mistake(worst).startswith("You chose the 5♥. The coach prefers the 3♥. No card")


def test_a_wild_bid_is_a_bad_choice_and_not_bad_luck():
    hand = finished_by(bidding(PEDRO_62, WEAK).apply(Bid(14)), south_takes_every_hint)
    found = review(hand, SOUTH)
    assert [(each.index, each.advice.action) for each in found.mistakes] == [(0, PASS)]
    assert found.verdict in (Verdict.BAD_CHOICES, Verdict.CHOICES_AND_LUCK)


def test_a_lost_hand_with_every_hint_taken_is_bad_luck():
    hand = finished_by(bidding(PEDRO_62, WEAK, "pass pass pass"), south_takes_every_hint)
    assert hand.outcome.score[Side.NS] < hand.outcome.score[Side.EW]
    found = review(hand, SOUTH)
    assert (found.mistakes, found.verdict) == ((), Verdict.BAD_LUCK)
    assert "bad luck" in words.verdict(found)


def test_a_near_equal_choice_passes():
    before = playing(KITCHEN_TABLE, "4H 3H", "AH", bidder=EAST)
    assert advise(before.view(SOUTH)).action.card.code == "3H"
    hand = finished_by(before.apply(Play(Card.parse("4H"))), south_takes_every_hint)
    assert len(before.history) not in [each.index for each in review(hand, SOUTH).mistakes]


def test_moves_made_before_the_player_took_over_are_left_out():
    hand = finished_by(bidding(PEDRO_62, WEAK).apply(Bid(14)), south_takes_every_hint)
    assert review(hand, SOUTH, since=1).mistakes == ()


def test_only_the_three_costliest_are_kept(monkeypatch):
    def contrary(view):
        if view.seat is not SOUTH:
            return beginner(view)
        hint = choose(view)
        return next((action for action in view.legal_actions() if action != hint), hint)

    monkeypatch.setattr(Option, "is_clearly_worse", True)
    found = review(finished_by(playing(PEDRO_62, "AH KH 9H 5H 4H 2H"), contrary), SOUTH)
    assert found.decisions > 3
    costs = [each.cost for each in found.mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)


def test_a_thrown_in_hand_has_one_decision_to_review():
    assert review(sample_hand("kitchen-thrown-in"), WEST).decisions == 1


def test_an_unfinished_hand_is_refused():
    with pytest.raises(ValueError, match="finished"):
        review(bidding(PEDRO_62, WEAK), SOUTH)
