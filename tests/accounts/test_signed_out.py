import pytest
from django.contrib.sessions.models import Session

from tests.progress.factories import PASSWORD

from .forms import sign_in

DRILL = "/kitchen-table/drills/which-card-wins/"
HAND = {"bidder": "North", "bid": "8", "taken_ns": "10", "taken_ew": "4"}


@pytest.fixture
def phone(visitor, member):
    sign_in(visitor.client, follow=True)
    return visitor


def sign_in_again(phone, password=PASSWORD):
    return phone.send("form[action='/account/sign-in/']", username="Nonna Rosa", password=password)


def test_a_hand_saved_after_signing_out_in_another_tab_is_kept(phone):
    phone.open("/kitchen-table/pad/").send("[data-new-pad]")
    form = phone.find("[data-hand]")
    phone.client.post("/account/sign-out/")

    assert "You are signed out" in phone.send(form, **HAND).text()
    sign_in_again(phone, "a slip of the thumb")
    sign_in_again(phone).tap("[data-send-again] button")
    assert phone.mark("total-ns") == "10"


def test_signing_in_from_a_pad_leads_back_to_it(phone):
    pad = phone.open("/kitchen-table/pad/").send("[data-new-pad]").url
    waiting_hands_link = phone.link("#held a")
    phone.client.cookies.clear()

    phone.open(pad).press("It is mine")
    assert sign_in_again(phone).url == pad
    assert phone.open(waiting_hands_link).url == pad


def test_an_answer_after_the_session_ended_waits_for_the_account(phone, member):
    phone.open(DRILL)
    Session.objects.all().delete()
    phone.answer_somehow()

    assert (phone.status, member.attempts.count()) == (403, 0)
    sign_in_again(phone).tap("[data-send-again] button")
    assert phone.find("[data-verdict]")
    assert member.attempts.count() == 1


def test_one_may_go_on_as_a_guest_once_told(phone, member):
    Session.objects.all().delete()
    assert "You were signed out" in phone.open("/kitchen-table/progress/").text()
    phone.open(DRILL).answer_somehow()
    phone.tap("[data-send-again] button")

    assert phone.find("[data-verdict]")
    assert not member.attempts.exists()


@pytest.mark.parametrize("target", ["https://elsewhere.example/", "//elsewhere.example", "home"])
def test_signing_in_never_leads_off_the_site(client, member, target):
    form = {"username": "Nonna Rosa", "password": PASSWORD, "next": target}

    assert client.post("/account/sign-in/", form).url == "/account/"
    assert client.get("/account/sign-in/", {"next": target}).url == "/account/"
