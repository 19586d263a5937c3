from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db.models import F
from django.test import Client

from pedro_site.accounts.models import MovingCode
from tests.progress.factories import LearnerFactory, become
from tests.scorepad.factories import PadFactory

from .forms import faults, sign_up


@pytest.fixture
def pad(guest):
    return PadFactory(learner=guest, south="Zoë").get_absolute_url()


@pytest.fixture
def code(visitor, guest, pad):
    become(visitor.client, guest)
    visitor.open("/account/move/").tap("main form button")
    assert guest.key not in visitor.page.html
    return visitor.text("[data-moving-code]")


def use(client, code):
    return client.post("/account/move/here/", {"code": code})


def test_a_code_carries_a_guest_once_and_a_preview_of_its_link_does_not_spend_it(code, pad):
    new, late = Client(headers={"host": "192.168.1.21:8000"}), Client()
    assert Client().get(MovingCode.objects.get().get_absolute_url()).status_code == 200
    use(new, code.lower())

    assert "mistyped, used" in faults(use(late, code))
    assert (new.get(pad).status_code, late.get(pad).status_code) == (200, 404)


def test_what_the_other_device_had_is_kept_even_if_the_reply_is_lost(code, pad):
    other = LearnerFactory()
    its_pad = PadFactory(learner=other).get_absolute_url()
    use(become(Client(), other), code)
    again = become(Client(), other)
    use(again, code)

    assert [again.get(each).status_code for each in (pad, its_pad)] == [200, 200]


def test_a_code_lasts_ten_minutes(code):
    MovingCode.objects.update(made_at=F("made_at") - timedelta(minutes=10))

    assert faults(use(Client(), code))


def test_a_code_never_opens_an_account(client, code):
    sign_up(client)

    assert faults(use(Client(), code))


def test_codes_cannot_be_tried_without_end(code):
    assert [use(Client(), "AAAA").status_code for _ in range(31)][-2:] == [200, 429]


def test_the_host_can_find_a_guest_whose_old_address_is_gone(client, guest, pad, capsys):
    call_command("find_guest")
    call_command("find_guest", guest.pk)
    said = capsys.readouterr().out
    use(client, said.split("code=")[1])

    assert "Zoë" in said
    assert guest.key not in said
    assert client.get(pad).status_code == 200
