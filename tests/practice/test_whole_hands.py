from dataclasses import replace
from functools import partial
from random import Random

import pytest
from hypothesis import given

from pedro_site.coach import beginner
from pedro_site.engine import Deal, Hand, Seat, Side, Tally
from pedro_site.engine.points import AwardReason
from pedro_site.practice.models import StoredHand
from pedro_site.practice.players import is_asked
from tests.engine.table import after, dealt
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, finished_hands, random_action
from tests.pages import cards

from .table import FIRST_NIGHT

pytestmark = pytest.mark.usefixtures("quick_coach")


def on_the_table(page):
    return set(cards(page, "[data-seat] [data-card]"))


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)
def test_every_trick_that_wins_points_is_shown_and_the_score_is_the_engines(player, rules):
    choose = partial(random_action, rng=Random(rules.code))
    shown = [on_the_table(page) for page in player.start(rules).pages_to_the_count(choose)]

    hand = player.stored.hand
    captured = {each.card for each in hand.awards if each.reason is AwardReason.CAPTURED}
    for trick in hand.tricks:
        assert {card.code for card in trick.cards} in shown or captured.isdisjoint(trick.cards)
    marks = player.find("[data-score-ns]")
    shown = {"NS": int(marks.attrs["data-score-ns"]), "EW": int(marks.attrs["data-score-ew"])}
    assert shown == player.stored.result["score"] == {s: hand.outcome.score[s] for s in Side}


@pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)
def test_a_game_passes_the_deal_and_carries_the_totals_until_a_side_wins(player, rules):
    totals = Tally(rules.target - 17, rules.target - 17)
    deal = Deal.shuffle(rules, Seat.EAST, Random(0), totals)
    player.sit_at(Hand.start(deal), kind="game").play_to_the_count()
    while not player.find("[data-winner]"):
        last = player.stored.hand
        deal = player.press("Next hand").stored.hand.deal
        assert (deal.dealer, deal.totals) == (last.deal.dealer.left, last.outcome.totals)
        player.play_to_the_count()

    final = player.stored
    assert player.mark("winner") == final.hand.outcome.winner
    assert not StoredHand.objects.filter(is_open=True)
    assert player.post(f"/play/{final.pk}/next/").stored == final


def test_a_hand_that_is_thrown_in_leads_to_the_next_deal(player):
    position = after(dealt("kitchen-table", dealer=Seat.SOUTH), "pass pass pass")
    player.sit_at(position, kind="game").answer("pass")
    assert "the hand was thrown in" in player.text()
    assert player.press("Next hand").stored.hand.deal.dealer is Seat.WEST


def test_a_trick_with_no_points_is_passed_over_but_shown_small_and_heard_card_by_card(player):
    player.sit_at(FIRST_NIGHT[6]).answer("6S")
    assert player.find("[data-question]")
    assert "A♠ 6♠ 3♠ 4♠" in player.find(".last-trick").text()
    assert "North played: 4 of spades" in player.mark("spoken")


def test_a_guided_hand_stops_to_say_who_won_each_trick(player):
    player.sit_at(FIRST_NIGHT[6], kind="guided").answer("6S")
    assert player.cards("[data-seat] [data-card]") == ["AS", "6S", "3S", "4S"]
    assert "East wins the trick" in player.text()
    assert player.press("Next trick").find("[data-question]")


def test_after_winning_a_trick_the_learner_leads_with_the_next_tap(player):
    player.sit_at(FIRST_NIGHT[10]).answer("10H")
    assert "You win 1 point. Your lead" in player.text()
    assert len(player.cards("[data-seat] [data-card]")) == 4
    assert len(player.cards("button[data-card]")) == 7


def test_a_game_is_taken_up_where_it_was_left(player):
    stored = player.sit_at(FIRST_NIGHT[10]).answer("10H").stored
    player.open("/pedro-62/play/").press("One hand")
    assert (player.stored.pk, player.stored.record) == (stored.pk, stored.record)
    assert "Your lead" in player.text()


