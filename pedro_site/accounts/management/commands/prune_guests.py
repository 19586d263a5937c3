from argparse import ArgumentParser, ArgumentTypeError
from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.db import transaction
from django.utils import timezone

from pedro_site.hosting.sqlite_file import empty_log
from pedro_site.progress.middleware import GUEST_COOKIE_AGE
from pedro_site.progress.models import Learner

MOST_DAYS = 36500
# Small transactions, so that a live site's writers never wait long.
BATCH = 100


def days(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_DAYS:
        raise ArgumentTypeError(f"must be a whole number from 1 to {MOST_DAYS}, not {text!r}")
    return int(text)


class Command(BaseCommand):
    help = "Delete guests who have long been idle, with all that they own. Accounts are kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=days,
            default=GUEST_COOKIE_AGE.days,
            help="days since a guest last visited (default: %(default)s, the cookie's life)",
        )
        parser.add_argument("--dry-run", action="store_true", help="count them and delete nothing")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        idle = Learner.objects.filter(user=None, active_at__lt=timezone.now() - timedelta(days))
        if dry_run:
            self.stdout.write(f"Guests that would be deleted: {idle.count()}")
            return
        deleted = 0
        while True:
            with transaction.atomic():
                batch = list(idle.select_for_update().values_list("pk", flat=True)[:BATCH])
                Learner.objects.filter(pk__in=batch).delete()
            if not batch:
                break
            deleted += len(batch)
        call_command("clearsessions")
        empty_log()
        self.stdout.write(f"Guests deleted: {deleted}")
