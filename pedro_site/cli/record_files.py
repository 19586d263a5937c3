"""What the commands that read hand records share: one answer for each file, bad ones included."""

import argparse
import io
import json
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from pedro_site.cli.startup import set_up_translation
from pedro_site.engine import Hand, RecordError, read_record
from pedro_site.text_files import record_text
from pedro_site.wording.faults import explain_with_line
from pedro_site.wording.names import for_terminal


class BadFileError(Exception):
    """This file gets no answer. The others still do."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a hand record, or - for stdin")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def answer_each(
    args: argparse.Namespace,
    as_json: Callable[[Hand], dict[str, Any]],
    in_words: Callable[[Hand], str],
) -> int:
    """Print an answer for each file, and return the exit status."""
    set_up_translation()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A file's name may not fit the console.
    status = 0
    for name in args.files:
        try:
            hand = _read(name)
            if args.json:
                print(json.dumps(as_json(hand)))
            else:
                words = for_terminal(in_words(hand))
                print(f"== {name} ==\n{words}\n" if len(args.files) > 1 else words)
        except BadFileError as error:
            status = 1
            if args.json:
                print(json.dumps({"error": str(error), "line": error.line}))
            else:
                print(f"{name}: {error}", file=sys.stderr)
    return status


def _read(name: str) -> Hand:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return read_record(record_text(file))
    except OSError as error:
        cause = _("The file cannot be read: %(reason)s.") % {"reason": error.strerror}
        raise BadFileError(cause) from error
    except RecordError as error:
        raise BadFileError(explain_with_line(error), error.line) from error
