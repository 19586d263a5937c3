from datetime import date
from itertools import chain

import pytest
from django.core.cache import cache
from django.utils import timezone

from pedro_site.coach.solver import Solver, secured
from pedro_site.engine import Play, read_record
from pedro_site.progress.models import Attempt, Learner
from tests.house_rules import FIVE_GAMES
from tests.pages import attributes


def hand_so_far(visitor):
    return read_record(visitor.client.get(visitor.link("a[data-record]")).text)


def cards(visitor):
    """The right ones and the wrong ones, from the downloaded record and the goal."""
    hand, goal = hand_so_far(visitor), int(visitor.mark("goal"))
    after = {card.code: hand.apply(Play(card)) for card in hand.play_choice.cards}
    right = [c for c, each in after.items() if Solver(each).can_take(each, goal - secured(each))]
    return right, [code for code in after if code not in right]


def solve(visitor):
    while not visitor.find("[data-solved]"):
        if visitor.find("form[data-question]"):
            assert visitor.answer(cards(visitor)[0][0]).find("[data-verdict=right]")
        else:
            visitor.tap()


@pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)
def test_right_cards_lead_to_the_end_which_names_the_idea(visitor, rules):
    goal = int(visitor.open(f"/{rules}/puzzles/level/2/").mark("goal"))
    assert not Learner.objects.exists()

    solve(visitor)

    assert visitor.text("h1").startswith("Solved: ")
    assert hand_so_far(visitor).outcome.taken.ns >= goal
    assert list(Attempt.objects.values_list("right", "level")) == [(True, 2)]
    idea = visitor.text("h1").removeprefix("Solved: ")
    assert visitor.tap("a:lexbor-contains('Lesson: ')").text("h1").startswith(idea)


def test_a_wrong_card_is_played_out_and_stays_a_miss(visitor):
    start = visitor.open("/pedro-62/puzzles/level/2/").url
    visitor.answer(cards(visitor)[1][0])
    assert "they can hold your side to" in visitor.text("[data-verdict=wrong]")

    while visitor.find("[data-verdict=wrong]"):
        visitor.tap()
    assert visitor.url == start
    solve(visitor)

    assert list(Attempt.objects.values_list("right", flat=True)) == [False]


def test_an_illegal_card_is_explained_and_is_no_miss(visitor):
    barred = set()
    while not barred:
        page = visitor.open("/pidro/puzzles/level/1/").page
        barred = {*attributes(page, "[name=answer]", "value")} - {*chain(*cards(visitor))}
    visitor.answer(min(barred))

    assert "only trumps are played" in visitor.text("[data-verdict=wrong]")
    assert visitor.find("form[data-question]")
    assert not Attempt.objects.exists()


def test_three_solved_puzzles_raise_the_level(visitor):
    visitor.open("/pidro/puzzles/").tap()
    for _ in range(3):
        assert "Level 1" in visitor.text()
        solve(visitor)
        visitor.tap()

    assert "Level 2" in visitor.text()


def test_todays_puzzle_changes_with_the_day_alone(client, db, monkeypatch):
    def on(day):
        cache.clear()
        monkeypatch.setattr(timezone, "localdate", lambda: date(2027, 1, day))
        return client.get("/pidro/puzzles/today/").url

    assert on(4) == on(4) != on(5)


@pytest.mark.parametrize("played", ["XX", "AH-AH", "AH-" * 500])
def test_cards_in_the_address_that_cannot_be_played_get_a_reason(visitor, played):
    visitor.open(visitor.open("/pidro/puzzles/level/1/").url + f"?played={played}")

    assert (visitor.status, visitor.text("main .main")) == (400, "Start again")


@pytest.mark.parametrize("path", ["1-1/", "level/4/", "idea/luck/"])
def test_an_address_with_no_puzzle_is_not_found(visitor, path):
    assert visitor.open(f"/pidro/puzzles/{path}").status == 404


def test_the_worths_on_the_cards_add_up_to_the_points_that_are_left(visitor):
    visitor.open("/california/puzzles/572380331-18/")

    assert visitor.find("[data-card='2H']")  # It is on the meter already.
    assert visitor.text("h1") == "Take the last 11 points."
    assert sum(map(int, visitor.texts(".table .card u"))) == 11


def test_a_low_that_is_on_the_meter_is_not_gained_again(visitor):
    visitor.open("/pidro/puzzles/638619331-9/?played=AH-9H-QH-5H-2H")

    assert visitor.text(".rival") == "Them 6+5"


def test_in_pidro_only_the_trumps_stand_out(visitor):
    page = visitor.open("/pidro/puzzles/638619331-9/").page

    assert len(page.css(".table [data-card]:not(.is-dim)")) == 14
