"""Keeping SQLite's file whole and free of deleted rows, and sharing it among writers."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from django.core.exceptions import MiddlewareNotUsed
from django.db import DatabaseError, OperationalError, connection
from django.http import HttpRequest, HttpResponse

from .data_folder import written_whole
from .middleware import Handler

MOST_TRIES = 10


def path() -> Path:
    return Path(connection.settings_dict["NAME"])


def check() -> None:
    with connection.cursor() as cursor:
        if cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DatabaseError("the file is damaged")
    if not os.access(path(), os.W_OK):
        raise DatabaseError("the file is read-only")


def copy_to(target: Path) -> None:
    """One consistent snapshot, taken while writers carry on."""
    with written_whole(target) as draft, connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(draft)])


def empty_log() -> None:
    """Move the write-ahead log into the file. Until then it has new rows, and deleted ones."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def sqlite_middleware(get_response: Handler) -> Handler:
    """A POST waits its turn to write, and leaves nothing in the log that it deleted."""
    if connection.vendor != "sqlite":
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return get_response(request)
        has_deleted = False

        def watch(execute: Callable[..., Any], sql: str, *details: Any) -> Any:
            nonlocal has_deleted
            result = _in_turn(partial(execute, sql, *details))
            has_deleted |= sql.startswith("DELETE") and result.rowcount > 0
            return result

        with connection.execute_wrapper(watch):
            response = get_response(request)
        if has_deleted:
            with suppress(DatabaseError):  # The deletion stands. Stopping empties the log too.
                empty_log()
        return response

    return middleware


def _in_turn(statement: Callable[[], Any]) -> Any:
    """SQLite keeps no queue, so in a crowd one writer can miss the lock again and again.

    While others are still committing, that is no reason to give up.
    """
    version = None
    for _ in range(MOST_TRIES - 1):
        try:
            return statement()
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorname", "") != "SQLITE_BUSY":
                raise
            with connection.wrap_database_errors:
                now = connection.connection.execute("PRAGMA data_version").fetchone()
            if now == version:
                raise
            version = now
    return statement()
