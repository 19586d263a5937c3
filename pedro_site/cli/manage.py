"""`pedro manage`, which is also `manage.py`."""

import argparse
import os

from django.core.management import call_command, execute_from_command_line
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from pedro_site.cli.startup import set_up_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # No word counts as an option of ours, so that `--help` and the rest reach Django.
    parser.prefix_chars = "\0"
    parser._option_string_actions.clear()
    parser.add_argument("words", nargs=argparse.REMAINDER)


def run(args: argparse.Namespace) -> int:
    developing = args.words[:1] == ["runserver"]
    if developing:
        os.environ.setdefault("PEDRO_DEBUG", "1")
    if DJANGO_AUTORELOAD_ENV not in os.environ:
        set_up_site()
        if developing:
            call_command("migrate", verbosity=0)
    execute_from_command_line(["pedro manage", *args.words])
    return 0
