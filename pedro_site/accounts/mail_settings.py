"""PEDRO_MAIL_URL: the server through which password resets are sent, if the host has one."""

from contextlib import suppress
from typing import Any
from urllib.parse import SplitResult

import environ
from django.core.exceptions import ImproperlyConfigured

TIMEOUT_SECONDS = 10


def mail_settings(url: str, sender: str, public_url: SplitResult | None) -> dict[str, Any]:
    """Django's mail settings by name, or none."""
    if not url:
        return {}
    if public_url is None:
        raise ImproperlyConfigured("PEDRO_MAIL_URL needs PEDRO_URL, for the link in each message.")
    with suppress(ImproperlyConfigured, ValueError):
        server: dict[str, Any] = environ.Env.email_url_config(url)
        if server["EMAIL_HOST"] or not url.startswith("smtp"):
            return server | {
                "EMAIL_PORT": server["EMAIL_PORT"] or _usual_port(server),
                "EMAIL_TIMEOUT": TIMEOUT_SECONDS,
                "DEFAULT_FROM_EMAIL": sender or f"Pedro <pedro@{public_url.hostname}>",
            }
    # The value is not repeated, since it holds a password.
    raise ImproperlyConfigured(
        "PEDRO_MAIL_URL must look like smtp+tls://name:password@mail.example.org:587. "
        "Percent-encode any of @ : / # ? % in the name or password."
    )


def _usual_port(server: dict[str, Any]) -> int:
    if server.get("EMAIL_USE_SSL"):
        return 465
    return 587 if server.get("EMAIL_USE_TLS") else 25
