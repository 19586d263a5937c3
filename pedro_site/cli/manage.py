"""`pedro manage`, which is also `manage.py`."""

import os
from contextlib import nullcontext

from django.conf import settings
from django.core.management import execute_from_command_line
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from pedro_site.cli.startup import set_up_site
from pedro_site.hosting import database
from pedro_site.hosting.data_folder import writing_to


def run(words: list[str]) -> int:
    developing = words[:1] == ["runserver"]
    if developing:
        os.environ.setdefault("PEDRO_DEBUG", "1")
    # runserver's child process starts Django itself, so that it can outlive a syntax error.
    if DJANGO_AUTORELOAD_ENV not in os.environ:
        set_up_site()
        if developing:
            with writing_to(settings.DATA_DIR):
                database.migrate()
    with nullcontext() if "--traceback" in words else database.explaining_database_faults():
        execute_from_command_line(["pedro manage", *words])
    return 0
