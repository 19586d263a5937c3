"""The second course, and whether simulation bears out the advice of both."""

import re

import pytest

from benchmarks.lesson_advice import advice_under, check
from drills.puzzles.ideas import Idea
from drills.puzzles.words import IDEA_WORDS, idea_lesson_url
from pedro_site.engine import Rules, Seat, Tally, score_hand
from pedro_site.engine.auction import Contract
from pedro_site.wording.glossary import glossary
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, seeded_house_rules
from tutorials.courses import PLAYING_WELL, STEPS
from tutorials.lessons.playing_well import bids
from tutorials.routes import whole_route
from tutorials.steps import Task

DEALS = 100
under_any_rules = pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)


def screens(rules):
    return {stop.key: stop.screen for stop in whole_route(PLAYING_WELL, rules).stops}


def right_answers(task):
    return [value for value in task.question.values if task.mark((value,)).right]


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES[:2], ids=str)
def test_what_is_taught_is_as_good_as_the_coachs_choice_and_the_rest_is_worse(rules):
    checks = {name: check(task, DEALS) for name, task in advice_under(rules)}
    assert len(checks) >= 7
    assert "habits/feed-partner" in checks
    assert {name: str(found) for name, found in checks.items() if not found.holds} == {}


def test_the_check_rejects_advice_that_free_play_leaves_out():
    rules, screen = Rules.parse("nicaraguan,follow=free"), bids.height
    assert not check(screen(rules).shown, DEALS // 2).holds
    assert screen not in [stop.show for stop in whole_route(PLAYING_WELL, rules).stops]


def test_every_position_is_a_legal_hand_at_souths_turn():
    for rules in seeded_house_rules(25, seed=3):
        for name, task in advice_under(rules):
            assert (task.view.rules, task.view.to_act) == (rules, Seat.SOUTH), name


@under_any_rules
def test_steps_are_few_short_and_mostly_tapped_and_every_answer_gets_a_reason(rules):
    every = screens(rules)
    tasks = [each.shown for each in every.values() if isinstance(each.shown, Task)]
    assert 12 <= len(every) <= 30
    assert len(tasks) >= len(every) - 1
    assert all(len(each.text.split()) <= 50 for each in every.values())
    assert all(right_answers(task) for task in tasks)
    feedback = [task.mark((value,)) for task in tasks for value in task.question.values]
    assert all(all(each.reasons) for each in feedback)

    words = " ".join([each.text for each in every.values()])
    words += " ".join(reason for each in feedback for reason in each.reasons)
    known = {form.lower() for term in glossary(rules) for form in term.forms}
    assert {word.lower() for word in re.findall(r"\*([^*]+)\*", words)} <= known
    assert ("drew" in words) == rules.has_draw


@pytest.mark.parametrize(
    ("code", "step", "expected"),
    [
        ("kitchen-table", "counting-trumps/still-out,off-jack=yes", ["7"]),
        ("pedro-62", "counting-trumps/still-out,off-jack=no", ["6"]),
        ("pedro-62", "reading-the-draw/cards-kept,draw=six", ["4"]),
        ("nicaraguan", "reading-the-draw/cards-kept,draw=seven", ["4"]),
        ("kitchen-table", "feeding/sure-winner", ["5H"]),
        ("pedro-62,follow=free", "feeding/sure-winner", ["5H", "5D"]),
        ("pidro", "guarding/duck", ["4H", "3H"]),
        ("pedro-62", "bidding-to-the-score/sit-tight", ["pass"]),
        ("california", "bidding-to-the-score/bid-to-win", ["10"]),
    ],
)
def test_answers_worked_out_from_the_cards(code, step, expected):
    assert right_answers(screens(Rules.parse(code))[step].shown) == expected


@under_any_rules
def test_what_is_said_to_win_the_game_wins_it(rules):
    def winner(screen, bidder, bid, ours):
        taken = Tally(ours, rules.pack_points - ours)
        return score_hand(
            rules, Contract(bidder, bid), taken, screen(rules).task.view.totals
        ).winner

    us, them = Seat.SOUTH.side, Seat.EAST.side
    assert winner(bids.stop_them, Seat.SOUTH, 8, 8) is us
    assert winner(bids.stop_them, Seat.EAST, 7, rules.pack_points - 7) is them
    assert winner(bids.bid_to_win, Seat.SOUTH, 10, 10) is us
    sitting_tight_wins = "bidding-to-the-score/sit-tight" in screens(rules)
    assert (winner(bids.sit_tight, Seat.EAST, 9, 1) is us) == sitting_tight_wins


@pytest.mark.parametrize("idea", Idea)
def test_a_puzzles_idea_is_named_by_its_step_in_every_game(idea):
    _, step = STEPS[IDEA_WORDS[idea].step]
    assert idea in step.ideas
    for rules in FIVE_GAMES:
        assert step.applies(rules)
        assert step.show(rules).title.startswith(str(IDEA_WORDS[idea].name))


def test_a_table_without_an_ideas_step_is_led_to_the_rest_of_its_lesson(visitor):
    url = idea_lesson_url(Rules.parse("pedro-62,follow=free"), Idea.GUARD)
    assert visitor.open(url).url.endswith("/learn/guarding/duck/")


@pytest.mark.parametrize(
    ("code", "ideas"), [("pedro-62", ["guard", "duck"]), ("pedro-62,follow=free", ["duck"])]
)
def test_a_lesson_ends_with_puzzles_on_what_it_taught(visitor, code, ideas):
    links = visitor.open(f"/{code}/learn/after/guarding/").links("a[href*='/idea/']")
    assert links == [f"/{code}/puzzles/idea/{each}/" for each in ideas]


@pytest.mark.parametrize("code", ["pedro-62", "nicaraguan,follow=free"])
def test_the_first_course_leads_to_it_and_it_can_be_finished(visitor, code):
    visitor.open(f"/{code}/learn/finished/basics/").tap("a[href$='/learn/valuing/']")
    for _ in whole_route(PLAYING_WELL, Rules.parse(code)).stops:
        if visitor.find("form[data-question]"):
            visitor.answer_somehow()
        assert not re.search(r"[*%{]|None", visitor.text(".stage")), visitor.url
        if visitor.tap().find(".lesson-end"):
            assert visitor.find(".reminder li"), visitor.url
            visitor.tap()
    assert visitor.find("[data-finished]")
    assert "not done" not in visitor.text()
