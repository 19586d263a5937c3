"""What the owner's page and the read-only page both show of a sheet."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from pedro_site.engine import Seat, Side
from pedro_site.engine.scoring import Ending, bidder_goes_out, points_to_go
from pedro_site.engine.seats import ZERO
from pedro_site.wording.names import sentences
from pedro_site.wording.scoring import next_hand_goes_out

from .models import Change, Pad
from .sheet import Sheet

# The edges of the race's plot, in the viewBox of `templates/scorepad/chart.html`.
LEFT, RIGHT, TOP, BOTTOM = 30, 312, 10, 120
# So that the first hands do not stretch across the whole width.
FEWEST_HANDS = 6


@dataclass(frozen=True, slots=True)
class Column:
    side: Side
    name: str
    total: int
    to_go: int


def scoreboard(sheet: Sheet) -> dict[str, object]:
    pad = sheet.pad
    to_go = points_to_go(pad.rules, sheet.totals)
    return {
        "pad": pad,
        "rules": pad.rules,  # The pad's own, in place of the visitor's.
        "sheet": sheet,
        "columns": [
            Column(side, pad.sides[side], sheet.totals[side], to_go[side]) for side in Side
        ],
        "deals": who_deals(pad, sheet.dealer),
        "winners": sheet.winners,
        "finish": _close_finish(sheet),
        "latest": _latest(sheet),
        "chart": _race_chart(sheet),
    }


def who_deals(pad: Pad, dealer: Seat) -> str:
    return _("%(dealer)s deals") % {"dealer": pad.player(dealer)}


def _close_finish(sheet: Sheet) -> str:
    last = sheet.last_counted
    if not last or sheet.winner:
        return ""
    # A hand that was thrown in leaves the game as the one before it did.
    played = [line for line in sheet.counted if line.outcome.contract] or [last]
    is_close = played[-1].outcome.ending is not Ending.PLAY_ON
    return sentences(
        played[-1].why_game_ends_or_not if is_close else "",
        next_hand_goes_out() if bidder_goes_out(sheet.pad.rules, sheet.totals) else "",
    )


def _latest(sheet: Sheet) -> str:
    """The change that Undo would take back, after a word about any Undo just made."""
    was_undo = bool(sheet.changes) and sheet.changes[-1].kind == Change.Kind.UNDO
    return sentences(
        describe(sheet, sheet.changes[-1]) if was_undo else "",
        describe(sheet, sheet.standing[-1]) if sheet.standing else "",
    )


def describe(sheet: Sheet, change: Change) -> str:
    if change.kind == Change.Kind.UNDO:
        return _("Undone.")
    if change.kind == Change.Kind.RULES:
        return _("The rules were changed.")
    if not (line := sheet.line(change.key)):
        return _("A hand was removed.")
    sentence = {
        Change.Kind.INSERT.value: _("Hand %(place)d inserted. %(brief)s"),
        Change.Kind.CORRECT.value: _("Hand %(place)d corrected. %(brief)s"),
    }.get(change.kind, _("Hand %(place)d. %(brief)s"))
    return sentence % {"place": line.place, "brief": line.brief}


def _race_chart(sheet: Sheet) -> dict[str, object]:
    target = sheet.pad.rules.target
    totals = [ZERO, *(line.outcome.totals for line in sheet.counted)]
    values = [target, *(total[side] for total in totals for side in Side)]
    lowest, highest = min(values), max(values)
    step = (RIGHT - LEFT) / max(FEWEST_HANDS, len(sheet.counted))

    def height(value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - lowest) / (highest - lowest))

    def runner(side: Side) -> dict[str, object]:
        path = [(round(LEFT + step * n), height(total[side])) for n, total in enumerate(totals)]
        return {"side": side, "points": " ".join(f"{x},{y}" for x, y in path), "end": path[-1]}

    return {"runners": [*map(runner, Side)], "zero_y": height(0), "target_y": height(target)}