def test_a_hand_ends_once_no_trick_can_win_a_point(player):
    hand = dealt(
        "pedro-62",
        south="AH KH QH 9H 8H 7H 2C 3C 4C",
        west="5H JH 2S 3S 4S 5S 6S 7S 8S",
        north="5D 10H 9S 10S JS QS KS AS 5C",
        east="2H 6H 4H 3H 6C 7C 8C 9C 10C",
    )
    hand = after(hand, "7 pass pass pass", "hearts", ["AH KH QH 9H 8H 7H"], "AH 5H 5D 3H")
    assert "You win the trick" in player.sit_at(hand).answer("KH").text()

    # The 2 is still out, but it scores for East whoever wins it.
    player.press("Count the points")
    assert player.stored.result["score"] == {"NS": 13, "EW": 1}
    assert "East held the 2♥ first" in player.text()
    assert "The last 4 tricks had no points to win." in player.text()


@given(finished_hands)
def test_a_card_played_for_the_learner_never_changes_the_score(hand):
    for position in hand.positions():
        view = position.view(Seat.SOUTH)
        if view.play_choice and not is_asked(view) and len(view.holding) > 1:
            while seat := position.to_act:
                position = position.apply(beginner(position.view(seat)))
            assert position.outcome == hand.outcome


def test_a_low_that_is_won_but_scores_for_its_holder_is_explained(player):
    hand = dealt(
        "pidro",
        south="AH KH QH 9H 8H 7H",
        west="2H 2S 3S 4S 5S 6S 7S 8S 9S",
        north="JH 10H 5D 5H 6H 4H 2C 3C 4C",
        east="3H 2D 3D 4D 6D 7D 8D 9D 10D",
    )
    hand = after(hand, "6 pass pass pass", "hearts")
    player.sit_at(after(hand.apply(beginner(hand.view(Seat.EAST))), plays="AH 2H 4H 3H"))
    assert "West held the 2♥ first, so it scores for the other side." in player.text()


def test_the_count_names_the_point_cards_that_were_never_dealt(player):
    player.sit_at(FIRST_NIGHT[22]).play_to_the_count()
    assert "Nobody was dealt the J♦." in player.text()


def test_in_pidro_players_go_out_at_their_turn_and_the_learner_watches_the_rest(player):
    hand = dealt(
        "pidro",
        south="4H 2S 3S 4S 5S 6S 7S 8S 9S",
        west="3H 10S JS QS KS AS 2D 3D 4D",
        north="AH JH 9H 8H 5D 2H 6D 7D 8D",
        east="KH QH 10H 7H 6H 5H 9D 10D JD",
    )
    player.sit_at(after(hand, "6 pass pass pass", "hearts", ["KH QH 10H 7H 6H 5H"]))
    player.answer("4H")
    assert "You have no trump left, so you are out. Watch the rest." in player.text()
    assert "West has no trump left" not in player.text()
    later = list(player.pages_to_the_count())
    assert "West has no trump left, and is out." in later[1].text()
    assert not any(page.css("[data-question]") for page in later)


def test_in_pidro_nothing_is_asked_once_both_opponents_are_out(player):
    hand = dealt(
        "pidro",
        south="AH KH QH JH 10H 5D",
        west="3H 2S 3S 4S 5S 6S 7S 8S 9S",
        north="9H 8H 7H 6H 5H 2H 2C 3C 4C",
        east="4H 2D 3D 4D 6D 7D 8D 9D 10D",
    )
    hand = after(hand, "6 pass pass pass", "hearts")
    player.sit_at(after(hand.apply(beginner(hand.view(Seat.EAST))), plays="AH 3H 6H 4H"))
    later = list(player.answer("KH").pages_to_the_count())

    assert not any(page.css("[data-question]") for page in later)
    assert player.stored.result["score"] == {"NS": 14, "EW": 0}


@pytest.mark.parametrize(
    ("code", "bids", "totals", "said", "choices"),
    [
        ("pidro", "14 pass pass", (0, 0), "you may take the bid by saying 14", ["Pass", "14"]),
        ("california", "15 pass pass", (0, 0), "", ["Pass", "16 for 32"]),
        ("california", "14 pass pass", (55, 9), "plays on", ["Pass", "15", "16 for 32"]),
        ("pedro-62", "13 pass pass", (55, 58), "bid and take enough points", ["Pass", "14"]),
    ],
)
def test_the_bid_says_what_is_special_about_it(player, code, bids, totals, said, choices):
    deal = replace(dealt(code, dealer=Seat.SOUTH).deal, totals=Tally(*totals))
    player.sit_at(after(Hand.start(deal), bids))
    assert said in player.text()
    assert [each.text() for each in player.page.css("button[name=answer]")] == choices
