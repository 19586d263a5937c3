from functools import partial
from random import Random

import pytest
from hypothesis import given

from pedro_site.engine import Deal, Hand, Seat, Side, Tally
from pedro_site.practice.models import StoredHand
from pedro_site.practice.players import play_out
from pedro_site.practice.table_page import may_finish
from tests.engine.table import after, dealt
from tests.house_rules import HOUSE_RULES, THREE_GAMES, finished_hands, random_action

from .table import FIRST_NIGHT

pytestmark = pytest.mark.usefixtures("quick_coach")


def tricks_on(pages):
    seats = (
        [each["data-card"] for each in page.select("[data-seat] [data-card]")] for page in pages
    )
    return [cards for cards in seats if len(cards) == 4]


@pytest.mark.parametrize("rules", THREE_GAMES + HOUSE_RULES, ids=str)
def test_every_trick_of_a_hand_is_shown_once_and_the_score_is_the_engines(player, rules):
    choose = partial(random_action, rng=Random(rules.code))
    pages = list(player.start(rules).pages_to_the_count(choose))

    hand = player.stored.hand
    assert tricks_on(pages) == [[card.code for card in trick.cards] for trick in hand.tricks]
    marks = player.find("[data-score-ns]")
    shown = {"NS": int(marks["data-score-ns"]), "EW": int(marks["data-score-ew"])}
    assert shown == player.stored.result["score"] == {s: hand.outcome.score[s] for s in Side}


@pytest.mark.parametrize("rules", [*THREE_GAMES, HOUSE_RULES[1]], ids=str)
def test_a_game_passes_the_deal_and_carries_the_totals_until_a_side_wins(player, rules):
    # Too far out for one hand to settle it.
    totals = Tally(rules.target - 16, rules.target - 16)
    deal = Deal.shuffle(rules, Seat.EAST, Random(0), totals)
    player.sit_at(Hand.start(deal), kind="game").play_to_the_count()
    while not player.find("[data-winner]"):
        last = player.stored.hand
        deal = player.press("Next hand").stored.hand.deal
        assert (deal.dealer, deal.totals) == (last.deal.dealer.left, last.outcome.totals)
        player.play_to_the_count()

    final = player.stored
    assert final.number > 1
    assert player.find("[data-winner]")["data-winner"] == final.hand.outcome.winner
    assert not StoredHand.objects.filter(is_open=True)
    assert player.post(f"/play/{final.pk}/next/").stored == final


def test_a_hand_that_is_thrown_in_leads_to_the_next_deal(player):
    position = after(dealt("kitchen-table", dealer=Seat.SOUTH), "pass pass pass")
    player.sit_at(position, kind="game").send(answer="pass")
    assert "the hand was thrown in" in player.text
    assert player.press("Next hand").stored.hand.deal.dealer is Seat.WEST


def test_a_finished_trick_stays_and_can_be_looked_at_again(player):
    player.sit_at(FIRST_NIGHT[6]).send(answer="6S")
    trick = ["AS", "6S", "3S", "4S"]
    assert player.cards("[data-seat] [data-card]") == trick
    assert [player.cards(f".arrives-{n} [data-card]") for n in (1, 2, 3)] == [
        ["6S"],
        ["3S"],
        ["4S"],
    ]
    assert not player.find("[data-question]")

    assert player.press("Next trick").find("[data-question]")
    assert player.press("Last trick").cards("[data-seat] [data-card]") == trick


def test_after_winning_a_trick_the_learner_leads_with_the_next_tap(player):
    player.sit_at(FIRST_NIGHT[10]).send(answer="10H")
    assert "You win 1 point. Now lead" in player.text
    assert len(player.cards("[data-seat] [data-card]")) == 4
    assert len(player.cards("button[data-card]")) == 7


def test_a_game_is_taken_up_where_it_was_left(player):
    stored = player.sit_at(FIRST_NIGHT[10]).send(answer="10H").stored
    player.get("/pedro-62/play/").press("Carry on")
    assert (player.stored.pk, player.stored.record) == (stored.pk, stored.record)
    assert "Now lead" in player.text


def test_a_hand_with_no_points_left_finishes_in_one_tap(player):
    hand = dealt(
        "pedro-62",
        south="AH KH QH 9H 8H 7H 2C 3C 4C",
        west="5H JH 2S 3S 4S 5S 6S 7S 8S",
        north="5D 10H 9S 10S JS QS KS AS 5C",
        east="2H 6H 4H 3H 6C 7C 8C 9C 10C",
    )
    hand = after(hand, "7 pass pass pass", "hearts", ["AH KH QH 9H 8H 7H"], "AH 5H 5D 3H")
    player.sit_at(hand)
    assert not player.find("[name=finish]")
    assert "may still be points" in player.send(finish="yes").text

    # The 2 is still out, but it scores for East whoever wins it.
    player.sit_at(after(hand, plays="KH JH 10H 4H")).press("Finish the hand")
    assert player.find("[data-score-ns]")
    assert player.stored.result["score"] == {"NS": 13, "EW": 1}


@given(finished_hands)
def test_finishing_early_never_changes_the_score(hand):
    for position in hand.positions():
        if position.to_act is Seat.SOUTH and may_finish(position.view(Seat.SOUTH)):
            assert play_out(position).outcome == hand.outcome


def test_the_count_says_how_many_points_were_out_of_play(player):
    player.sit_at(FIRST_NIGHT[22]).play_to_the_count()
    assert player.find(".chip.status").text == "1 point out of play"
