import re
from copy import deepcopy
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.test import Client
from django.utils import timezone

from pedro_site.accounts.forms import NewPasswordForm
from pedro_site.accounts.models import User
from tests.progress.factories import PASSWORD, become

from .forms import faults, sign_in, signed_in_name, twice, wait_for_mail

NEW = "the off-pedro is trump"


def ask_for_a_link(client, email="ROSA@example.org", **options):
    response = client.post("/account/password/forgotten/", {"email": email}, **options)
    wait_for_mail()
    return response


def link_in(message):
    return re.search(r"https://pedro\.example\.org(/\S+)", message.body)[1]


def test_a_changed_password_keeps_this_device_and_signs_out_the_others(client, member):
    other = become(Client(), member)
    become(client, member).post("/account/password/", {"password": PASSWORD, **twice(NEW)})

    assert User.objects.get().check_password(NEW)
    assert client.get("/account/password/").status_code == 200
    assert other.get("/account/password/").status_code == 403


@pytest.mark.parametrize("has_first_reply", [True, False])
def test_a_second_tap_on_changing_the_password_is_a_success_too(client, member, has_first_reply):
    form = {"username": "Nonna Rosa", "password": PASSWORD, **twice(NEW)}
    before = deepcopy(become(client, member).cookies)
    client.post("/account/password/", form)
    if not has_first_reply:
        client.cookies = before
    response = client.post("/account/password/", form, follow=True)

    assert "Your password is changed" in response.text
    assert signed_in_name(client) == "Nonna Rosa"
    assert not AccessAttempt.objects.exists()


def test_of_two_taps_at_once_the_later_leaves_the_first_ones_session_valid(rf, member):
    forms = [NewPasswordForm(rf.post("/", twice(NEW)), User.objects.get()) for _ in range(2)]
    for form in forms:
        assert form.is_valid()
        form.save()

    assert {form.user.password for form in forms} == {User.objects.get().password}


def test_passing_for_a_second_tap_is_no_way_round_the_wait(client, member):
    guess = {"username": "Nonna Rosa", **twice("a wrong guess")}

    assert [client.post("/account/password/", guess).status_code for _ in range(5)][-1] == 429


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

    assert "Ask whoever runs the site" in client.get("/account/sign-in/").text
    assert "email" not in client.get("/account/sign-up/").text
    assert (response.status_code, mailoutbox) == (404, [])
    assert "sends no mail" in response.text


@pytest.mark.usefixtures("with_mail", "member")
class TestWithMail:
    def test_the_link_sets_a_password_once_only(self, client, mailoutbox):
        assert "/account/password/forgotten/" in client.get("/account/sign-in/").text
        ask_for_a_link(client)
        link = link_in(mailoutbox[0])
        assert "Nonna Rosa" in mailoutbox[0].body
        assert "Choose a new password" in client.get(link).text
        for _tap in range(2):
            response = client.post(link, {"username": "Nonna Rosa", **twice(NEW)}, follow=True)
            assert "Your password is changed" in response.text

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
