"""The commands and their options."""

from argparse import REMAINDER, SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import metadata
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

from . import record_files


def parse(argv: Sequence[str] | None) -> Namespace:
    serving = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    serving.add_argument(
        "--host", type=address, help="127.0.0.1 by default; 0.0.0.0 lets in phones on your wifi"
    )
    serving.add_argument("--port", type=int, help="8000 by default; 0 picks a free one")
    serving.add_argument(
        "--workers", type=int, choices=range(1, 65), metavar="N", help="one a core, up to 4"
    )

    about = "Learn the card game Pedro. With no command, serves the site."
    parser = ArgumentParser("pedro", description=about, parents=[serving], allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"pedro {_version()}")
    add = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND").add_parser
    add("serve", help="serve the site (the default)", parents=[serving])
    record_files.add_arguments(add("replay", help="tell each hand record in words"))
    record_files.add_arguments(add("advise", help="advise the seat to act in each hand record"))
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
