"""The `pedro` command. Each of its commands is a function that returns the exit status."""

import os
import sys
from argparse import REMAINDER, SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module, metadata
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def main(argv: Sequence[str] | None = None) -> int:
    args = _parse(argv)
    command = args.command or "serve"
    # Only one is imported, so that `pedro replay` starts without loading the server or the coach.
    module = {"replay": ".records", "advise": ".advice"}.get(command, ".site")
    try:
        status: int = getattr(import_module(module, __name__), command)(args)
        sys.stdout.flush()
    except ImproperlyConfigured as error:
        print("pedro:", *str(error).split(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left early, as `head` does. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parse(argv: Sequence[str] | None) -> Namespace:
    serving = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    serving.add_argument(
        "--host", type=address, help="127.0.0.1 by default; 0.0.0.0 lets in phones on your wifi"
    )
    serving.add_argument("--port", type=int, help="8000 by default; 0 picks a free one")
    serving.add_argument(
        "--workers", type=int, choices=range(1, 65), metavar="N", help="one a core, up to 4"
    )
    reading = ArgumentParser(add_help=False)
    reading.add_argument("files", nargs="+", metavar="FILE", help="a hand record, or - for stdin")
    reading.add_argument("--json", action="store_true", help="print one line of JSON for each file")

    about = "Learn the card game Pedro. With no command, serves the site."
    parser = ArgumentParser("pedro", description=about, parents=[serving], allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"pedro {_version()}")
    add = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND").add_parser
    add("serve", help="serve the site (the default)", parents=[serving])
    add("replay", help="tell each hand record in words", parents=[reading])
    add("advise", help="advise the seat to act in each hand record", parents=[reading])
    backup = add("backup", help="copy the SQLite database, even while the site is running")
    backup.add_argument("file", type=Path, metavar="FILE", help="a new file to write")
    # With no options of its own, it leaves every word to Django, even --help.
    manage = add("manage", help="run one of Django's commands", add_help=False, prefix_chars="+")
    manage.add_argument("words", nargs=REMAINDER)
    return parser.parse_args(argv, Namespace(host=address("localhost"), port=8000, workers=0))


def address(text: str) -> IPv4Address | IPv6Address:
    return ip_address("127.0.0.1" if text == "localhost" else text)


def _version() -> str:
    try:
        return metadata.version("pedro")
    except metadata.PackageNotFoundError:
        return "(not installed)"
