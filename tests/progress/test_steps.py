import pytest

from pedro_site.progress.models import Source
from pedro_site.progress.steps import finish_step, finished_steps, forget_lesson

from .factories import AttemptFactory, FinishedStepFactory, LearnerFactory

pytestmark = pytest.mark.django_db


def test_finishing_a_step_twice_counts_once_and_takes_one_query(django_assert_num_queries):
    learner = LearnerFactory()
    finish_step(learner, "tricks/lead")
    with django_assert_num_queries(1):
        finish_step(learner, "tricks/lead", "tricks/follow")

    assert set(finished_steps(learner)) == {"tricks/lead", "tricks/follow"}
    assert learner.finished_steps.count() == 2


def test_forgetting_a_lesson_leaves_other_lessons_drills_and_learners_alone():
    learner = LearnerFactory()
    finish_step(learner, "trump/ladder", "trump-order/first")
    AttemptFactory(learner=learner, question="trump/ladder", source=Source.LESSON)
    AttemptFactory(learner=learner, question="trump/17", source=Source.DRILL)
    other = FinishedStepFactory(key="trump/ladder").learner
    forget_lesson(learner, "trump")

    assert set(finished_steps(learner)) == {"trump-order/first"}
    assert [attempt.question for attempt in learner.attempts.all()] == ["trump/17"]
    assert set(finished_steps(other)) == {"trump/ladder"}
