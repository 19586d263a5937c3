"""From a file's bytes to a record's labeled lines, however it was typed or saved."""

import codecs
import re
from dataclasses import dataclass

from .errors import Fault, RecordError
from .plain_text import tidy
from .seats import Seat

MAX_RECORD_BYTES = 64 * 1024

_SEAT_LABELS = {spelling.lower(): seat for seat in Seat for spelling in (seat, seat[0])}
_LABELS = {
    "rules": "Rules",
    "dealer": "Dealer",
    "totals": "Totals",
    "stock": "Stock",
    "bids": "Bids",
    "trump": "Trump",
    "trumps": "Trump",
    "trick": "Trick",
} | {spelling: str(seat) for spelling, seat in _SEAT_LABELS.items()}
KEEPS = "keeps"


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    label: str  # As a written record spells it.
    value: str
    seat: Seat | None = None  # Who keeps.


def text_of(source: str | bytes) -> str:
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_RECORD_BYTES:
        raise RecordError(Fault.RECORD_TOO_LONG, limit=MAX_RECORD_BYTES // 1024)
    text = source if isinstance(source, str) else _decode(source)
    if "\0" in text:
        raise RecordError(Fault.RECORD_NOT_TEXT)
    return text


def read_lines(source: str | bytes) -> list[Line]:
    text = text_of(source)
    lines: list[Line] = []
    for number, raw in enumerate(re.split("\r\n|[\r\n\u2028\u2029]", text), start=1):
        content = " ".join(tidy(raw).partition("#")[0].split())
        if line := _labeled(number, content):
            lines.append(line)
        elif content and lines:  # Whatever stands above the first labeled line is a title.
            raise RecordError(Fault.UNKNOWN_LINE, number, text=content)
        elif re.match(r"totals?\b.*\b(ns|ew)\b", content, re.IGNORECASE):
            # The one optional line: skipping a mistyped one would silently change the winner.
            raise RecordError(Fault.UNKNOWN_LINE, number, text=content)
    return lines


def _labeled(number: int, content: str) -> Line | None:
    label, colon, value = (part.strip() for part in content.partition(":"))
    if not colon:
        return None
    match label.lower().split():
        case [word] if word in _LABELS:
            return Line(number, _LABELS[word], value)
        case ["trick", count] if count.isdigit():
            return Line(number, "Trick", value)
        case [who, "keeps"] if who in _SEAT_LABELS:
            return Line(number, KEEPS, value, _SEAT_LABELS[who])
    return None


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.count(0) > len(data) / 4:  # UTF-16 with no mark: the zeros show the byte order.
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise RecordError(Fault.RECORD_NOT_TEXT)
