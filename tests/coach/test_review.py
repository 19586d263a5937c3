import json

import pytest

from pedro_site.coach import Review, Topic, Verdict, WeighedOption, Why, beginner, choose, review
from pedro_site.coach.hindsight import Hindsight
from pedro_site.engine import PASS, Bid, Card, Keep, Play, Side
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import CALIFORNIA, KITCHEN_TABLE, NICARAGUAN, PEDRO_62
from pedro_site.engine.staging import auction_of, stage
from pedro_site.wording import review as words
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, random_hand

from .positions import EAST, SOUTH, WEST, bidding, finished_by, hard_case, playing, sample_hand

WEAK = "9S 3S 8H 4H 7D 3D 6C 4C 2S"


def south_takes_every_hint(view):
    return choose(view) if view.seat is SOUTH else beginner(view)


def reviewed_from(before, action):
    hand = finished_by(before.apply(action), south_takes_every_hint)
    return hand, review(hand, SOUTH, since=len(before.history))


def about(found, topic):
    return [note for note in found.notes if note.topic is topic]


def test_a_pedro_thrown_under_the_ace_is_found_with_the_better_card():
    before = playing(KITCHEN_TABLE, "5H 4H 3H KH", "AH", bidder=EAST)
    hand, found = reviewed_from(before, Play(Card.parse("5H")))
    [note] = found.mistakes
    assert (note.move, note.better_action(hand)) == (len(before.history), Play(Card.parse("3H")))
    assert found.given_away == note.cost > 3
    assert words.text(hand, note).startswith(
        "You played the 5♥. The 5♥ falls under the A♥, and gives the other side 5 points. "
        "The coach would play the 3♥."
    )
    assert about(found, Topic.PEDRO)[0].reasons[0].why is Why.PEDRO_WAS_THROWN


def test_a_wild_bid_is_a_bad_choice_and_its_note_gives_the_chance_of_that_bid():
    hand, found = reviewed_from(bidding(PEDRO_62, WEAK), Bid(13))
    [note] = found.mistakes
    assert (note.move, note.better_action(hand), found.verdict) == (0, PASS, Verdict.BAD_CHOICES)
    assert "making 13" in words.text(hand, note)
    assert "making 7" not in words.text(hand, note)


def test_a_note_on_a_doubled_bid_says_what_it_risks():
    hand, found = reviewed_from(bidding(CALIFORNIA, WEAK), Bid(16))
    assert "A bid of 16 loses 32 points if it fails" in words.text(hand, found.mistakes[0])


def test_a_retry_after_a_wild_bid_is_not_called_bad_luck():
    hand = finished_by(bidding(PEDRO_62, WEAK).apply(Bid(14)), south_takes_every_hint)
    found = review(hand, SOUTH, since=1)
    assert (found.mistakes, found.verdict) == ((), Verdict.EARLIER_CHOICE)
    assert "making 14" in words.verdict(found)


def test_bad_luck_says_what_the_luck_was():
    hand = finished_by(bidding(PEDRO_62, WEAK, "pass pass pass"), south_takes_every_hint)
    assert hand.outcome.score[Side.NS] < hand.outcome.score[Side.EW]
    found = review(hand, SOUTH)
    assert (found.mistakes, found.verdict) == ((), Verdict.BAD_LUCK)
    assert "Everyone else passed, so your side had to bid." in words.verdict(found)


def test_a_note_on_the_draw_names_the_cards_that_differ():
    auction = auction_of(NICARAGUAN, EAST, "7 pass pass pass")
    before = stage(auction, {SOUTH: parse_cards("AH 5D 9H KS QS 3C 4C")}, "hearts")
    hand, found = reviewed_from(before, Keep(parse_cards("AH 9H KS")))
    [note] = found.mistakes
    assert note.cards == parse_cards("KS 5D")
    assert words.text(hand, note).startswith("You kept the K♠ in place of the 5♦.")


def test_the_first_night_hand_is_decided_by_the_jack_and_each_pedro_is_accounted_for():
    hand = sample_hand("first-night")
    found = review(hand, SOUTH)
    assert hand.history[found.decider.move][1].card == hand.tricks[6].cards[-1]
    assert [words.text(hand, note) for note in (found.decider, *about(found, Topic.PEDRO))] == [
        "Your side won 1 point here, which made the bid of 8 sure.",
        "Your side brought the 5♥ home in trick 3, "
        "when one partner added it to the other's winner, the A♥.",
        "The other side brought the 5♦ home: it won trick 5 itself.",
    ]
    [good] = about(found, Topic.GOOD)
    assert hand.history[good.move][0] is SOUTH


def test_a_puzzling_duck_by_partner_is_explained():
    before = hard_case("duck-reason")
    hand = finished_by(before, choose)
    [note] = about(review(hand, WEST, since=len(hand.history)), Topic.PARTNER)
    assert note.move == len(before.history)
    assert words.text(hand, note).startswith("East played the 2♠, thinking: “Let 5 points go")


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)
def test_the_deciding_trick_agrees_with_the_result(rules):
    for hand in filter(lambda hand: hand.contract, (random_hand(rules, n) for n in range(6))):
        [reason] = Hindsight(hand.positions()).decider().reasons
        assert (reason.why is Why.TRICK_MADE_THE_BID) == hand.outcome.made
        if reason.seat:
            assert (reason.seat.side is hand.contract.bidder.side) == hand.outcome.made
            assert reason.number > 0


@pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)
def test_a_review_of_any_play_survives_json_and_can_be_worded(rules):
    hand = random_hand(rules, 3)
    found = review(hand, SOUTH)
    assert Review.from_json(json.loads(json.dumps(found.as_json()))) == found
    texts = [words.verdict(found), *(words.text(hand, note) for note in found.notes)]
    assert all(text and "None" not in text for text in texts)


def test_a_near_equal_choice_passes():
    before = playing(KITCHEN_TABLE, "4H 3H", "AH", bidder=EAST)
    assert reviewed_from(before, Play(Card.parse("4H")))[1].mistakes == ()


def test_only_the_three_costliest_are_kept(monkeypatch):
    def contrary(view):
        if view.seat is not SOUTH:
            return beginner(view)
        hint = choose(view)
        return next((action for action in view.legal_actions() if action != hint), hint)

    monkeypatch.setattr(WeighedOption, "is_clearly_worse", True)
    found = review(finished_by(playing(PEDRO_62, "AH KH 9H 5H 4H 2H"), contrary), SOUTH)
    assert found.decisions > 3
    costs = [each.cost for each in found.mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)


def test_a_thrown_in_hand_has_one_decision_to_review():
    found = review(sample_hand("kitchen-thrown-in"), WEST)
    assert (found.decisions, found.decider) == (1, None)


def test_an_unfinished_hand_is_refused():
    with pytest.raises(ValueError, match="finished"):
        review(bidding(PEDRO_62, WEAK), SOUTH)
