from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from pedro_site.accounts.moving import make_code
from pedro_site.progress.models import Learner

MOST_LISTED = 50


class Command(BaseCommand):
    help = "List the latest guests, or give one a code that brings their progress to a new address."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", type=int, nargs="?", help="the guest who needs a code")

    def handle(self, *args: Any, number: int | None, **options: Any) -> None:
        guests = Learner.objects.filter(user=None)
        if number is None:
            for guest in guests.order_by("-active_at")[:MOST_LISTED]:
                self.stdout.write(_describe(guest))
        elif found := guests.filter(pk=number).first():
            link = make_code(found).get_absolute_url()
            self.stdout.write(f"Within ten minutes, on their phone, open the site at {link}")
        else:
            raise CommandError(f"There is no guest {number}.")


def _describe(guest: Learner) -> str:
    names = guest.pads.order_by("-pk").values_list("south", "west", "north", "east").first()
    return (
        f"{guest.pk}: first seen {guest.created_at:%Y-%m-%d %H:%M} UTC,"
        f" last {guest.active_at:%Y-%m-%d}, answers: {guest.attempts.count()},"
        f" names on the latest pad: {[*filter(None, names or ())]}"
    )
