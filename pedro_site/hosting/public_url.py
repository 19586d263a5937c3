"""PEDRO_URL: the address at which learners reach the site, when the host has set one."""

import re
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured

ORIGIN = re.compile(r"https?://([a-z0-9][a-z0-9.-]*|\[[a-f0-9:]+\])(:[0-9]{1,5})?")


def read_public_url(text: str) -> SplitResult | None:
    origin = text.strip().lower().removesuffix("/")
    if not origin:
        return None
    try:
        if ORIGIN.fullmatch(origin) and urlsplit(origin).port != 0:
            # A browser leaves the usual port out of the Origin header that forms are checked by.
            return urlsplit(origin.removesuffix(":443" if origin.startswith("https") else ":80"))
    except ValueError:
        pass
    raise ImproperlyConfigured(
        f"PEDRO_URL must look like https://pedro.example.org, with no path. It is {text!r}."
    )
