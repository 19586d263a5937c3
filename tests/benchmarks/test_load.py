import subprocess
import sys
from threading import Event

import pytest

from benchmarks.harness.audit import audit
from benchmarks.harness.learners import SimulatedLearner
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.models import Attempt
from tests.cli.processes import CHECKOUT, PATIENCE


@pytest.mark.sqlite_only
def test_a_few_learners_lose_nothing_when_the_server_is_killed():
    size = ["--learners", "6", "--seconds", "2", "--pause", "0"]
    finished = subprocess.run(
        [sys.executable, "-m", "benchmarks.load", *size],
        cwd=CHECKOUT,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )

    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert " taps" in finished.stdout


@pytest.mark.django_db
def test_the_audit_notices_an_answer_that_is_lost_or_was_never_sent(visitor, client):
    question = visitor.open("/kitchen-table/drills/which-card-wins/").url
    answer = visitor.find("[name=answer]")["value"]
    visitor.answer(answer)
    learner = SimulatedLearner(0, KITCHEN_TABLE, [], 0, Event())
    learner.browser.cookies = client.cookies

    [unsent] = audit([learner])
    learner.ledger.answers.append((question, [answer]))
    assert not list(audit([learner]))
    Attempt.objects.all().delete()
    lost, summary = audit([learner])

    assert "extra answer" in unsent
    assert "lost answer" in lost
    assert "summary" in summary
