import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from pedro_site.accounts.models import User
from pedro_site.progress.models import Learner, StoredSummary
from tests.engine.table import sample
from tests.practice.factories import StoredHandFactory
from tests.progress.factories import PASSWORD, AttemptFactory, LearnerFactory, become
from tests.scorepad.factories import PadFactory

from .forms import faults, sign_in, signed_in_name
from .owned_rows import fill, still_stored


@pytest.fixture(params=["guest", "member"])
def owner(request):
    return request.getfixturevalue(request.param)


def test_the_download_has_every_row_of_ones_own_and_no_other(client, owner):
    rows = [row for row in [owner, *fill(owner)] if not isinstance(row, StoredSummary)]
    fill(LearnerFactory())
    response = become(client, owner).get("/account/download/")
    tables = response.json()["tables"]

    assert response["Content-Disposition"] == 'attachment; filename="pedro-data.json"'
    for row in rows:
        assert row.pk in [each[row._meta.pk.name] for each in tables[row._meta.label_lower]]
    for name in ("progress.learner", "progress.attempt", "progress.finishedstep"):
        assert len(tables[name]) == 1


def test_the_download_has_the_account_and_answers_but_no_secret(client, member):
    AttemptFactory(learner=member, answer=["5D", "AH"])
    response = become(client, member).get("/account/download/")
    data = response.json()

    assert (data["account"]["name"], data["account"]["email"]) == ("Nonna Rosa", "rosa@example.org")
    assert data["tables"]["progress.attempt"][0]["answer"] == ["5D", "AH"]
    assert member.key not in response.text
    assert member.user.password not in response.text


def test_the_download_has_a_pads_names_as_typed_but_not_its_share_link(client, guest):
    pad = PadFactory(learner=guest, south='Zoë "Ace", \\')
    response = become(client, guest).get("/account/download/")

    assert response.json()["tables"]["scorepad.pad"][0]["south"] == pad.south
    assert pad.watch_key not in response.text


def test_the_download_has_a_practice_hands_cards_only_once_it_is_over(client, guest):
    StoredHandFactory(game__learner=guest)
    finished = StoredHandFactory(game__learner=guest, position=sample("first-night"), result={})
    hands = become(client, guest).get("/account/download/").json()["tables"]["practice.storedhand"]

    assert [hand.get("record") for hand in hands] == [None, finished.record]


def test_a_new_visitor_downloads_an_empty_file(client, member):
    assert client.get("/account/download/").json() == {"format": 1, "account": None, "tables": {}}


def test_deleting_removes_all_of_ones_own_and_nothing_else(client, owner):
    stranger = LearnerFactory()
    own, strangers = fill(owner), fill(stranger)
    response = become(client, owner).post("/account/delete/", {"password": PASSWORD}, follow=True)

    assert "is deleted" in response.text
    assert still_stored(own + strangers) == strangers
    assert list(Learner.objects.all()) == [stranger]
    assert not User.objects.exists()


def test_deleting_an_account_ends_its_other_sessions_and_forgets_its_failures(client, member):
    other = become(Client(), member)
    sign_in(Client(), password="wrong", REMOTE_ADDR="192.0.2.7")
    become(client, member).post("/account/delete/", {"password": PASSWORD})

    assert signed_in_name(other) is None
    assert not AccessAttempt.objects.exists()


@pytest.mark.parametrize("form", [{}, {"password": "wrong"}])
def test_an_account_is_not_deleted_without_its_password(client, member, form):
    response = become(client, member).post("/account/delete/", form)

    assert faults(response)
    assert Learner.objects.get() == member


def test_a_second_tap_deletes_nobody_else(client, guest, member):
    become(become(client, guest), member)
    form = {"username": "Nonna Rosa", "password": PASSWORD}
    for _tap in range(2):
        assert "is deleted" in client.post("/account/delete/", form, follow=True).text

    assert list(Learner.objects.all()) == [guest]


def test_a_browser_with_nothing_saved_is_not_told_that_something_was_deleted(client):
    assert "Nothing is saved" in client.post("/account/delete/", follow=True).text


def test_a_page_left_open_past_its_session_says_so_and_touches_nothing(visitor, guest, member):
    become(become(visitor.client, guest), member)
    form = visitor.open("/account/delete/").find("main form")
    copy = visitor.link("main a[href*=download]")
    Session.objects.all().delete()

    assert "You are signed out" in visitor.send(form, password=PASSWORD).text()
    assert PASSWORD not in visitor.page.html
    assert "You are signed out" in visitor.open(copy).text()
    assert Learner.objects.count() == 2


@pytest.mark.parametrize(
    "page", ["", "sign-up/", "sign-in/", "sign-out/", "delete/", "download/", "move/"]
)
def test_reading_writes_nothing(client, owner, page):
    become(client, owner)
    with CaptureQueriesContext(connection) as queries:
        client.get(f"/account/{page}")

    # PostgreSQL reads the download through a cursor.
    assert {query["sql"].split()[0] for query in queries} - {"DECLARE"} == {"SELECT"}
