"""Reading the values on a record's lines: bids, plays, cards kept and totals."""

import re

from .actions import PASS, Bid, Keep, Play
from .cards import Card, parse_cards
from .errors import Fault, UnreadableError
from .plain_text import split_list, tidy, whole_number
from .seats import Tally

_PLAY = re.compile(r"[\s,;]*([^\s,;()\[\]]+)(?:\s*[(\[]([^()\[\]]*)[)\]])?")
_TOTAL = r"(n[-/]?s|e[-/]?w)[\s:=]*([-+])?([0-9]{1,9})"
_TOTALS = re.compile(rf"{_TOTAL}[\s,;]*{_TOTAL}[\s,;]*")


def parse_bid(text: str) -> Bid:
    word = tidy(text).lower()
    if word in ("pass", "p"):
        return PASS
    points = whole_number(word)
    if points is None:
        raise UnreadableError(Fault.NOT_A_BID, text=text)
    return Bid(points)


def parse_keep(text: str) -> Keep:
    words = split_list(tidy(text).lower())
    if not words:
        raise UnreadableError(Fault.NOTHING_LISTED)
    return Keep(() if words == ["none"] else parse_cards(text))


def parse_plays(text: str) -> list[Play]:
    text = tidy(text)
    plays, end = [], 0
    while found := _PLAY.match(text, end):
        plays.append(Play(Card.parse(found[1]), parse_cards(found[2] or "")))
        end = found.end()
    if split_list(text[end:]):
        raise UnreadableError(Fault.STRAY_BRACKET)
    return plays


def parse_totals(text: str) -> Tally:
    plain = tidy(text).lower()
    if re.search(r"[sw]-\s*[0-9]|-\s+[0-9]", plain):
        raise UnreadableError(Fault.DASH_OR_MINUS, text=text)
    found = _TOTALS.fullmatch(plain)
    if not found or found[1][0] == found[4][0]:
        raise UnreadableError(Fault.NOT_TOTALS, text=text)
    first, second = (int((found[at + 1] or "") + found[at + 2]) for at in (1, 4))
    return Tally(first, second) if found[1][0] == "n" else Tally(second, first)
