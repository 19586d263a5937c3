from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from pedro_site.progress.models import Learner
from tests.progress.factories import become

PAGE = "/kitchen-table/rules/"


def days_from_now(days):
    return timezone.now() + timedelta(days)


def test_reading_keeps_a_guest_and_their_cookie_and_writes_at_most_daily(client, guest):
    Learner.objects.update(active_at=days_from_now(-399))
    first = become(client, guest).get(PAGE)
    renewed_at = Learner.objects.get().active_at
    second = client.get(PAGE)
    call_command("prune_guests", "--days=1")

    assert first.cookies["guest"].value == guest.key
    assert "guest" not in second.cookies
    assert Learner.objects.get().active_at == renewed_at


def test_reading_renews_each_devices_session(member):
    devices = [become(Client(), member) for _ in range(2)]
    Session.objects.update(expire_date=days_from_now(2))

    for device in devices:
        assert ["sessionid" in device.get(PAGE).cookies for _ in range(2)] == [True, False]
    assert not Session.objects.filter(expire_date__lt=days_from_now(364))


@pytest.mark.parametrize("who", ["guest", "member"])
def test_the_browser_keeps_no_copy_of_a_learners_pages(client, request, who):
    become(client, request.getfixturevalue(who))

    assert "no-store" in client.get("/kitchen-table/pad/")["Cache-Control"]
