"""The commands that work on the site's data folder. `pedro manage` is also `manage.py`."""

import gc
import os
import stat
import sys
from argparse import Namespace
from contextlib import nullcontext, suppress

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import connection
from django.urls import get_resolver
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from pedro_site.hosting import sqlite_file, upgrading
from pedro_site.hosting.addresses import home_network_address
from pedro_site.hosting.data_folder import writing_to
from pedro_site.hosting.database import explaining_database_faults
from pedro_site.hosting.server import Address, Server, free_port, own_address, usual_workers


def set_up_site() -> None:
    """The whole site. Creates the data folder and the secret key if they are missing."""
    os.umask(0o077)  # The database, and any dump of it, is for its owner alone.
    os.environ["DJANGO_SETTINGS_MODULE"] = "pedro_site.settings"
    django.setup()


def serve(args: Namespace) -> int:
    host, workers = args.host, args.workers or usual_workers()
    # Before migrating: what holds the port may be an older Pedro on the same database.
    port = free_port(host, args.port)

    os.environ.update(PEDRO_DEBUG="0", _PEDRO_SERVING_ON=str(host))
    set_up_site()
    get_resolver().check()  # imports every view, so that the first visitor does not wait for it
    with writing_to(settings.DATA_DIR):
        upgrading.migrate()
        upgrading.collect_static_files()
    gc.freeze()  # Workers share what is loaded by now, and need not search it for garbage.

    free_port(host, port)  # it may have been taken meanwhile
    try:
        Server(host, port, workers, on_ready=lambda: print(welcome(host, port), flush=True)).serve()
    finally:
        # The last to close SQLite removes its log, which leaves one whole file.
        with explaining_database_faults():
            sqlite_file.empty_log()
            connection.close()
    return 0


def welcome(host: Address, port: int) -> str:
    own = own_address(host)
    name = f"[{own}]" if own.version == 6 else own
    lines = [f"Pedro is ready at http://{name}:{port}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Learners reach it at {settings.PUBLIC_URL.geturl()}/")
    elif host.is_loopback:
        lines.append("To let in phones on your network, start it with --host 0.0.0.0")
    elif host.is_unspecified:
        address = home_network_address()
        lines.append(
            f"On a phone on the same network, open http://{address}:{port}/"
            if address
            else "This computer is not on a network, so phones cannot reach it yet."
        )
    return "\n".join([*lines, f"Its data folder is {settings.DATA_DIR}", "Press Ctrl-C to stop."])


def backup(args: Namespace) -> int:
    set_up_site()
    if connection.vendor != "sqlite":
        raise ImproperlyConfigured("DATABASE_URL selects PostgreSQL. Back that up with pg_dump.")
    if not sqlite_file.path().exists():
        raise ImproperlyConfigured(f"There is no database in {settings.DATA_DIR} to back up.")
    if args.file.exists():
        raise ImproperlyConfigured(f"{args.file} already exists. Choose a new name for the backup.")
    try:
        with explaining_database_faults():
            sqlite_file.copy_to(args.file)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot write {args.file}: {error.strerror}.") from error
    finally:
        connection.close()
    print(f"Saved the database to {args.file}")
    return 0


def manage(args: Namespace) -> int:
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
