"""Real transactions on separate connections, as with several server processes."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from pedro_site.accounts.merge import merge_guest
from pedro_site.progress.attempts import load_summary, rebuild
from pedro_site.progress.models import Learner

from .factories import AttemptFactory, LearnerFactory, UserFactory

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(jobs):
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_racing_answers_are_neither_lost_nor_doubled():
    learner = LearnerFactory()

    def answer_ten(tab):
        for n in range(10):
            question = f"{tab % 2}/{n}"
            AttemptFactory(learner=learner, question=question, right=n % 3 > 0, at=timezone.now())

    at_once([partial(answer_ten, tab) for tab in range(4)])

    assert load_summary(learner).answered == learner.attempts.count() == 20
    assert load_summary(learner) == rebuild(learner)


def test_devices_that_sign_in_at_once_all_reach_the_one_account():
    user = UserFactory()
    guests = [AttemptFactory().learner for _ in range(3)]
    at_once([partial(merge_guest, guest, user) for guest in guests * 2])

    assert load_summary(Learner.objects.get()).answered == 3
