"""Keeping SQLite's file private, whole and free of deleted rows."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.exceptions import MiddlewareNotUsed
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse

from .middleware import Handler


def path() -> Path:
    return Path(connection.settings_dict["NAME"])


def check() -> None:
    with connection.cursor() as cursor:
        if cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DatabaseError("the file is damaged")
    if not os.access(path(), os.W_OK):
        raise DatabaseError("the file is read-only")


def copy_to(target: Path) -> None:
    """One consistent snapshot, taken while writers carry on. The name appears once it is whole."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft").absolute()
        draft.touch(mode=0o600)
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(draft)])
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)


def empty_log() -> None:
    """Move the write-ahead log into the file. Until then it has new rows, and deleted ones."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def empty_log_after_deleting(get_response: Handler) -> Handler:
    if connection.vendor != "sqlite":
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        has_deleted = False

        def watch(execute: Callable[..., Any], sql: str, *details: Any) -> Any:
            nonlocal has_deleted
            result = execute(sql, *details)
            has_deleted |= sql.startswith("DELETE") and result.rowcount > 0
            return result

        with connection.execute_wrapper(watch):
            response = get_response(request)
        if has_deleted:
            with suppress(DatabaseError):  # The deletion stands. Stopping empties the log too.
                empty_log()
        return response

    return middleware
