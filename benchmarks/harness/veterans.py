"""Learners who have already answered many questions, written straight into the database."""

from datetime import timedelta
from random import Random

from django.db import connection
from django.utils import timezone

from drills.asking import Asked
from drills.questions.catalog import rule_subjects
from drills.questions.generate import Address, generate
from pedro_site.engine import Rules
from pedro_site.progress.attempts import rebuild
from pedro_site.progress.middleware import GUEST_COOKIE
from pedro_site.progress.models import Attempt, Learner
from pedro_site.progress.steps import finish_step
from tutorials.courses import BASICS
from tutorials.routes import whole_route

from .browser import Browser

SHARE_WRONG = 0.2
HISTORY = timedelta(days=100)


def veteran(port: int, rules: Rules, answers: int) -> Browser:
    """A guest who has finished the course and met every skill and wrong belief."""
    learner = Learner.objects.create(rules=rules.code)
    finish_step(learner, *(stop.key for stop in whole_route(BASICS, rules).stops))
    _answer_many(learner, rules, answers)
    browser = Browser(port)
    browser.cookies[GUEST_COOKIE] = learner.key
    return browser


def _answer_many(learner: Learner, rules: Rules, count: int) -> None:
    """One real answer on each subject, copied over and over."""
    rng, now = Random(0), timezone.now()
    for subject in rule_subjects(rules):
        address = Address(rules, subject.kind, subject.aim, level=2, seed=0)
        solution = generate(address)[1]
        wrong = next(iter(solution.mistakes.values()), solution.answer)
        answer = wrong if rng.random() < SHARE_WRONG else solution.answer
        Asked(address).record(learner, answer, None, 0)
    originals = list(learner.attempts.values())
    learner.attempts.all().delete()
    Attempt.objects.bulk_create(
        Attempt(
            **originals[number % len(originals)]
            | {
                "id": None,
                "question": f"copy/{number}",
                "round_key": f"practise.{number // 10}",
                "answered_at": now - HISTORY * (1 - number / count),
            }
        )
        for number in range(count)
    )
    rebuild(learner)
    if connection.vendor == "postgresql":
        # As autovacuum would have done long ago. Until then the planner may pick the wrong index.
        connection.cursor().execute("ANALYZE")
