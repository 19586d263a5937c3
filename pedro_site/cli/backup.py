"""`pedro backup`."""

from argparse import Namespace

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from pedro_site.cli.startup import set_up_site
from pedro_site.hosting import sqlite_file
from pedro_site.hosting.database import explaining_database_faults


def run(args: Namespace) -> int:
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
