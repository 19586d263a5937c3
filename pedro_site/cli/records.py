"""Answering each file of hand records, even after a bad one. `pedro replay` is the plain case."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.utils.translation import gettext as _

from pedro_site.engine import Hand, RecordError, Side, Tally, read_record
from pedro_site.text_files import record_text
from pedro_site.wording.faults import explain_with_line
from pedro_site.wording.names import for_terminal
from pedro_site.wording.story import tell


class BadFileError(Exception):
    """This file gets no answer. The others still do."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def replay(args: Namespace) -> int:
    return answer_each(args, _result_as_json, tell)


def answer_each(
    args: Namespace, as_json: Callable[[Hand], dict[str, Any]], in_words: Callable[[Hand], str]
) -> int:
    if not settings.configured:  # Enough for `wording`: no data folder, secret key or database.
        settings.configure(LANGUAGE_CODE="en")
        django.setup()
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


def _result_as_json(hand: Hand) -> dict[str, Any]:
    contract, outcome = hand.contract, hand.outcome
    result = {
        "bidder": contract and contract.bidder,
        "bid": contract and contract.bid,
        "trump": hand.trumps and hand.trumps.suit,
        "trick_winners": [trick.winner for trick in hand.tricks],
        "taken": outcome and _by_side(outcome.taken),
        "made": outcome and outcome.made,
        "score": outcome and _by_side(outcome.score),
        "totals": outcome and _by_side(outcome.totals),
        "winner": outcome and outcome.winner,
    }
    return result if outcome else result | {"to_act": hand.to_act}


def _by_side(tally: Tally) -> dict[str, int]:
    return {side: tally[side] for side in Side}
