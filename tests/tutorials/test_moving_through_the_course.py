from pathlib import Path

import pytest

from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES
from pedro_site.progress.models import Attempt, FinishedStep, Learner
from tutorials.courses import BASICS, COURSES
from tutorials.routes import ON_COURSE, whole_route

LEARN = "/kitchen-table/learn/"
RELEASED_KEYS = Path(__file__).with_name("released_keys.txt")


def test_the_first_card_is_one_tap_from_home(visitor):
    visitor.open("/").tap()
    assert visitor.find("form[data-question] button[data-card]")


def test_answering_and_moving_on_finishes_every_step(visitor):
    game = "pedro-62"
    visitor.open(f"/{game}/learn/").tap()
    while not visitor.find("[data-finished]"):
        if visitor.find("form[data-question]"):
            visitor.answer_somehow()
        visitor.tap()
    keys = [stop.key for stop in whole_route(BASICS, GAMES[game]).stops]
    assert set(FinishedStep.objects.values_list("key", flat=True)) == {ON_COURSE, *keys}
    assert visitor.open("/").text(".feature h2") == "Today's puzzle"
    assert "/learn/valuing/" in visitor.tap(".tiles li:last-child a").url


def test_reading_and_skipping_store_nothing(visitor):
    visitor.open(LEARN).tap().tap().tap("[rel=prev]")
    assert visitor.url == f"{LEARN}table/goal/"
    assert not Learner.objects.exists()


def test_only_the_first_answer_is_kept_and_a_second_try_is_still_marked(visitor):
    visitor.open(f"{LEARN}tricks/trump-wins/").answer("AS")
    assert visitor.find("[data-verdict=wrong]")
    assert "The A♠ is of the suit led, but it was trumped." in visitor.text()
    visitor.tap(".actions a").answer("3H")
    assert visitor.find("[data-verdict=right]")
    assert [(each.answer, each.right) for each in Attempt.objects.all()] == [(["AS"], False)]


def test_the_course_resumes_after_the_latest_step_and_not_at_a_skipped_one(visitor):
    visitor.open(f"{LEARN}trumps/ladder/").tap()
    assert visitor.open("/").tap().url == f"{LEARN}trumps/off-pedro/"
    assert visitor.open(f"{LEARN}trumps/").url == f"{LEARN}trumps/off-pedro/"


def test_knowing_tricks_finishes_that_lesson(visitor):
    visitor.open(f"{LEARN}tricks/")
    visitor.tap("[name=known]")
    assert visitor.url == f"{LEARN}trumps/ladder/"
    assert visitor.open("/").tap().url == f"{LEARN}trumps/ladder/"
    assert "Tricks and trumps" in visitor.open(LEARN).text(".finished")


@pytest.mark.parametrize("line", RELEASED_KEYS.read_text().splitlines(), ids=lambda s: s.split()[0])
def test_a_lesson_finished_in_the_first_release_is_finished_still(line):
    code, *keys = line.split()
    routes = (whole_route(course, Rules.parse(code)) for course in COURSES.values())
    released = {key.partition("/")[0] for key in keys}
    stops = (stop for route in routes for stop in route.stops if stop.lesson.slug in released)
    assert {stop.key for stop in stops} <= set(keys)


def test_other_rules_reopen_only_the_steps_that_differ(visitor):
    visitor.open(f"{LEARN}points/count/").answer("7")
    visitor.open(f"{LEARN}points/low/").answer("them")
    assert "You have done 2 of" in visitor.open("/kitchen-table,target=62/learn/").text()
    assert "You have done 1 of" in visitor.open("/kitchen-table,low=dealt/learn/").text()


def test_a_step_that_a_table_lacks_leads_to_its_lesson(visitor):
    assert visitor.open("/nicaraguan/learn/draw/bury/").url == "/nicaraguan/learn/draw/fresh-cards/"
    assert visitor.open(f"{LEARN}draw/discard/").url == LEARN


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (f"{LEARN}juggling/", "may be mistyped"),
        (f"{LEARN}tricks/<b>/", "may be mistyped"),
        ("/euchre/learn/", 'There is no game called "euchre".'),
        ("/pedro-62,off-jack=yes/", "seven point cards may not fit"),
        ("/pedro-62,target=9%00/learn/", "from 21 to 200"),
    ],
)
def test_an_unknown_address_says_what_was_wrong(visitor, url, cause):
    assert visitor.open(url).status == 404
    assert cause in visitor.text()


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (["2C"], '"2C" is not one of the choices'),
        ([], "exactly one"),
        (["AS", "3H"], "exactly one"),
    ],
)
def test_an_answer_that_does_not_fit_says_why_and_stores_nothing(visitor, answer, cause):
    assert visitor.open(f"{LEARN}tricks/trump-wins/").answer(*answer).status == 400
    assert cause in visitor.text()
    assert not Learner.objects.exists()


def test_a_step_takes_a_fixed_number_of_queries(visitor, client, django_assert_num_queries):
    visitor.open(f"{LEARN}trumps/ladder/").tap()
    with django_assert_num_queries(1):  # The learner, whom a visit renews.
        client.get(f"{LEARN}tricks/trump-wins/")
    with django_assert_num_queries(7):  # Four of them are savepoints.
        client.post(f"{LEARN}tricks/trump-wins/", {"answer": "3H"})
