"""Which game of a run of rematches a table is playing now."""

from .models import Pad
from .sheet import Sheet


def game_in_play(pad: Pad) -> Pad:
    if pad.game_before and not _has_moved_on(pad.game_before, pad):
        return pad.game_before
    while pad.rematch and _has_moved_on(pad, pad.rematch):
        pad = pad.rematch
    return pad


def _has_moved_on(pad: Pad, rematch: Pad) -> bool:
    """Not if the win has since been undone, for the table has then gone back to that game."""
    return rematch.updated_at >= pad.updated_at or Sheet(pad).winner is not None
