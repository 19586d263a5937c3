"""A pad as CSV, in which names stay text and scores stay numbers."""

import csv
import io

from django.utils.translation import override

from pedro_site.engine import Side
from pedro_site.wording.names import seat_name

from .sheet import ScoredHand, Sheet

Cell = str | int | None

# Without it Excel takes the file for its local code page, and garbles accents.
BYTE_ORDER_MARK = "\ufeff"


@override(None)
def as_csv(sheet: Sheet) -> str:
    """The same in every language, as programs read it too."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in (_headings(sheet), *map(_row, sheet.lines)):
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return BYTE_ORDER_MARK + text.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet runs "=1+1" and turns "007" into 7, even in quotes."""
    return cell if cell[:1].isalpha() or not cell else f"'{cell}"


def _headings(sheet: Sheet) -> list[Cell]:
    per_side = ("%(side)s took", "%(side)s scored", "%(side)s total")
    return [
        *("Hand", "Seat", "Bidder", "Bid", "Result"),
        *(heading % {"side": sheet.pad.sides[side]} for heading in per_side for side in Side),
        "Note",
    ]


def _row(line: ScoredHand) -> list[Cell]:
    outcome, contract = line.outcome, line.outcome.contract
    result = {True: "made", False: "set", None: "thrown in"}[outcome.made]
    return [
        line.place,
        seat_name(contract.bidder) if contract else None,
        line.bidder,
        contract.bid if contract else None,
        result,
        *(outcome.taken[side] for side in Side),
        *(outcome.score[side] if line.counts else None for side in Side),
        *(outcome.totals[side] if line.counts else None for side in Side),
        _note(line),
    ]


def _note(line: ScoredHand) -> str:
    if not line.counts:
        return "After the win: does not count"
    return line.why_game_ends_or_not if line.outcome.winner else ""
