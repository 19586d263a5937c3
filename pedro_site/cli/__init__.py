"""The `pedro` command.

Each command is a module of this package with `add_arguments(parser)` and `run(args) -> int`,
and a line in COMMANDS. Only the chosen module is imported, so `pedro replay` starts quickly.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata

from django.core.exceptions import ImproperlyConfigured

COMMANDS = {
    "serve": "serve the site (the default)",
    "replay": "tell each hand record in words",
    "advise": "advise the seat to act in each unfinished hand record",
    "backup": "copy the SQLite database, even while the site is running",
    "manage": "run one of Django's commands",
}


class CommandFailedError(Exception):
    """Ends the command with this message, on one line, and exit status 1."""


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    try:
        status = _run(words)
        sys.stdout.flush()
    except (CommandFailedError, ImproperlyConfigured) as error:
        print("pedro:", *str(error).split(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left early, as `head` does. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _run(words: list[str]) -> int:
    if words[0] == "manage":  # Django parses the rest, even --help
        return int(import_module(f"{__name__}.manage").run(words[1:]))
    parser = argparse.ArgumentParser(
        prog="pedro", description="Learn the card game Pedro. With no command, serves the site."
    )
    parser.add_argument("--version", action="version", version=f"pedro {_version()}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    return int(args.run(args))


def _version() -> str:
    try:
        return metadata.version("pedro")
    except metadata.PackageNotFoundError:
        return "(not installed)"
