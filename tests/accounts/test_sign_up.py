import pytest
from axes.models import AccessAttempt
from django.test import Client

from pedro_site.accounts import sessions
from pedro_site.accounts.models import User
from pedro_site.progress.models import Learner
from tests.progress.factories import PASSWORD, become

from .forms import faults, sign_up, signed_in_name
from .owned_rows import fill, still_stored


def test_a_name_and_a_password_are_enough(client):
    response = sign_up(client, "  Nonna   Rosa ")

    assert response.url == "/account/"
    assert signed_in_name(client) == "Nonna Rosa"
    assert User.objects.get().check_password(PASSWORD)


def test_all_that_the_guest_owned_becomes_the_accounts(client, guest, with_mail):
    rows = fill(guest)
    sign_up(become(client, guest), email="rosa@example.org")

    assert Learner.objects.get(user__email="rosa@example.org") == guest
    assert still_stored(rows) == rows


def test_no_account_is_made_if_the_guest_cannot_be_merged(client, guest, monkeypatch):
    monkeypatch.setattr(sessions, "merge_guest", lambda guest, user: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sign_up(become(client, guest))

    assert not User.objects.exists()


def test_a_new_account_takes_the_rules_in_force(client, guest):
    Learner.objects.update(rules="kitchen-table")
    become(client, guest).cookies["rules"] = "nicaraguan"
    sign_up(client)

    assert Learner.objects.get().rules == "nicaraguan"


def test_a_double_tap_whose_first_reply_was_lost_makes_one_account_and_signs_in(guest):
    first, second = become(Client(), guest), become(Client(), guest)
    sign_up(first)
    sign_up(second)

    assert signed_in_name(second) == "Nonna Rosa"
    assert list(Learner.objects.all()) == [guest]


@pytest.mark.parametrize("name", ["Nonna Rosa", "NONNA  rosa", "Ｎonna Rosa"])
@pytest.mark.parametrize("password", [PASSWORD, "another good phrase"])
def test_a_taken_name_is_only_refused_whatever_the_password(client, member, name, password):
    response = sign_up(client, name, password)

    assert "Someone has this name already" in faults(response)
    assert signed_in_name(client) is None
    assert not AccessAttempt.objects.exists()


def test_one_address_gets_a_club_nights_accounts_whatever_its_cookies():
    statuses = [sign_up(Client(), f"Player {number}").status_code for number in range(61)]

    assert statuses == [302] * 60 + [429]
    assert sign_up(Client(REMOTE_ADDR="192.0.2.7")).status_code == 302


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"username": " "}, "required"),
        ({"username": "x" * 51}, "at most 50"),
        ({"username": "ﷺ" * 10}, "at most 50"),
        ({"username": "Ro\0sa"}, "hidden character"),
        ({"username": "Ro\u202esa"}, "hidden character"),
        ({"new_password": "short"}, "too short"),
        ({"new_password": "password1"}, "too common"),
        ({"new_password": "nonna rosa"}, "too similar to the name"),
        ({"new_password_again": "something else"}, "two passwords differ"),
        ({"email": "rosa"}, "valid email"),
    ],
)
def test_a_fault_is_named_and_nothing_is_stored(client, with_mail, fields, fault):
    response = sign_up(client, **fields)

    assert fault in faults(response)
    assert not User.objects.exists()
    assert not Learner.objects.exists()


def test_a_refused_form_keeps_the_name_and_address(client, with_mail):
    page = sign_up(client, password="short", email="rosa@example.org").text

    assert 'value="Nonna Rosa"' in page
    assert 'value="rosa@example.org"' in page


def test_a_name_stays_text(client):
    sign_up(client, "<i>5♦</i>")

    for path in ("/account/", "/account/password/"):
        page = client.get(path).text
        assert "&lt;i&gt;5♦&lt;/i&gt;" in page
        assert "<i>" not in page
