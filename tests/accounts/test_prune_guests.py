from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.utils import timezone

from pedro_site.accounts.management.commands import prune_guests
from pedro_site.progress.models import Learner
from tests.progress.factories import LearnerFactory, UserFactory

from .owned_rows import fill, still_stored


def idle_for(days, **fields):
    return LearnerFactory(active_at=timezone.now() - timedelta(days), **fields)


def test_long_idle_guests_go_with_all_they_own_and_everyone_else_stays(capsys, monkeypatch):
    monkeypatch.setattr(prune_guests, "BATCH", 2)
    rows = [row for days in (401, 500, 900) for row in fill(idle_for(days))]
    kept = {idle_for(399), idle_for(900, user=UserFactory())}
    call_command("prune_guests")

    assert set(Learner.objects.all()) == kept
    assert still_stored(rows) == []
    assert capsys.readouterr().out == "Guests deleted: 3\n"


def test_a_dry_run_counts_and_deletes_nothing(capsys):
    idle_for(31), idle_for(29)
    call_command("prune_guests", "--days=30", "--dry-run")

    assert Learner.objects.count() == 2
    assert capsys.readouterr().out == "Guests that would be deleted: 1\n"


@pytest.mark.parametrize("days", ["0", "-1", "soon", "²", "9" * 30])
def test_a_senseless_number_of_days_is_refused(days):
    with pytest.raises(CommandError, match="whole number from 1"):
        call_command("prune_guests", f"--days={days}")


def test_expired_sign_ins_are_cleared_too():
    for key, days in [("old", -1), ("live", 1)]:
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days))
    call_command("prune_guests")

    assert [session.pk for session in Session.objects.all()] == ["live"]
