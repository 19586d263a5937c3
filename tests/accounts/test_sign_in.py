import pytest
from django.test import Client

from pedro_site.progress.middleware import GUEST_COOKIE
from pedro_site.progress.models import Learner
from pedro_site.progress.steps import finish_step, finished_steps
from tests.practice.factories import StoredHandFactory
from tests.progress.factories import LearnerFactory, become
from tests.scorepad.factories import PadFactory

from .forms import faults, sign_in, sign_up, signed_in_name


def tables_of(client):
    return client.get("/account/download/").json()["tables"]


def test_capitals_and_spaces_in_the_name_do_not_matter(client, member):
    sign_in(client, " nonna  ROSA")

    assert signed_in_name(client) == "Nonna Rosa"


@pytest.mark.parametrize(("name", "password"), [("Nonna Rosa", "wrong"), ("Nobody", "wrong")])
def test_a_wrong_name_and_a_wrong_password_look_alike(client, guest, member, name, password):
    response = sign_in(become(client, guest), name, password)

    assert "do not go together" in faults(response)
    assert Learner.objects.count() == 2


def test_what_the_guest_did_is_added_to_the_account(client, guest, member):
    finish_step(guest, "tricks/lead")
    finish_step(member, "bidding/pass")
    sign_in(become(client, guest))

    assert set(finished_steps(member)) == {"tricks/lead", "bidding/pass"}
    assert list(Learner.objects.all()) == [member]


def test_a_guests_pad_and_game_open_after_sign_in_and_for_nobody_else(client, guest, member):
    pages = [PadFactory(learner=guest), StoredHandFactory(game__learner=guest)]
    StoredHandFactory(game__learner=member)
    stranger = become(Client(), LearnerFactory())
    sign_in(become(client, guest))

    for url in (page.get_absolute_url() for page in pages):
        assert (client.get(url).status_code, stranger.get(url).status_code) == (200, 404)


def test_a_browser_with_saved_things_is_asked_whose_they_are(client, guest, member):
    assert "is_mine" not in become(client, guest).get("/account/sign-in/").text
    PadFactory(learner=guest)

    assert "Are they yours?" in client.get("/account/sign-up/").text
    assert "choose Yes or No" in faults(sign_in(client, is_mine=""))
    assert signed_in_name(client) is None


@pytest.mark.parametrize(("enter", "name"), [(sign_in, "Nonna Rosa"), (sign_up, "Tony")])
def test_a_borrowed_phone_is_its_owners_again_at_sign_out(client, guest, member, enter, name):
    pad = PadFactory(learner=guest).get_absolute_url()
    Learner.objects.filter(pk=guest.pk).update(rules="pedro-62")
    Learner.objects.filter(pk=member.pk).update(rules="nicaraguan")
    enter(become(client, guest), name, is_mine="no")
    assert signed_in_name(client) == name
    assert client.get(pad).status_code == 404
    client.post("/account/sign-out/")

    assert client.get(pad).status_code == 200
    assert client.cookies["rules"].value == "pedro-62"


def test_a_copy_of_the_old_guest_cookie_opens_nothing(client, guest):
    finish_step(guest, "tricks/lead")
    copy = become(Client(), guest)
    sign_up(become(client, guest))

    assert tables_of(copy) == {}


def test_signing_out_leaves_nothing_for_the_next_person(client, member):
    finish_step(member, "tricks/lead")
    sign_in(client)
    client.post("/account/sign-out/")

    assert signed_in_name(client) is None
    assert "You are signed out" in client.get("/account/download/").text
    assert set(finished_steps(member)) == {"tricks/lead"}


def test_only_a_post_signs_out(client, member):
    become(client, member).get("/account/sign-out/")

    assert signed_in_name(client) == "Nonna Rosa"


def test_a_stale_sign_out_does_not_cost_a_guest_their_key(client, guest):
    response = become(client, guest).post("/account/sign-out/")

    assert GUEST_COOKIE not in response.cookies


@pytest.mark.parametrize("remembered", [None, "kitchen-table", "pedro-62", "nicaraguan"])
def test_the_accounts_rules_come_back_on_another_device(client, guest, member, remembered):
    Learner.objects.filter(pk=member.pk).update(rules="nicaraguan")
    become(client, guest)
    if remembered:
        client.cookies["rules"] = remembered
    response = sign_in(client, follow=True)

    assert response.context["rules"].code == "nicaraguan"
    assert Learner.objects.get().rules == "nicaraguan"
    is_offered = f'<a href="/{remembered}/">Go back to' in response.text
    assert is_offered == (remembered in ("kitchen-table", "pedro-62"))


@pytest.mark.parametrize("path", ["/account/sign-in/", "/account/sign-up/"])
def test_someone_signed_in_is_not_asked_again(client, member, path):
    assert become(client, member).get(path).url == "/account/"


@pytest.mark.parametrize("path", ["/account/email/", "/account/password/"])
def test_a_guest_is_asked_to_sign_in_first(client, path):
    assert 'action="/account/sign-in/"' in client.get(path).text
