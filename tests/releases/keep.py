"""Keeps what this version stores: `python -m tests.releases.keep 0.1`."""

import json
import os
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import django

SECRET_KEY = "only the databases in tests/releases are signed with this key"
NAME, PASSWORD = "Fixture", "five of hearts"


def keep(folder):
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client

    from pedro_site.engine import write_record
    from tests.evening import spend_an_evening
    from tests.house_rules import FIVE_GAMES, HOUSE_RULES, random_hand
    from tests.visitor import Visitor

    call_command("migrate", verbosity=0)
    guest, member = Visitor(Client()), Visitor(Client())
    learners = {"guest": spend_an_evening(guest), "member": spend_an_evening(member)}
    member.open("/account/sign-up/")
    passwords = dict.fromkeys(["new_password", "new_password_again"], PASSWORD)
    member.send("main form", username=NAME, **passwords)
    for made in learners.values():
        made["watch"] = urlsplit(made["watch"]).path
    learners["guest"]["cookie"] = guest.client.cookies["guest"].value

    (folder / "records").mkdir(parents=True)
    (folder / "learners.json").write_text(json.dumps(learners, indent=1) + "\n")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(folder / "pedro.sqlite3")])
    totals = {}
    for number, rules in enumerate(FIVE_GAMES + HOUSE_RULES[:3]):
        hand = random_hand(rules, number)
        (folder / "records" / f"{number}.pedro").write_text(write_record(hand))
        totals[f"{number}.pedro"] = [hand.outcome.totals.ns, hand.outcome.totals.ew]
    (folder / "records" / "totals.json").write_text(json.dumps(totals) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(
            DJANGO_SETTINGS_MODULE="pedro_site.settings",
            PEDRO_DATA_DIR=data,
            PEDRO_SECRET_KEY=SECRET_KEY,
        )
        django.setup()
        keep(Path(__file__).parent / sys.argv[1])
