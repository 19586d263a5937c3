"""The hand, and the lesson made from it, that any house rules get."""

import pytest
from hypothesis import given

from pedro_site.engine import Seat
from pedro_site.engine.rules import GAMES
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, any_rules
from tutorials.lessons.whole_hand import LESSON
from tutorials.replays.composing import compose, is_worth_teaching
from tutorials.replays.examples import example_hand, ways_of_playing
from tutorials.replays.key_tricks import key_tricks
from tutorials.replays.worked import teaching_hand
from tutorials.steps import Task


def test_every_way_of_playing_has_a_hand_worth_teaching():
    ways = list(ways_of_playing())
    assert len(ways) == 104
    assert [rules for rules in ways if not is_worth_teaching(example_hand(rules))] == []


def test_the_composer_finds_such_a_hand():
    assert is_worth_teaching(compose(GAMES["pedro-62"]))


@given(any_rules)
def test_any_rules_get_a_hand_that_south_makes_under_those_rules(rules):
    hand, _ = teaching_hand(rules)
    assert (hand.rules, hand.contract.bidder, hand.outcome.made) == (rules, Seat.SOUTH, True)
    assert len({trick for _, trick in key_tricks(hand.view(Seat.SOUTH))}) == 3


def test_each_of_the_five_games_gets_its_worked_hand():
    assert [teaching_hand(rules)[1] for rules in FIVE_GAMES] == [
        "/replay/first-night/",
        "/replay/bidder-goes-out/",
        "/replay/stuck-dealer/",
        "/replay/going-cold/",
        "/replay/bid-to-win/",
    ]


def right_answers(rules):
    tasks = [step.scene(rules).shown for step in LESSON.steps]
    return [
        [value for value in task.question.values if task.mark((value,)).right]
        for task in tasks
        if isinstance(task, Task)
    ]


def test_the_kitchen_table_lesson_asks_about_the_first_night_hand():
    assert right_answers(GAMES["kitchen-table"]) == [["6"], ["them"], ["5D"], ["8"], ["8"]]


@pytest.mark.parametrize("rules", [*FIVE_GAMES, *HOUSE_RULES], ids=str)
def test_the_lesson_counts_and_scores_as_the_engine_does(rules):
    outcome = teaching_hand(rules)[0].outcome
    *tricks, count, score = right_answers(rules)
    assert list(map(len, tricks)) == [1, 1, 1]
    assert (count, score) == ([str(outcome.taken.ns)], [str(outcome.score.ns)])
