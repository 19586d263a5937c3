from urllib.parse import urlsplit

import pytest

from pedro_site.engine.rules import GAMES, KITCHEN_TABLE
from pedro_site.practice.models import StoredHand
from tests.drills.asking import right_answer, wrong_answer
from tutorials.routes import tonight_route

MAIN = ".feature .main"
LEARN = "/kitchen-table/learn/"


def take_steps(visitor, count):
    for _ in range(count):
        if visitor.find("form[data-question]"):
            visitor.answer_somehow()
        if visitor.tap().find(".lesson-end"):
            visitor.tap()
    return visitor


def answer_the_check(visitor, answer):
    while visitor.find("form[data-question]"):
        visitor.answer(*answer(urlsplit(visitor.url).path)).tap()
    return visitor


def through_the_steps(visitor):
    return take_steps(
        visitor.open("/kitchen-table/").tap(), len(tonight_route(KITCHEN_TABLE).stops)
    )


def test_a_hosts_link_has_one_button_and_says_what_differs(visitor):
    visitor.open("/pedro-62,target=52/")
    assert visitor.page.css("main .button") == [visitor.find("[data-tonight]")]
    assert "We play to 52." in visitor.text()
    assert visitor.tap().url == "/pedro-62,target=52/learn/table/goal/?tonight"


def test_with_no_link_a_newcomer_is_asked_which_game(visitor):
    games = visitor.open("/").links(".games a")
    assert set(games) >= {f"/{key}/" for key in GAMES}
    assert "I don't know" in visitor.text("[data-tonight]")
    visitor.tap("a[href='/pidro/']")
    assert visitor.open("/").tap("[data-tonight]").url.startswith("/pidro/learn/")


@pytest.mark.parametrize("page", ["", "learn/"])
def test_watch_a_hand_shows_the_tables_own_rules(visitor, page):
    code = "pedro-62,follow=free,target=52"
    assert visitor.open(f"/{code}/{page}").find(f"main a[href='/replay/example/{code}/']")


def test_home_resumes_tonight_and_it_counts_toward_the_course(visitor):
    left = take_steps(visitor.open("/").tap(), 2).url
    assert left.endswith("/tricks/trump-wins/?tonight")
    assert visitor.open("/").tap().url == left
    assert "You have done 2 of" in visitor.open(LEARN).text()
    assert visitor.tap().url == f"{LEARN}table/partners/"


def test_continue_opens_the_step_that_was_left_also_if_tonight_has_been_there(visitor):
    take_steps(visitor.open("/").tap(), 3)
    visitor.open(LEARN).tap()
    for _ in range(10):
        left = take_steps(visitor, 1).url
        assert visitor.open("/").tap().url == left


def test_a_passed_check_leads_to_a_hand_then_to_todays_puzzle_and_the_course(visitor):
    through_the_steps(visitor)
    assert visitor.open("/").text(MAIN) == "Take the check"
    visitor.tap().answer(*right_answer(visitor.url))
    visitor.open(f"{LEARN}trumps/off-pedro/?back=/").answer("5D")
    assert visitor.open("/").text(MAIN) == "Finish the check"
    card = answer_the_check(visitor.tap(), right_answer).url
    assert visitor.open("/").text(MAIN) == "Play a guided hand"
    visitor.send(".feature form", kind="guided")
    assert visitor.open("/").find(f"a[href='{StoredHand.objects.get().get_absolute_url()}']")
    StoredHand.objects.update(result={}, is_open=False)
    assert visitor.open("/").find(f".tiles a[href='{LEARN}table/partners/']")
    assert visitor.tap().find("[data-goal]")
    visitor.answer_somehow()
    assert visitor.open("/").tap().url == f"{LEARN}table/partners/"
    assert visitor.open("/").press("Your reminder card").url == card


def test_a_failed_check_is_not_called_ready(visitor):
    answer_the_check(through_the_steps(visitor), wrong_answer)
    assert visitor.open("/").text(".feature h2") == "Not ready yet"
    assert visitor.tap().find("form[data-question]")


def test_skipped_steps_are_offered_again_after_a_failed_check(visitor):
    visitor.open("/kitchen-table/").tap()
    while "/drills/" not in visitor.url:
        visitor.tap()
    answer_the_check(visitor, wrong_answer)
    assert "You have done 4 of" in visitor.open("/").text(".feature")
    assert visitor.tap().url.endswith("?tonight")
