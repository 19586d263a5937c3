"""Teach the room."""

import pytest

from pedro_site.engine.rules import GAMES
from pedro_site.ui.answers import Mode
from tests.house_rules import HOUSE_RULES
from tests.tutorials.factories import EveningFactory
from tutorials.evenings.models import Evening
from tutorials.evenings.room import SHOW, slides_of
from tutorials.routes import tonight_route


@pytest.mark.parametrize("rules", [*GAMES.values(), *HOUSE_RULES], ids=str)
def test_every_step_of_tonight_is_a_slide_and_each_answer_is_held_back(rules):
    slides = slides_of(Evening(rules_code=rules.code, name="Friday"))
    screens = [stop.screen for stop in tonight_route(rules).stops]

    assert [each("").text for each in slides[1 : len(screens) + 1]] == [s.text for s in screens]
    assert {each.task.question.mode for each in screens if each.task} == {Mode.ONE}
    for slide in slides:
        assert not slide("").answer
        assert not any(option.is_advised for option in slide("").options)
        assert bool(slide(SHOW).answer) == bool(slide("").prompt)
    deal = slides[-3]("").table
    assert [len(row.cards) for row in deal.rows] == [rules.cards_dealt] * 4


def test_it_starts_and_ends_on_the_code_and_needs_only_one_control(visitor):
    evening = EveningFactory(rules_code="pedro-62,target=52", note="*No* <b>signals")
    visitor.open(f"{evening.invitation}room/")
    assert visitor.find(".invitation .qr")
    assert visitor.text(".address") == f"http://testserver{evening.invitation}"

    said = []
    while visitor.find("[data-next]"):
        said.append(visitor.tap().text(".said"))
    assert visitor.find(".invitation .qr")
    assert "From your host *No* <b>signals" in said
    assert any(each.startswith("Our house rules") and "52" in each for each in said)
    assert "catches Pedro" not in said[0]
    assert "catches Pedro" in said[1]


def test_an_answer_that_the_room_calls_out_is_marked(evening, visitor):
    visitor.open(f"{evening.invitation}room/2/?answer=3H")
    assert visitor.text("[data-answer]").startswith("Not quite.")


def test_the_hosts_own_screen_counts_who_has_passed(evening, host, join):
    join("Ana")
    assert "0 of 1 have passed a check" in host.open(f"{evening.invitation}room/").text()
    assert "Ana" not in host.text()
