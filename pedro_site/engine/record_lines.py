"""From a record as it was typed, mailed or pasted to its labeled lines.

A title may stand above the record and a sign-off below it. Both are passed over, unless they say
something that the hand may depend on.
"""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from .errors import Fault, RecordError
from .plain_text import tidy
from .rules import SWITCHES
from .seats import Seat

MAX_RECORD_BYTES = 64 * 1024

KEEPS = "keeps"
_SEAT_LABELS = {spelling.lower(): seat for seat in Seat for spelling in (seat, seat[0])}
_LABELS = {
    "rules": "Rules",
    "rule": "Rules",
    "dealer": "Dealer",
    "totals": "Totals",
    "stock": "Stock",
    "bids": "Bids",
    "trump": "Trump",
    "trumps": "Trump",
    "trick": "Trick",
} | {spelling: str(seat) for spelling, seat in _SEAT_LABELS.items()}

# What mail and chat put before a line: a time and a sender, then quote marks and bullets.
_OPENING = re.compile(
    r"^(?:(?:\[[^\]]{4,40}\]|[\d/.]{6,10},? [\d:]{4,8}(?: ?[ap]m)? -) [^:]{1,40}: (?=.*:))?"
    r"(?:[>|•◦▪·+\"“”'‘’ -]|\d\d?[.)] )*",
    re.IGNORECASE,
)
_EMPHASIS = re.compile(r"[*`]|(?<!\w)__?|__?(?!\w)")
_CLOSING = "\"“”'‘’.\\ "

_CARD = r"(?:10|[2-9tjqka])[shdc♠♥♦♣♤♡♢♧❤]"
_GAP = r"[ ,;()\[\]]"
_A_SIDE = r"\b(?:n[-/]?s|e[-/]?w|north.south|east.west|us|them|we|they)\b[ :=+-]{0,4}\d"
_A_SWITCH = rf"\b(?:{'|'.join(SWITCHES)}) ?="
_CARDS = re.compile(rf"{_GAP}*(?:{_CARD}{_GAP}*)+")
# The second half of a line that a mail program has wrapped. Every other label lists cards.
_WRAPPED = {
    "Rules": re.compile(rf"(?:{_A_SWITCH} ?[\w-]+[, ]*)+"),
    "Totals": re.compile(rf"{_A_SIDE}+"),
    "Bids": re.compile(r"(?:(?:pass|\d\d?)\b[ ,;]*)+"),
}
_NAMES_TRUMP = re.compile(r"^(\S+) (?:is|are) trumps?$", re.IGNORECASE)
_TELLS_TOTALS = re.compile(rf"^(?:total|score)s?\b\D*\d|{_A_SIDE}.{{0,30}}{_A_SIDE}")
_TELLS_RULES = re.compile(rf"^house rules? ?:|{_A_SWITCH}")
_TELLS_CARDS = re.compile(rf"(?<!\w){_CARD}{_GAP}+{_CARD}(?!\w)|^{_CARD}$")


@dataclass(slots=True)
class Line:
    number: int
    label: str  # As a written record spells it.
    words: list[str]  # What follows the label, and then each line that it was wrapped onto.
    seat: Seat | None = None  # Who keeps.
    notes: list[str] = field(default_factory=list)  # The title and comments above or beside it.

    @property
    def value(self) -> str:
        return (", " if self.label == "Rules" else " ").join(self.words)


def split_lines(text: str) -> list[str]:
    return re.split("\r\n|[\r\n\u2028\u2029]", text)


def check_size(size: int) -> None:
    if size > MAX_RECORD_BYTES:
        raise RecordError(Fault.RECORD_TOO_LONG, limit=MAX_RECORD_BYTES // 1024)


def read_lines(text: str) -> tuple[list[Line], list[str]]:
    """The labeled lines, and the comments below the last."""
    check_size(len(text.encode(errors="replace")))
    if "\0" in text:
        raise RecordError(Fault.RECORD_NOT_TEXT)
    lines: list[Line] = []
    notes: list[str] = []
    sign_off: RecordError | None = None  # Only a fault if the record goes on below it.
    for number, raw in enumerate(split_lines(text), start=1):
        content, comment = _without_markup(raw)
        notes += filter(None, [comment])
        if lines and lines[-1].label == "Bids":
            content = _NAMES_TRUMP.sub(r"Trump: \1", content)
        if line := _labeled(number, content):
            if sign_off:
                raise sign_off
            line.notes, notes = notes, []
            lines.append(line)
        elif not content:
            continue
        elif lines and _goes_on(lines[-1], number, content):
            lines[-1].words.append(content)
        elif fault := _what_it_tells(content.lower(), is_title=not lines):
            raise sign_off or RecordError(fault, number, text=content)
        elif lines:
            sign_off = sign_off or RecordError(Fault.UNKNOWN_LINE, number, text=content)
        else:
            notes[len(notes) - bool(comment) :] = [raw.strip()]
    return lines, notes


def _without_markup(raw: str) -> tuple[str, str]:
    """A line's content, and its comment."""
    plain = re.sub(r"(?i)(?<=trick) ?# ?(?=\d+[*_ ]*:)", " ", " ".join(raw.split()))
    content, _, comment = plain.partition("#")
    content = " ".join(_EMPHASIS.sub("", tidy(content)).split())
    return _OPENING.sub("", content).rstrip(_CLOSING), comment.strip()


def _labeled(number: int, content: str) -> Line | None:
    label, colon, value = (part.strip() for part in content.partition(":"))
    if not colon or re.search(r"@|www\.|://", value):  # A signature's "E:" and "W:"
        return None
    match label.lower().split():
        case [word] if word in _LABELS:
            return Line(number, _LABELS[word], [value])
        case ["trick", count] if count.isdigit():
            return Line(number, "Trick", [value])
        case [who, "keeps"] if who in _SEAT_LABELS:
            return Line(number, KEEPS, [value], _SEAT_LABELS[who])
    return None


def _goes_on(line: Line, number: int, content: str) -> bool:
    is_next = number == line.number + len(line.words)
    return is_next and bool(_WRAPPED.get(line.label, _CARDS).fullmatch(content.lower()))


def _what_it_tells(content: str, is_title: bool) -> Fault | None:
    """Why an unlabeled line cannot be passed over."""
    if _TELLS_RULES.search(content):
        return Fault.STRAY_RULES
    if _TELLS_TOTALS.search(content):
        return Fault.STRAY_TOTALS
    if is_title:  # Any other line that it might be is required, and will be missed.
        return None
    first = re.split(r"[ :]", content)[0]
    is_mistyped = len(first) > 1 and get_close_matches(first, _LABELS, cutoff=0.8)
    return Fault.UNKNOWN_LINE if is_mistyped or _TELLS_CARDS.search(content) else None
