"""Gives the first release's answers what answers now store.

A mistake's cards and right answer come from making its question again, so only where its drill is
still at that version. Any other keeps what it had: its drill, its skill and the answer given.
"""

from typing import Any

from django.db import migrations

from drills.asking import Asked
from drills.lookup import find_address
from pedro_site.engine import Rules
from pedro_site.ui.problems import Problem


def fill_in(apps: Any, schema_editor: Any) -> None:
    answers = apps.get_model("progress", "Attempt").objects.filter(source="drill")
    checks = answers.filter(round_key__startswith="ready.")
    checks.update(round_length=15)
    # With no draw and nothing to follow, that check had only 14 skills to ask about.
    for code in list(checks.values_list("rules", flat=True).distinct()):
        rules = Rules.parse(code)
        if not rules.has_draw and not rules.must_follow:
            checks.filter(rules=code).update(round_length=14)
    answers.filter(round_key__startswith="ready-short.").update(round_length=5)

    for pk, key in list(answers.filter(right=False).values_list("pk", "question")):
        code, kind, aim, *numbers = key.split("/")
        try:
            address = find_address(Rules.parse(code), kind, aim, *map(int, numbers))
        except Problem:
            continue
        answers.filter(pk=pk).update(shown=Asked(address).shown)


class Migration(migrations.Migration):
    dependencies = [("progress", "0002_what_was_shown")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
