"""`pedro manage`, which is also `manage.py`."""

import os
import stat
import sys
from argparse import Namespace
from contextlib import nullcontext, suppress

from django.conf import settings
from django.core.management import execute_from_command_line
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from pedro_site.cli.startup import set_up_site
from pedro_site.hosting import upgrading
from pedro_site.hosting.data_folder import writing_to
from pedro_site.hosting.database import explaining_database_faults


def run(args: Namespace) -> int:
    command = next(iter(args.words), "")
    if command == "runserver":
        os.environ.setdefault("PEDRO_DEBUG", "1")
    with nullcontext() if "--traceback" in args.words else explaining_database_faults():
        # runserver's child process starts Django itself, so that it can outlive a syntax error.
        if DJANGO_AUTORELOAD_ENV not in os.environ:
            set_up_site()
            _prepare_for(command)
        execute_from_command_line(["pedro manage", *args.words])
    return 0


def _prepare_for(command: str) -> None:
    if command == "runserver":
        with writing_to(settings.DATA_DIR):
            upgrading.migrate()
    elif command == "migrate":
        with writing_to(settings.DATA_DIR):
            upgrading.copy_if_outdated()
    elif command == "dumpdata" and sys.platform != "win32":
        # A dump holds guests' keys, and a file that the shell made for it is open to everyone.
        with suppress(OSError):
            if stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode):
                os.fchmod(sys.stdout.fileno(), 0o600)
