from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.http import HttpResponse
from django.test import Client
from django.urls import path
from limits import RateLimitItemPerMinute

from pedro_site import urls
from pedro_site.progress.models import new_key
from pedro_site.traffic import lanes, rates
from tests.cli.processes import PATIENCE, wait_until

may_finish = Event()


def think(request):
    rates.wait_for_coach_or_refuse(request, ("Home", "/"))
    assert rates.wait_for_coach(request), "Asking twice costs nothing."
    return HttpResponse(may_finish.wait(PATIENCE))


urlpatterns = [path("think/", think), *urls.urlpatterns]
pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db]


def ask(key=None, address="192.0.2.1"):
    client = Client(REMOTE_ADDR=address)
    client.cookies["guest"] = key or new_key()
    return client.get("/think/").status_code


@pytest.fixture
def small_limits(monkeypatch):
    may_finish.set()
    monkeypatch.setattr(rates, "COACH_FOR_A_BROWSER", RateLimitItemPerMinute(2))
    monkeypatch.setattr(rates, "COACH_FOR_AN_ADDRESS", RateLimitItemPerMinute(3))


def test_one_browser_cannot_use_up_its_clubs_share(small_limits):
    key = new_key()

    assert [ask(key) for _ in range(4)] == [200, 200, 429, 429]
    assert ask() == 200


@pytest.mark.parametrize("address", ["192.0.2.1", "2001:db8::{}"])
def test_clearing_the_cookie_does_not_start_the_count_again(small_limits, address):
    assert [ask(address=address.format(n)) for n in range(4)] == [200, 200, 200, 429]
    assert ask(address="192.0.2.2") == 200


def test_a_queue_for_the_coach_holds_up_no_lesson_and_has_an_end(client, monkeypatch):
    may_finish.clear()
    monkeypatch.setattr(lanes, "THREADS", 8)
    with ThreadPoolExecutor(6) as pool:
        queue = [pool.submit(Client().get, "/think/") for _ in range(6)]
        try:
            wait_until(lambda: len(lanes.COACH.requests) == 6)
            assert client.get("/kitchen-table/learn/", follow=True).status_code == 200
            assert client.get("/think/").status_code == 429
        finally:
            may_finish.set()

    assert [each.result().status_code for each in queue] == [200] * 6
