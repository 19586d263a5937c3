import json
from datetime import timedelta, timezone
from functools import reduce

import msgspec
import pytest
from fsrs import Card, Rating, Scheduler
from hypothesis import given
from hypothesis import strategies as st

from pedro_site.progress.summary import DrillAnswer, Summary, fold

from .factories import EVENING

DAY = timedelta(days=1)


def answers(results, start=EVENING, gap=timedelta(seconds=10), skill="low"):
    """Results are written as + for right and - for wrong."""
    return [DrillAnswer(skill, mark == "+", start + n * gap) for n, mark in enumerate(results)]


def summarize(answers):
    return reduce(fold, answers, Summary())


def skill_after(answers):
    return summarize(answers).skills["low"]


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ("++", 1),
        ("+++", 2),
        ("++-++", 1),
        ("++++++", 3),
        ("+" * 20, 3),
        ("++++++-", 3),
        ("++++++-+-", 2),
        ("++++++-+++-", 3),
        ("++++++---", 1),
        ("-----", 1),
    ],
)
def test_the_level_rises_with_success_and_falls_after_more_than_a_slip(results, level):
    assert skill_after(answers(results)).level == level


def test_a_skill_knows_how_many_questions_ago_it_was_missed():
    summary = summarize(answers("+-+") + answers("++", skill="rank"))
    low, rank = summary.skills["low"], summary.skills["rank"]

    assert (summary.answered, low.last_missed, low.last_asked) == (5, 2, 3)
    assert rank.last_missed is None


def test_ten_quick_answers_are_one_review_and_ten_days_are_ten():
    one, quick = skill_after(answers("+")), skill_after(answers("+" * 10))
    daily = skill_after(answers("+" * 10, gap=DAY))

    assert quick.due == one.due == EVENING + 2 * DAY
    assert daily.due - (EVENING + 9 * DAY) > 14 * DAY


def test_reviews_on_different_days_are_scheduled_as_fsrs_schedules_them():
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, log = Card(card_id=1), []
    for day, results, rating in [
        (0, "+++", Rating.Good),
        (3, "+-+", Rating.Hard),
        (9, "--+", Rating.Again),
        (10, "+", Rating.Good),
    ]:
        card, _ = scheduler.review_card(card, rating, EVENING + day * DAY)
        log += answers(results, start=EVENING + day * DAY)
        assert skill_after(log).due == card.due


def test_practice_a_little_earlier_each_evening_still_counts_as_days():
    early = skill_after(answers("+" * 5, gap=timedelta(hours=23)))
    punctual = skill_after(answers("+" * 5, gap=DAY))

    assert early.memory.trace.stability == punctual.memory.trace.stability


def test_a_bad_sitting_brings_a_skill_back_the_next_day():
    assert skill_after(answers("+---")).due == EVENING + DAY


def test_the_time_may_come_in_any_zone():
    in_managua = EVENING.astimezone(timezone(timedelta(hours=-6)))

    assert skill_after(answers("++", start=in_managua)) == skill_after(answers("++"))


def test_strength_needs_three_answers_and_fades_with_time():
    skill = skill_after(answers("+++-"))

    assert skill_after(answers("++")).strength(EVENING) is None
    assert skill.strength(EVENING) == 0.75
    assert 0 < skill.strength(EVENING + 60 * DAY) < skill.strength(EVENING + DAY) < 0.75


def test_accuracy_is_counted_in_tens_from_the_first_answer():
    assert Summary().accuracy() == ()
    assert summarize(answers("-" + "+" * 10 + "-+")).accuracy() == ((9, 10), (2, 3))
    assert summarize(answers("+++++++---" * 20 + "+-+")).accuracy() == ((7, 10),) * 11 + ((2, 3),)


def test_a_summary_does_not_grow_with_the_log():
    few, many = (msgspec.to_builtins(summarize(answers("++-+" * times))) for times in (50, 500))

    assert len(json.dumps(many)) < len(json.dumps(few)) + 10


@given(st.lists(st.tuples(st.sampled_from("ab"), st.booleans(), st.integers(0, 10**13))))
def test_any_summary_survives_being_stored(steps):
    summary, at = Summary(), EVENING
    for skill, right, wait in steps:
        at += timedelta(microseconds=wait)
        summary = fold(summary, DrillAnswer(skill, right, at, ["x", skill], ["x"]))

    assert msgspec.convert(json.loads(json.dumps(msgspec.to_builtins(summary))), Summary) == summary
