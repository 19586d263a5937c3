"""A pad as it now stands: its changes replayed, and every line scored by the engine."""

from __future__ import annotations

from dataclasses import dataclass

from pedro_site.engine import Outcome, Seat, Side, Tally, score_hand
from pedro_site.engine.seats import SEATS, ZERO
from pedro_site.wording.scoring import both_scores, line_in_brief, why_game_ends_or_not

from .models import Change, Pad


@dataclass(frozen=True, slots=True)
class Line:
    pad: Pad
    key: int  # Stays the same when other lines are removed, unlike `place`.
    place: int
    outcome: Outcome
    counts: bool  # A correction can move the win to an earlier line.

    @property
    def bidder(self) -> str:
        contract = self.outcome.contract
        return self.pad.player(contract.bidder) if contract else ""

    @property
    def brief(self) -> str:
        return line_in_brief(self.outcome, self.bidder)

    @property
    def why(self) -> str:
        return both_scores(self.outcome, self.pad.sides)

    @property
    def why_game_ends_or_not(self) -> str:
        return why_game_ends_or_not(self.outcome, self.pad.sides)


class Sheet:
    def __init__(self, pad: Pad) -> None:
        self.pad = pad
        self.changes = list(pad.changes.all())
        self.standing = _not_undone(self.changes)
        self.lines = _scored(pad, _entries(self.standing))
        self.counted = [line for line in self.lines if line.counts]

    @property
    def version(self) -> int:
        return len(self.changes)

    @property
    def last_counted(self) -> Line | None:
        return self.counted[-1] if self.counted else None

    @property
    def totals(self) -> Tally:
        return self.last_counted.outcome.totals if self.last_counted else ZERO

    @property
    def winner(self) -> Side | None:
        return self.last_counted.outcome.winner if self.last_counted else None

    @property
    def winners(self) -> str:
        return self.pad.sides[self.winner] if self.winner else ""

    @property
    def dealer(self) -> Seat:
        """Who deals next."""
        return Seat(self.pad.first_dealer).clockwise[len(self.lines) % len(SEATS)]

    def first_dealer_if_next_is(self, dealer: Seat) -> Seat:
        return dealer.clockwise[-len(self.lines) % len(SEATS)]

    def line(self, key: int | None) -> Line | None:
        return next((line for line in self.lines if line.key == key), None)


def _not_undone(changes: list[Change]) -> list[Change]:
    standing: list[Change] = []
    for change in changes:
        if change.kind == Change.Kind.UNDO:
            standing.pop()
        else:
            standing.append(change)
    return standing


def _entries(standing: list[Change]) -> dict[int, Change]:
    """For each line, by its key, the change that last wrote it."""
    entries: dict[int, Change] = {}
    for change in standing:
        key = change.line or change.number
        if change.kind == Change.Kind.REMOVE:
            del entries[key]
        else:
            entries[key] = change
    return entries


def _scored(pad: Pad, entries: dict[int, Change]) -> list[Line]:
    lines, totals, is_won = [], ZERO, False
    for place, (key, entry) in enumerate(entries.items(), 1):
        # With no dealer, because real tables lose track of the deal.
        outcome = score_hand(pad.rules, entry.contract, entry.taken, totals)
        lines.append(Line(pad, key, place, outcome, counts=not is_won))
        totals, is_won = outcome.totals, is_won or outcome.winner is not None
    return lines
