import pytest

from pedro_site.progress.models import Learner
from tests.house_rules import FIVE_GAMES
from tutorials.courses import BASICS

LEARN = "/kitchen-table/learn/"


def take_tricks_lesson(visitor, first_answer):
    visitor.open(f"{LEARN}tricks/").tap()
    for answer in (first_answer, "3H", "QH"):
        visitor.answer(answer).tap()
    return visitor


def test_a_finished_lesson_is_noticed_and_leads_to_the_next(visitor):
    take_tricks_lesson(visitor, "KS")
    assert visitor.text("h1") == "Done, without a slip!"
    assert "The highest trump wins the trick." in visitor.text(".reminder")
    assert visitor.text("[data-next]") == "Next: The trump ladder"
    assert visitor.tap().url == f"{LEARN}trumps/ladder/"


def test_a_missed_step_can_be_opened_again(visitor):
    assert take_tricks_lesson(visitor, "6S").text("h1") == "Lesson done!"
    assert len(visitor.page.css(".turns .right")) == 2
    assert visitor.tap(".turns .wrong").url == f"{LEARN}tricks/win-one/"


def test_a_lesson_with_open_steps_is_not_called_done(visitor):
    visitor.open(f"{LEARN}tricks/highest-trump/").answer("QH").tap()
    assert visitor.text("h1") == "End of the lesson"
    back = visitor.tap("a:lexbor-contains('the 3 steps')")
    assert back.url == f"{LEARN}tricks/highest-of-suit/"


def test_skipping_the_last_step_goes_straight_on(visitor):
    assert visitor.open(f"{LEARN}tricks/highest-trump/").tap().url == f"{LEARN}trumps/ladder/"


def test_a_lesson_that_the_table_lacks_has_no_end(visitor):
    assert visitor.open(f"{LEARN}after/draw/").url == LEARN


@pytest.mark.parametrize("rules", FIVE_GAMES[::3], ids=str)
def test_every_lesson_has_an_end_whose_drill_opens_and_reading_stores_nothing(visitor, rules):
    for lesson in BASICS.lessons:
        if lesson.steps_under(rules):
            assert visitor.open(f"/{rules}/learn/after/{lesson.slug}/").status == 200
            if lesson.drill:
                assert visitor.press("Drill it").find("[data-question]")
    assert not Learner.objects.exists()
