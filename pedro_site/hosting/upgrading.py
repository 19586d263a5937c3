"""Bringing what an earlier release left up to date. Call these inside `writing_to` its folder."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from . import sqlite_file
from .database import explaining_database_faults

# Any number will do, so long as every version takes the same PostgreSQL advisory lock.
MIGRATION_LOCK = int.from_bytes(b"pedro")
# django-htmx bundles many builds. Compressing them takes seconds, and memory that workers inherit.
UNUSED = ["django_htmx/ext/*", "django_htmx/*-4.*", "django_htmx/htmx-2.js"]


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


def collect_static_files() -> None:
    """Collect unless nothing has changed, since another process may be serving these files."""
    stamp = settings.STATIC_ROOT / ".collected-from"
    fingerprint = _fingerprint()
    manifest = settings.STATIC_ROOT / "staticfiles.json"
    if manifest.exists() and stamp.exists() and stamp.read_bytes() == fingerprint:
        return
    stamp.unlink(missing_ok=True)
    # Not cleared: pages that are still open ask for the old hashed names.
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
    stamp.write_bytes(fingerprint)


def _fingerprint() -> bytes:
    digest = hashlib.sha256()
    sources = (
        (name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([])
    )
    for name, path in sorted(sources):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.digest()
