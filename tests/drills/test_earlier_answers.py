"""The migration that fills in the first release's answers."""

from importlib import import_module

from django.apps import apps

from drills.checks import latest_check
from pedro_site.engine.rules import KITCHEN_TABLE
from tests.pages import page_of, words
from tests.progress.factories import AttemptFactory, LearnerFactory, become

from .asking import address, question_at

fill_in = import_module("drills.migrations.0001_fill_in_earlier_answers").fill_in


def test_a_mistake_gets_its_cards_and_the_right_answer(db):
    asked = address(KITCHEN_TABLE, "which-card-wins", "off-pedro-is-plain")
    attempt = AttemptFactory(question=asked.key, right=False)
    fill_in(apps, None)
    attempt.refresh_from_db()
    prompt, solution = question_at(asked.url)
    assert attempt.shown["trick"] == list(prompt.choices)
    assert attempt.shown["solution"] == list(solution.answer)


def test_a_mistake_that_can_no_longer_be_made_still_opens(client, db):
    key = "kitchen-table/what-would-you-bid/your-call/1/7/0"
    attempt = AttemptFactory(question=key, right=False, answer=["9"], skill="")
    fill_in(apps, None)
    url = "/kitchen-table/drills/what-would-you-bid/your-call/1-7-v0/"
    page = page_of(become(client, attempt.learner).get(url))
    assert "You chose 9." in words(page.css_first("[data-verdict=wrong]"))


def test_a_check_of_fifteen_questions_stays_finished(db):
    learner = LearnerFactory()
    for position in range(1, 16):
        AttemptFactory(learner=learner, round_key="ready.5", position=position)
    fill_in(apps, None)
    check = latest_check(KITCHEN_TABLE, learner)
    assert (check.verdict.is_ready, check.open_question_url) == (True, "")
