"""The reset message, against an SMTP server on loopback."""

import asyncio
import socket
from threading import Event

import pytest
from aiosmtpd.controller import Controller

from pedro_site.hosting.environment import mail_settings

from .forms import wait_for_mail


class Postbox:
    def __init__(self):
        self.letters, self.reply, self.is_awake = [], "250 OK", Event()

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 - aiosmtpd's name
        await asyncio.to_thread(self.is_awake.wait)
        self.letters.append(envelope)
        return self.reply


@pytest.fixture
def postbox(settings, with_mail, member):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    for name, value in mail_settings(f"smtp://127.0.0.1:{port}", "", settings.PUBLIC_URL).items():
        setattr(settings, name, value)
    server = Controller(Postbox(), hostname="127.0.0.1", port=port, ready_timeout=60)
    server.start()
    yield server.handler
    server.handler.is_awake.set()
    server.stop()


def ask_for_a_link(client):
    page = client.post("/account/password/forgotten/", {"email": "rosa@example.org"}, follow=True)
    assert "Look in your e-mail" in page.text


def test_the_page_does_not_wait_for_the_server_and_the_link_is_delivered(client, postbox):
    ask_for_a_link(client)
    postbox.is_awake.set()
    wait_for_mail()

    [letter] = postbox.letters
    assert letter.rcpt_tos == ["rosa@example.org"]
    assert b"https://pedro.example.org/account/password/reset/" in letter.content


def test_a_refusal_is_logged_and_not_shown(client, postbox, caplog):
    postbox.reply = "554 No thank you"
    postbox.is_awake.set()
    ask_for_a_link(client)
    wait_for_mail()

    assert "No thank you" in caplog.text


def test_a_server_that_hangs_is_given_up_on(client, postbox, caplog, settings):
    settings.EMAIL_TIMEOUT = 0.1
    ask_for_a_link(client)
    wait_for_mail()

    assert "timed out" in caplog.text
