"""What the owner's page and the read-only page both show of a sheet."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from pedro_site.engine import Side
from pedro_site.engine.scoring import Ending, bidder_goes_out, points_to_go
from pedro_site.wording.names import sentences
from pedro_site.wording.scoring import next_hand_goes_out

from .chart import race_chart
from .models import Change
from .sheet import Sheet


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
        "dealer": pad.player(sheet.dealer),
        "winners": sheet.winners,
        "finish": _close_finish(sheet),
        "latest": _latest(sheet),
        "chart": race_chart(sheet),
    }


def _close_finish(sheet: Sheet) -> str:
    last = sheet.last_counted
    if not last or sheet.winner:
        return ""
    return sentences(
        last.why_game_ends_or_not if last.outcome.ending is Ending.BOTH_REACHED_PLAY_ON else "",
        next_hand_goes_out() if bidder_goes_out(sheet.pad.rules, sheet.totals) else "",
    )


def _latest(sheet: Sheet) -> str:
    """The change that Undo would take back."""
    was_undo = bool(sheet.changes) and sheet.changes[-1].kind == Change.Kind.UNDO
    undone = _("Undone.") if was_undo else ""
    if not sheet.standing:
        return undone
    change = sheet.standing[-1]
    line = sheet.line(change.line or change.number)
    if not line:
        return sentences(undone, _("A hand was removed."))
    if change.kind == Change.Kind.ADD:
        sentence = _("Hand %(place)d. %(brief)s")
    else:
        sentence = _("Hand %(place)d corrected. %(brief)s")
    return sentences(undone, sentence % {"place": line.place, "brief": line.brief})
