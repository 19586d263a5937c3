"""Starting Django for the whole site."""

import os

import django


def set_up_site() -> None:
    """The whole site. Creates the data folder and the secret key if they are missing."""
    os.umask(0o077)  # The database, and any dump of it, is for its owner alone.
    os.environ["DJANGO_SETTINGS_MODULE"] = "pedro_site.settings"
    django.setup()
