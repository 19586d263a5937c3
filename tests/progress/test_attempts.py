from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from pedro_site.progress.attempts import (
    find_attempt,
    latest_rounds,
    load_summary,
    rebuild,
    recent_mistakes,
    record_attempt,
    reset_progress,
    round_attempts,
)
from pedro_site.progress.models import Attempt, Source, StoredSummary
from pedro_site.progress.steps import finish_step, finished_steps
from pedro_site.progress.summary import Summary

from .factories import EVENING, AttemptFactory, LearnerFactory

pytestmark = pytest.mark.django_db


def answer_question(learner, answer, right):
    return record_attempt(
        learner,
        question="trump-order/7",
        source=Source.DRILL,
        rules="kitchen-table",
        skill="rank",
        answer=answer,
        right=right,
        at=EVENING,
    )


def statements(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return [query["sql"] for query in queries if "SAVEPOINT" not in query["sql"]]


def test_a_repeat_gets_the_first_answer_back_and_counts_once():
    learner = LearnerFactory()
    first, first_is_new = answer_question(learner, ("5H", "AH"), right=False)
    again, again_is_new = answer_question(learner, ("AH", "5H"), right=True)

    assert (first_is_new, again_is_new) == (True, False)
    assert (again.pk, again.answer, again.right) == (first.pk, ["5H", "AH"], False)
    assert load_summary(learner).recent == (False,)


def test_two_learners_answer_the_same_question_separately():
    one, other = LearnerFactory.create_batch(2)
    answer_question(one, "AH", right=True)

    assert find_attempt(other, "trump-order/7") is None
    assert answer_question(other, "5H", right=False)[1]
    assert find_attempt(one, "trump-order/7").answer == "AH"


@pytest.mark.parametrize("source", [Source.LESSON, Source.REPLAY])
def test_lesson_and_replay_answers_are_stored_but_move_nothing(source):
    learner = AttemptFactory(source=source, right=False).learner

    assert learner.attempts.count() == 1
    assert load_summary(learner) == rebuild(learner) == Summary()
    assert recent_mistakes(learner, "kitchen-table") == []


@pytest.mark.parametrize("seed", range(3))
def test_the_summary_rebuilt_from_the_log_is_the_one_kept_answer_by_answer(seed):
    random, learner, at = Random(seed), LearnerFactory(), EVENING
    for _ in range(60):
        # Now and then a second before the last answer, as when two tabs race.
        at += timedelta(seconds=random.choice([-1, 0, 5.000123, 9, 9, 9, 80_000, 900_000]))
        tested = random.sample("abcde", 2)
        AttemptFactory(
            learner=learner,
            source=random.choice([Source.DRILL] * 5 + [Source.LESSON]),
            skill=random.choice("xyz"),
            right=random.random() < 0.7,
            tested=tested,
            matched=tested[: random.randrange(3)],
            at=at,
        )
    kept = load_summary(learner)
    StoredSummary.objects.all().delete()

    assert kept.answered == learner.attempts.filter(source=Source.DRILL).count()
    assert rebuild(learner) == kept == load_summary(learner)


def test_a_summary_in_another_format_is_worked_out_again():
    learner = AttemptFactory().learner
    StoredSummary.objects.update(data={"format": 0})

    assert load_summary(learner).answered == 1
    assert StoredSummary.objects.get().data == {"format": 0}
    AttemptFactory(learner=learner)
    assert StoredSummary.objects.get().data["answered"] == 2


def test_recording_takes_three_queries_and_never_reads_the_log():
    learner = AttemptFactory().learner
    lock, insert, update = statements(lambda: AttemptFactory(learner=learner))

    assert insert.startswith("INSERT")
    assert Attempt._meta.db_table not in lock + update
    assert len(statements(lambda: load_summary(learner))) == 1


def test_a_round_comes_back_in_order_without_other_rounds_or_learners():
    learner = LearnerFactory()
    for position in (2, 1, 3):
        AttemptFactory(learner=learner, round_key="a", position=position)
    AttemptFactory(learner=learner, round_key="b", position=4)
    AttemptFactory(round_key="a", position=5)

    assert [attempt.position for attempt in round_attempts(learner, "a")] == [1, 2, 3]


def test_recent_mistakes_are_the_newest_wrong_answers():
    learner = LearnerFactory()
    for minute, right in enumerate([False, False, True, False, True]):
        at = EVENING + timedelta(minutes=minute)
        AttemptFactory(learner=learner, question=f"q{minute}", right=right, at=at)
    AttemptFactory(learner=learner, right=False, rules="nicaraguan", at=EVENING + timedelta(1))
    mistakes = recent_mistakes(learner, "kitchen-table", limit=2)

    assert [mistake.question for mistake in mistakes] == ["q3", "q1"]


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("read", "index"),
    [
        (lambda learner: recent_mistakes(learner, "kitchen-table"), "recent_mistakes"),
        (lambda learner: round_attempts(learner, "a"), "attempts_of_a_round"),
    ],
)
def test_reading_from_the_log_uses_an_index_and_sorts_nothing(read, index):
    learner = LearnerFactory()
    [query] = statements(lambda: read(learner))
    with connection.cursor() as cursor:
        [step] = cursor.execute(f"EXPLAIN QUERY PLAN {query}").fetchall()

    assert f"USING INDEX {index}" in step[-1]


@pytest.mark.sqlite_only
def test_finding_the_latest_round_of_a_sort_reads_only_such_rounds():
    learner = LearnerFactory()
    [query] = statements(lambda: latest_rounds(learner, "kitchen-table", "ready"))
    with connection.cursor() as cursor:
        search = cursor.execute(f"EXPLAIN QUERY PLAN {query}").fetchone()[-1]

    assert "attempts_of_a_round (learner_id=? AND round_key>? AND round_key<?)" in search


def test_someone_who_has_stored_nothing_costs_no_query(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert load_summary(None) == Summary()
        assert find_attempt(None, "q") is None
        assert round_attempts(None, "a") == recent_mistakes(None, "kitchen-table") == []
        assert set(finished_steps(None)) == set()


def test_a_reset_forgets_one_learners_steps_and_answers():
    learner, other = AttemptFactory().learner, AttemptFactory().learner
    finish_step(learner, "tricks/lead")
    reset_progress(learner)

    assert load_summary(learner) == Summary()
    assert not finished_steps(learner)
    assert not learner.attempts.exists()
    assert load_summary(other).answered == 1
