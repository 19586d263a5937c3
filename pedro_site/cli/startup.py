"""The two ways in which a command starts Django."""

import os

import django
from django.conf import settings


def set_up_translation() -> None:
    """Enough of Django for `wording`: no data folder, secret key or database."""
    if not settings.configured:
        settings.configure(LANGUAGE_CODE="en")
        django.setup()


def set_up_site() -> None:
    """The whole site. Creates the data folder and the secret key if they are missing."""
    os.umask(0o077)  # The database, and any dump of it, is for its owner alone.
    os.environ["DJANGO_SETTINGS_MODULE"] = "pedro_site.settings"
    django.setup()
