"""The tables on an evening's board, in three queries however many there are."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import prefetch_related_objects

from pedro_site.scorepad.models import REMATCH_OF, Pad
from pedro_site.scorepad.scoreboard import scoreboard
from pedro_site.scorepad.sheet import Sheet, game_in_play

from .models import Evening


@dataclass(frozen=True)
class BoardTable:
    pk: int  # Its entry's.
    games: list[Pad]  # The pad that was put on the board, and then its rematches.

    @cached_property
    def pad(self) -> Pad:
        return game_in_play(self.games[0])

    @cached_property
    def score(self) -> dict[str, object]:
        return scoreboard(Sheet(self.pad))

    @property
    def state(self) -> tuple[int, int, int]:
        """Differs whenever there is something new to show."""
        return self.pk, self.pad.pk, self.pad.revision


def board_tables(evening: Evening) -> list[BoardTable]:
    entries = list(evening.entries.select_related("pad").order_by("pk"))
    later = Pad.objects.filter(
        learner__in={entry.pad.learner_id for entry in entries},
        pk__gt=min((entry.pad_id for entry in entries), default=0),
        start_key__startswith=REMATCH_OF,
    )
    rematches = {pad.start_key: pad for pad in later}
    tables = [BoardTable(entry.pk, _run_from(entry.pad, rematches)) for entry in entries]
    prefetch_related_objects([pad for table in tables for pad in table.games], "changes")
    return tables


def _run_from(first: Pad, rematches: dict[str, Pad]) -> list[Pad]:
    """Linked here, to spare each pad its own queries. No game before the first is the board's."""
    first.game_before, games = None, [first]
    while True:
        games[-1].rematch = rematch = rematches.get(games[-1].rematch_key)
        if not rematch:
            return games
        games.append(rematch)
