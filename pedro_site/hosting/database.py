"""Choosing the database, and saying what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from django.db import Error, connection, transaction

# How long a write waits for a lock. A visitor is waiting too, but a command can be patient.
SERVING_SECONDS, COMMAND_SECONDS = 3, 20
# For each worker: one for every request that its lanes can run at once, and one to spare.
POOL_SIZE = 10


def database_settings(url: str, data_folder: Path, is_serving: bool) -> dict[str, Any]:
    chosen = _postgresql(url, is_serving) if url else _sqlite(data_folder, is_serving)
    return {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, **chosen}


def _sqlite(folder: Path, is_serving: bool) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "pedro.sqlite3",
        "OPTIONS": {
            # A transaction that starts by reading cannot wait for the write lock later: SQLite
            # fails it at once with "database is locked". So take the lock first.
            "transaction_mode": "IMMEDIATE",
            # Half, since a request tries twice.
            "timeout": SERVING_SECONDS / 2 if is_serving else COMMAND_SECONDS,
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
            ),
        },
    }


def _postgresql(url: str, is_serving: bool) -> dict[str, Any]:
    parsed: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://")):
        with suppress(ValueError):
            parsed = environ.Env.db_url_config(url)
    if not parsed.get("NAME"):
        # The message leaves the value out, because it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name. "
            "Leave it unset to use SQLite."
        )
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise ImproperlyConfigured(
            "DATABASE_URL selects PostgreSQL, but its driver is not installed. "
            'Run: pip install "psycopg[binary,pool]"'
        )
    options = parsed.setdefault("OPTIONS", {})
    options.setdefault("connect_timeout", 5)
    if is_serving:
        options["options"] = f"-c lock_timeout={SERVING_SECONDS}s {options.get('options', '')}"
        options["pool"] = {"min_size": 1, "max_size": POOL_SIZE, "timeout": SERVING_SECONDS}
        parsed["CONN_MAX_AGE"] = 0
    return parsed


def explain_fault(error: Exception) -> str:
    name = f"{connection.display_name} database {connection.settings_dict['NAME']}"
    cause = str(error).strip().partition("\n")[0]
    return f"Cannot use the {name}: {cause}"


@contextmanager
def explaining_database_faults() -> Iterator[None]:
    try:
        yield
    except Error as error:
        raise ImproperlyConfigured(explain_fault(error)) from error


@contextmanager
def without_waiting() -> Iterator[None]:
    """A transaction that fails at once on a lock, for a write that can be left for next time."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET LOCAL lock_timeout = 100")
                yield
            return
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 100")
        try:
            with transaction.atomic():
                yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
