"""Settings that a host gives as environment variables, each refused with its remedy if faulty."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from pedro_site.engine import PedroError, Rules
from pedro_site.engine.rules import KITCHEN_TABLE

ORIGIN = re.compile(r"https?://([a-z0-9][a-z0-9.-]*|\[[a-f0-9:]+\])(:[0-9]{1,5})?")
MAIL_TIMEOUT_SECONDS = 10


def read_default_rules(code: str) -> Rules:
    """The game for visitors who have chosen none."""
    try:
        return Rules.parse(code) if code.strip() else KITCHEN_TABLE
    except PedroError as error:
        raise ImproperlyConfigured(
            f"PEDRO_RULES must be a rules code such as pedro-62,target=52. It is {code!r}: {error}"
        ) from error


def read_public_url(text: str) -> SplitResult | None:
    """The address at which learners reach the site, when the host has set one."""
    origin = text.strip().lower().removesuffix("/")
    if not origin:
        return None
    with suppress(ValueError):
        if ORIGIN.fullmatch(origin) and urlsplit(origin).port != 0:
            # A browser leaves the usual port out of the Origin header that forms are checked by.
            return urlsplit(origin.removesuffix(":443" if origin.startswith("https") else ":80"))
    raise ImproperlyConfigured(
        f"PEDRO_URL must look like https://pedro.example.org, with no path. It is {text!r}."
    )


def mail_settings(url: str, sender: str, public_url: SplitResult | None) -> dict[str, Any]:
    """Django's settings for sending password resets, by name, or none."""
    if not url:
        return {}
    if public_url is None:
        raise ImproperlyConfigured("PEDRO_MAIL_URL needs PEDRO_URL, for the link in each message.")
    with suppress(ImproperlyConfigured, ValueError):
        server: dict[str, Any] = environ.Env.email_url_config(url)
        if server["EMAIL_HOST"] or not url.startswith("smtp"):
            return server | {
                "EMAIL_PORT": server["EMAIL_PORT"] or _usual_port(server),
                "EMAIL_TIMEOUT": MAIL_TIMEOUT_SECONDS,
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
