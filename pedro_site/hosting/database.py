"""Choosing the database, and bringing it up to date."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, Error, connection

# Any number will do, so long as every version takes the same PostgreSQL advisory lock.
MIGRATION_LOCK = int.from_bytes(b"pedro")


def database_settings(url: str, data_folder: Path) -> dict[str, Any]:
    chosen = _postgresql(url) if url else _sqlite(data_folder / "pedro.sqlite3")
    return {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, **chosen}


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {
            # A transaction that starts by reading cannot wait for the write lock later: SQLite
            # fails it at once with "database is locked". So take the lock first.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    # The message leaves the value out, because it may hold a password.
    malformed = ImproperlyConfigured(
        "DATABASE_URL must look like postgres://user:password@host:5432/name. "
        "Leave it unset to use SQLite."
    )
    if not url.startswith(("postgres://", "postgresql://")):
        raise malformed
    try:
        parsed: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        raise malformed from None
    if not parsed.get("NAME"):
        raise malformed
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured(
            "DATABASE_URL selects PostgreSQL, but its driver is not installed. "
            'Run: pip install "psycopg[binary]"'
        )
    parsed.setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
    return parsed


@contextmanager
def explaining_database_faults() -> Iterator[None]:
    try:
        yield
    except Error as error:
        name = f"{connection.display_name} database {connection.settings_dict['NAME']}"
        cause = str(error).strip().partition("\n")[0]
        raise ImproperlyConfigured(f"Cannot use the {name}: {cause}") from error


def migrate() -> None:
    """Call this inside `writing_to` the data folder, which is all the lock that SQLite needs."""
    with explaining_database_faults():
        try:
            if connection.vendor == "sqlite":
                _check_sqlite_file()
            else:
                with connection.cursor() as cursor:
                    cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            call_command("migrate", interactive=False, verbosity=0)
        finally:
            # This frees the advisory lock, and forked workers must not share a connection.
            connection.close()


def _check_sqlite_file() -> None:
    with connection.cursor() as cursor:
        if cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DatabaseError("the file is damaged")
    if not os.access(connection.settings_dict["NAME"], os.W_OK):
        raise DatabaseError("the file is read-only")
