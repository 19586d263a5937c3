from datetime import timedelta

import pytest
from axes.models import AccessAttempt, AccessLog
from django.db.models import F

from tests.progress.factories import UserFactory, become

from .forms import faults, sign_in, sign_up, signed_in_name, twice


@pytest.fixture
def locked_out(client, member):
    spellings = ["Nonna Rosa", "nonna rosa", "NONNA ROSA", "Nonna  Rosa", "nonna Rosa "]
    assert [sign_in(client, name, "wrong").status_code for name in spellings] == [200] * 4 + [429]


def wait(minutes):
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))


def test_after_five_failures_even_the_right_password_must_wait(client, locked_out):
    response = sign_in(client)

    assert (response.status_code, response["Retry-After"]) == (429, "300")
    assert "try again in 5 minutes" in response.text
    assert signed_in_name(client) is None


def test_the_wait_ends_however_often_one_tries_meanwhile(client, locked_out):
    wait(4)
    sign_in(client, password="wrong")
    wait(2)
    sign_in(client)

    assert signed_in_name(client) == "Nonna Rosa"


def test_the_family_at_the_same_address_can_still_sign_in(client, locked_out):
    sign_in(client, UserFactory(username="Tony").username)

    assert signed_in_name(client) == "Tony"


def test_the_owner_at_another_address_can_still_sign_in(client, locked_out):
    sign_in(client, REMOTE_ADDR="192.0.2.7")

    assert signed_in_name(client) == "Nonna Rosa"


def test_ordinary_pages_stay_open_and_ask_nothing_about_it(
    client, locked_out, django_assert_num_queries
):
    client.cookies["rules"] = "kitchen-table"
    with django_assert_num_queries(0):
        assert client.get("/account/").status_code == 200


def test_signing_in_forgets_the_failures_and_logs_no_address(client, member):
    sign_in(client, password="wrong")
    sign_in(client)

    assert not AccessAttempt.objects.exists()
    assert not AccessLog.objects.exists()


def test_sign_up_is_no_way_round_the_limit(client, locked_out):
    assert "has this name already" in faults(sign_up(client))
    assert signed_in_name(client) is None


@pytest.mark.parametrize("path", ["/account/delete/", "/account/email/", "/account/password/"])
def test_every_form_that_asks_for_the_password_counts_and_stores_none(client, member, path):
    become(client, member)
    form = {"password": "a near miss", "email": "new@example.org", **twice("another phrase")}
    statuses = [client.post(path, form).status_code for _ in range(5)]

    assert statuses == [200] * 4 + [429]
    stored = AccessAttempt.objects.get().post_data
    assert [value for value in form.values() if value in stored] == []


@pytest.mark.parametrize("name", ["", "a\0b", "x" * 5000, "ß" * 50, "\U0001f0a1"])
def test_an_odd_name_is_only_refused(client, name):
    assert sign_in(client, name).status_code == 200
