"""`pedro backup`."""

import argparse
import os
import tempfile
from pathlib import Path

from django.conf import settings
from django.db import connection

from pedro_site.cli import CommandFailedError
from pedro_site.cli.startup import set_up_site
from pedro_site.hosting.database import explaining_database_faults


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file to write")


def run(args: argparse.Namespace) -> int:
    set_up_site()
    if connection.vendor != "sqlite":
        raise CommandFailedError("DATABASE_URL selects PostgreSQL. Back that up with pg_dump.")
    if not Path(connection.settings_dict["NAME"]).exists():
        raise CommandFailedError(f"There is no database in {settings.DATA_DIR} to back up.")
    try:
        _copy_database(args.file)
    except OSError as error:
        raise CommandFailedError(f"Cannot write {args.file}: {error.strerror}.") from error
    print(f"Saved the database to {args.file}")
    if not os.environ.get("PEDRO_SECRET_KEY"):
        key = settings.DATA_DIR / "secret-key"
        print(f"Keep a copy of {key} too: guests need it to find their progress.")
    return 0


def _copy_database(target: Path) -> None:
    if target.exists():
        raise CommandFailedError(f"{target} already exists. Choose a new name for the backup.")
    # The name appears only once the copy is whole.
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft").absolute()
        draft.touch(mode=0o600)
        with explaining_database_faults(), connection.cursor() as cursor:
            # One consistent snapshot, taken while writers carry on.
            cursor.execute("VACUUM INTO %s", [str(draft)])
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
