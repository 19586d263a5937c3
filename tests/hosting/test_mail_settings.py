from urllib.parse import urlsplit

import pytest
from django.core.exceptions import ImproperlyConfigured

from pedro_site.hosting.environment import mail_settings

SITE = urlsplit("https://pedro.example.org")


def test_mail_is_off_unless_a_server_is_named():
    assert mail_settings("", "", SITE) == {}


def test_the_address_gives_the_server_and_the_site_gives_the_sender():
    found = mail_settings("smtp+tls://club:p%40ss@mail.example.org", "", SITE)

    assert found.items() >= {
        ("EMAIL_HOST", "mail.example.org"),
        ("EMAIL_PORT", 587),
        ("EMAIL_USE_TLS", True),
        ("EMAIL_HOST_PASSWORD", "p@ss"),
        ("DEFAULT_FROM_EMAIL", "Pedro <pedro@pedro.example.org>"),
    }


@pytest.mark.parametrize("url", ["mail.example.org", "smtp://", "smtp://me:secret@host:port"])
def test_a_faulty_address_is_refused_without_showing_its_password(url):
    with pytest.raises(ImproperlyConfigured, match="must look like") as raised:
        mail_settings(url, "", SITE)

    assert "secret" not in str(raised.value)


def test_mail_needs_the_sites_address():
    with pytest.raises(ImproperlyConfigured, match="needs PEDRO_URL"):
        mail_settings("smtp://mail.example.org", "", None)
