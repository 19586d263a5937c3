"""Whole rounds, played through the pages."""

import pytest
from django.urls import resolve

from drills.questions.beliefs.ladder import NoOffCards
from drills.rounds import Differences, ReadyCheck
from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62, SWITCHES
from pedro_site.progress.models import Attempt
from pedro_site.progress.summary import Summary
from pedro_site.ui.answers import Mode

from .asking import (
    EVERY_TABLE,
    believing,
    play_round,
    question_at,
    right_answer,
    soup,
    text_of,
    wrong_answer,
)
from .history import NOW

pytestmark = pytest.mark.django_db
DRILLS = "/kitchen-table/drills/"


def skills_asked(round):
    numbers = range(1, round.length + 1)
    return [round.question(number, Summary(), NOW).skill_key for number in numbers]


def test_the_index_offers_practice_first_and_only_the_drills_of_that_table(client):
    kitchen, to_62 = soup(client.get(DRILLS)), soup(client.get("/pedro-62/drills/"))
    assert [each["href"] for each in kitchen.select("main .main")] == [f"{DRILLS}practice/"]
    assert not kitchen.select("[href$='/the-draw/']")
    assert to_62.select("[href='/pedro-62/drills/the-draw/']")


def test_a_round_has_ten_different_questions_and_ends_in_a_summary(client):
    urls, results = play_round(client, f"{DRILLS}who-scores-low/")
    assert len(set(urls)) == Attempt.objects.count() == 10
    assert text_of(results.h1) == "10 of 10 right"
    assert [link["href"] for link in results.select(".turns a")] == urls
    again, _ = play_round(client, results.select_one("[data-next]")["href"])
    assert not set(again) & set(urls)


def test_the_summary_names_a_belief_that_keeps_showing_and_drops_it_once_mended(client):
    start, mix_up = f"{DRILLS}practice/off-pedro/", "Leaving the off-pedro in its printed suit."
    _, results = play_round(client, start, believing(NoOffCards))
    assert text_of(results.h1) == "0 of 5 right"
    assert mix_up in text_of(results)
    assert mix_up not in text_of(play_round(client, start)[1])


def test_going_back_in_a_round_finds_the_question_that_was_answered(client):
    urls, _ = play_round(client, f"{DRILLS}practice/", wrong_answer)
    assert client.get(f"{DRILLS}round/practise.1/4/").url == urls[3]


def test_a_second_tab_gets_the_same_next_question(client):
    turn = f"{DRILLS}round/practise.7/2/"
    assert client.get(turn).url == client.get(turn).url


def test_an_unfinished_round_offers_its_first_open_question(client):
    url = client.get(f"{DRILLS}ready/").url
    client.post(url, {"answer": right_answer(url)})
    page = soup(client.get(f"{DRILLS}round/ready.1/"))
    assert page.select_one("[data-next]")["href"] == f"{DRILLS}round/ready.1/2/"
    assert not page.select("[data-finished]")


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=str)
def test_the_check_asks_at_most_fifteen_different_skills(rules):
    asked = skills_asked(ReadyCheck(rules, 1))
    assert 12 <= len(set(asked)) == len(asked) <= 15


def test_the_check_covers_a_tables_own_house_rules():
    rules = PEDRO_62.changed({"target": "52", "min-bid": "6"})
    assert {"target.52", "min-bid.6"} <= set(skills_asked(ReadyCheck(rules, 1)))


def test_the_check_ends_with_what_is_solid_what_is_not_and_a_reminder(client):
    def missing_the_lead(url):
        return wrong_answer(url) if "/bidder-leads/" in url else right_answer(url)

    _, results = play_round(client, f"{DRILLS}ready/", missing_the_lead)
    assert results.select("[data-finished]")
    assert text_of(results.h1) == "You are ready for tonight"
    assert [(text_of(link), link["href"]) for link in results.select(".skills a")] == [
        ("Who leads first", "/kitchen-table/learn/bidding/first-lead/")
    ]
    assert len(results.select(".skills .good")) == 14
    assert text_of(results.select_one("main .main")) == "Play a guided hand"
    assert text_of(results.select_one(".reminder li")).startswith("The player on the dealer's left")


def test_someone_who_misses_everything_is_not_told_that_they_are_ready(client):
    _, results = play_round(client, "/nicaraguan/drills/ready/", wrong_answer)
    assert text_of(results.h1) == "A little more practice first"
    assert len(results.select(".reminder li")) == 5


@pytest.mark.parametrize("rules", EVERY_TABLE[:4], ids=str)
def test_the_short_check_is_five_questions_of_one_tap(client, rules):
    urls, results = play_round(client, f"/{rules}/drills/ready/?short")
    assert [question_at(url)[0].position.mode for url in urls] == [Mode.ONE] * 5
    assert results.select("[data-finished]")


def test_a_round_on_differences_asks_about_nothing_else(client):
    urls, _ = play_round(
        client, "/kitchen-table,low=dealt,set=taken/drills/differences/kitchen-table/"
    )
    assert {resolve(url).kwargs["aim"] for url in urls} == {"low-to-captor", "set-costs-the-bid"}


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_switch_that_differs_has_something_to_drill(switch):
    base = PEDRO_62.changed({"draw": "seven"})
    tables = [base.changed({switch: value}) for value in list(SWITCHES[switch])[:3]]
    for rules in tables:
        for other in tables:
            assert bool(skills_asked(Differences(rules, 1, other))) == (rules != other)


def test_every_difference_between_two_games_is_asked():
    asked = set(skills_asked(Differences(KITCHEN_TABLE, 1, PEDRO_62)))
    assert {"no-draw", "other-jack.yes", "min-bid.6", "all-pass.redeal", "lead.left"} < asked
    assert {"low.captured", "target.51", "finish.makers"} < asked
    assert not asked & {"set.bid", "follow.suit", "tricks"}
