import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from pedro_site.accounts.models import User
from tests.progress.factories import PASSWORD, become

from .forms import faults, sign_in, signed_in_name, twice

NEW = "the off-pedro is trump"


def ask_for_a_link(client, email="ROSA@example.org", **options):
    return client.post("/account/password/forgotten/", {"email": email}, **options)


def link_in(message):
    return re.search(r"https://pedro\.example\.org(/\S+)", message.body)[1]


def test_a_changed_password_keeps_this_device_and_signs_out_the_others(client, member):
    other = become(Client(), member)
    become(client, member).post("/account/password/", {"password": PASSWORD, **twice(NEW)})

    assert User.objects.get().check_password(NEW)
    assert client.get("/account/password/").status_code == 200
    assert other.get("/account/password/").url == "/account/sign-in/"


@pytest.mark.parametrize(
    ("path", "fields"), [("/account/password/", twice(NEW)), ("/account/email/", {"email": ""})]
)
def test_a_change_needs_the_present_password(client, member, path, fields):
    before = list(User.objects.values("password", "email"))
    response = become(client, member).post(path, {"password": "wrong", **fields})

    assert "not your password" in faults(response)
    assert list(User.objects.values("password", "email")) == before


@pytest.mark.parametrize("email", ["nonna@example.org", ""])
def test_the_address_can_be_changed_or_removed(client, member, email):
    become(client, member).post("/account/email/", {"email": email, "password": PASSWORD})

    assert User.objects.get().email == email


def test_no_reset_is_offered_or_sent_without_mail(client, member, mailoutbox):
    response = ask_for_a_link(client)

    assert "forgotten" not in client.get("/account/sign-in/").text
    assert (response.status_code, mailoutbox) == (404, [])
    assert "sends no mail" in response.text


@pytest.mark.usefixtures("with_mail", "member")
class TestWithMail:
    def test_the_link_sets_a_password_and_signs_in_once_only(self, client, mailoutbox):
        assert "/account/password/forgotten/" in client.get("/account/sign-in/").text
        ask_for_a_link(client)
        link = link_in(mailoutbox[0])
        assert "Nonna Rosa" in mailoutbox[0].body
        assert "Choose a new password" in client.get(link).text
        client.post(link, twice(NEW))

        assert signed_in_name(client) == "Nonna Rosa"
        assert "no longer works" in Client().post(link, twice("yet another phrase")).text
        assert User.objects.get().check_password(NEW)

    def test_a_reset_ends_a_lockout(self, client, mailoutbox):
        for _ in range(5):
            sign_in(client, password="wrong")
        ask_for_a_link(client)
        Client(REMOTE_ADDR="192.0.2.7").post(link_in(mailoutbox[0]), twice(NEW))
        sign_in(client, password=NEW)

        assert signed_in_name(client) == "Nonna Rosa"

    def test_the_link_ignores_the_host_that_was_asked(self, client, mailoutbox):
        ask_for_a_link(client, headers={"host": "elsewhere.example"})

        assert "elsewhere" not in mailoutbox[0].body

    def test_an_unknown_address_gets_the_same_page_and_no_mail(self, client, mailoutbox):
        response = ask_for_a_link(client, "nobody@example.org", follow=True)

        assert "Look in your e-mail" in response.text
        assert mailoutbox == []

    def test_an_inbox_gets_one_message_in_five_minutes(self, client, mailoutbox):
        ask_for_a_link(client), ask_for_a_link(client)
        assert len(mailoutbox) == 1
        User.objects.update(reset_sent_at=timezone.now() - timedelta(minutes=5))
        ask_for_a_link(client)

        assert len(mailoutbox) == 2

    @pytest.mark.parametrize("token", ["x", "1-2", "é-♦", "z" * 500 + "-1"])
    def test_a_mangled_link_says_so(self, client, member, token):
        for user_id in (member.user_id, 10**30):
            assert (
                "no longer works" in client.get(f"/account/password/reset/{user_id}/{token}/").text
            )
