"""Whole rounds, played through the pages."""

import pytest
from django.contrib.sessions.models import Session
from django.urls import resolve

from drills.questions.beliefs.ladder import NoOffCards
from drills.rounds import Differences
from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62, SWITCHES
from pedro_site.progress.learners import ACCOUNT_COOKIE
from pedro_site.progress.models import Attempt
from pedro_site.progress.summary import Summary
from tests.pages import attributes, page_of, words
from tests.progress.factories import LearnerFactory, UserFactory, become

from .asking import (
    believing,
    lesson_link,
    play_round,
    question_at,
    right_answer,
    wrong_answer,
)
from .history import NOW

pytestmark = pytest.mark.django_db
DRILLS = "/kitchen-table/drills/"


def skills_asked(round):
    numbers = range(1, round.length + 1)
    return [round.question(number, Summary(), NOW).skill_key for number in numbers]


def test_the_index_offers_practice_first_and_only_the_drills_of_that_table(client):
    kitchen, to_62 = page_of(client.get(DRILLS)), page_of(client.get("/pedro-62/drills/"))
    assert attributes(kitchen, "main .main", "href") == [f"{DRILLS}practise/"]
    assert not kitchen.css("[href$='/the-draw/']")
    assert to_62.css("[href='/pedro-62/drills/the-draw/']")


def test_a_round_has_ten_different_questions_and_ends_in_a_summary(client):
    urls, results = play_round(client, f"{DRILLS}who-scores-low/")
    assert len(set(urls)) == Attempt.objects.count() == 10
    assert words(results.css_first("h1")) == "10 of 10 right"
    assert attributes(results, ".turns a", "href") == urls
    again, _ = play_round(client, results.css_first("[data-next]").attrs["href"])
    assert not set(again) & set(urls)


def test_the_summary_names_a_belief_that_keeps_showing_and_drops_it_once_mended(client):
    start, mix_up = f"{DRILLS}practise/off-pedro/", "Leaving the off-pedro in its printed suit."
    _, results = play_round(client, start, believing(NoOffCards))
    assert words(results.css_first("h1")) == "0 of 5 right"
    assert mix_up in words(results)
    notices = play_round(client, start)[1].css("main .notice")
    assert f"Mix-up cleared: {mix_up}" in map(words, notices)
    assert all("data-cleared" in each.attrs for each in notices)


def test_going_back_in_a_round_finds_the_question_that_was_answered(client):
    urls, _ = play_round(client, f"{DRILLS}practise/", wrong_answer)
    assert client.get(f"{DRILLS}round/practise.1/4/").url == urls[3]


def test_a_second_tab_gets_the_same_next_question(client):
    turn = f"{DRILLS}round/practise.7/2/"
    assert client.get(turn).url == client.get(turn).url


def test_an_unfinished_round_offers_its_first_open_question(client):
    url = client.get(f"{DRILLS}ready/").url
    client.post(url, {"answer": right_answer(url)})
    page = page_of(client.get(f"{DRILLS}round/ready.1/"))
    assert page.css_first("[data-next]").attrs["href"] == f"{DRILLS}round/ready.1/2/"
    assert not page.css("[data-finished]")


@pytest.mark.parametrize("start", ["auction/", "practise/", "practise/trumps/", "ready/?short"])
def test_a_round_left_half_way_resumes(client, start):
    url = client.get(DRILLS + start).url
    page = page_of(client.post(url, {"answer": wrong_answer(url)}))
    second = page.css_first("[data-next]").attrs["href"]
    assert lesson_link(page).endswith(f"?back={second}")
    assert page_of(client.get(DRILLS)).css_first("[data-next]").attrs["href"] == second
    assert client.get(DRILLS + start).url == client.get(second).url


def test_a_phone_that_is_signed_out_mid_round_is_told_so(client):
    become(client, LearnerFactory(user=UserFactory()))
    first = client.get(f"{DRILLS}auction/").url
    client.post(first, {"answer": right_answer(first)})
    second = client.get(f"{DRILLS}auction/").url
    client.cookies[ACCOUNT_COOKIE] = "1"
    Session.objects.all().delete()
    responses = [
        client.post(second, {"answer": right_answer(second)}),
        client.get(f"{DRILLS}round/auction.1/3/"),
        client.get(f"{DRILLS}round/auction.1/"),
    ]
    assert all("signed out" in words(page_of(each, 403)) for each in responses)
    assert Attempt.objects.count() == 1


def test_practicing_a_mix_up_tests_it_with_every_question(client):
    urls, _ = play_round(client, f"{DRILLS}practise/ace-beats-small-trump/")
    assert ["ace-beats-small-trump" in question_at(url)[1].mistakes for url in urls] == [True] * 5


def test_a_round_on_differences_asks_about_nothing_else(client):
    urls, _ = play_round(
        client, "/kitchen-table,low=dealt,set=taken/drills/differences/kitchen-table/"
    )
    assert {resolve(url).kwargs["aim"] for url in urls} == {"low-to-captor", "set-costs-the-bid"}


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_switch_that_differs_has_something_to_drill(switch):
    base = PEDRO_62.changed({"draw": "six" if switch == "follow" else "seven"})
    tables = [base.changed({switch: value}) for value in list(SWITCHES[switch])[:4]]
    for rules in tables:
        for other in tables:
            assert bool(skills_asked(Differences(rules, 1, other))) == (rules != other)


def test_every_difference_between_two_games_is_asked():
    asked = set(skills_asked(Differences(KITCHEN_TABLE, 1, PEDRO_62)))
    assert {"no-draw", "other-jack.yes", "min-bid.6", "all-pass.redeal", "lead.left"} < asked
    assert {"low.captured", "target.51", "finish.makers"} < asked
    assert not asked & {"set.bid", "follow.suit", "tricks"}
