"""Bringing the database up to date. Call these inside `writing_to` the data folder."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from . import sqlite_file
from .database import explaining_database_faults

# Any number will do, so long as every version takes the same PostgreSQL advisory lock.
MIGRATION_LOCK = int.from_bytes(b"pedro")


def migrate() -> None:
    with explaining_database_faults(), _own_connection():
        if connection.vendor == "sqlite":
            sqlite_file.check()
            copy_if_outdated()
        else:
            with connection.cursor() as cursor:
                cursor.execute("SET lock_timeout = 0")
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)


def copy_if_outdated() -> None:
    if connection.vendor != "sqlite":
        return
    executor = MigrationExecutor(connection)
    applied = len(executor.loader.applied_migrations)
    if applied and executor.migration_plan(executor.loader.graph.leaf_nodes()):
        # Numbered, so that a second try cannot put a half-upgraded copy in the first one's place.
        copy = sqlite_file.path().with_name(f"before-upgrade-{applied}.sqlite3")
        sqlite_file.copy_to(copy)
        print(f"Upgrading the database. The old one is kept as {copy}", file=sys.stderr)


@contextmanager
def _own_connection() -> Iterator[None]:
    """Closing it frees the advisory lock, which a pool would keep. Nor can a pool be forked."""
    options = connection.settings_dict["OPTIONS"]
    connection.settings_dict["OPTIONS"] = {key: options[key] for key in options.keys() - {"pool"}}
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["OPTIONS"] = options
