"""What the pad's scripts need in order to keep hands on the phone until they can be sent."""

import json
from functools import lru_cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from pedro_site.engine import Contract, Rules, Seat, Side, Tally, score_hand
from pedro_site.engine.auction import winning_bids
from pedro_site.engine.points import possible_counts, whole_count
from pedro_site.engine.seats import ZERO

from .scoreboard import who_deals
from .sheet import Sheet


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A service worker sees only addresses below its own, so it cannot be under /static/."""
    script = Path(str(finders.find("js/scorepad-worker.js"))).read_bytes()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


def pad_facts(sheet: Sheet) -> str:
    pad = sheet.pad
    scores = {line.key: line.outcome.score for line in sheet.counted}
    facts = {
        "key": pad.storage_key,
        "version": sheet.version,
        "totals": _pair(sheet.totals),
        "deals": [who_deals(pad, seat) for seat in sheet.dealer.clockwise],
        "players": {
            seat: {"name": pad.player(seat), "column": list(Side).index(seat.side)} for seat in Seat
        },
        # By token: the queued hands that have arrived, whether or not the phone heard so.
        "arrived": {
            change.token: {
                "edition": change.edition,
                "version": change.number,
                "score": _pair(scores.get(change.key, ZERO)),
            }
            for change in sheet.changes
            if change.token
        },
    }
    return json.dumps(facts)


@lru_cache(maxsize=64)
def score_table(rules: Rules) -> str:
    """By the two numbers as typed, such as "8,6" or "8,": the points taken, and each bid's score.

    The makers come first in every pair, so one table serves both sides.
    """
    table = {}
    for taken in possible_counts(rules):
        row = {"taken": _pair(taken)}
        for bid in winning_bids(rules):
            row[str(bid)] = _pair(score_hand(rules, Contract(Seat.SOUTH, bid), taken).score)
        table[f"{taken.ns},{taken.ew}"] = row
        if whole_count(rules, Side.NS, taken.ns):
            table[f"{taken.ns},"] = table[f",{taken.ew}"] = row
    return json.dumps(table, separators=(",", ":"))


def _pair(tally: Tally) -> tuple[int, int]:
    return tally.ns, tally.ew
