"""A pad as it now stands: its changes replayed, and every line scored by the engine."""

from __future__ import annotations

from dataclasses import dataclass

from pedro_site.engine import Outcome, Seat, Side, Tally, score_hand
from pedro_site.engine.seats import SEATS, ZERO
from pedro_site.wording.scoring import both_scores, line_in_brief, why_game_ends_or_not

from .models import Change, Pad


@dataclass(frozen=True, slots=True)
class ScoredHand:
    pad: Pad
    key: int  # Stays the same when other lines are removed, unlike `place`.
    place: int
    outcome: Outcome
    counts: bool  # A correction can move the win to an earlier line.
    is_corrected: bool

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
        self.lines = _scored(pad, self.standing)
        self.counted = [line for line in self.lines if line.counts]

    @property
    def version(self) -> int:
        return len(self.changes)

    @property
    def last_counted(self) -> ScoredHand | None:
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
        """Who deals next. Hands from before the dealer was set have no say in it."""
        deals = sum(self._added_at(line) > self.pad.dealer_set_at for line in self.lines)
        return Seat(self.pad.first_dealer).clockwise[deals % len(SEATS)]

    def line(self, key: int | None) -> ScoredHand | None:
        return next((line for line in self.lines if line.key == key), None)

    def _added_at(self, line: ScoredHand) -> int:
        change = self.changes[line.key - 1]
        while change.line:  # An inserted hand was played before the one that it precedes.
            change = self.changes[change.line - 1]
        return change.number


def game_in_play(pad: Pad) -> Pad:
    """Which game of a run of rematches the table is playing now."""
    if pad.game_before and not _has_moved_on(pad.game_before, pad):
        return pad.game_before
    while pad.rematch and _has_moved_on(pad, pad.rematch):
        pad = pad.rematch
    return pad


def _has_moved_on(pad: Pad, rematch: Pad) -> bool:
    """Not if the win has since been undone, for the table has then gone back to that game."""
    return rematch.updated_at >= pad.updated_at or Sheet(pad).winner is not None


def _not_undone(changes: list[Change]) -> list[Change]:
    standing: list[Change] = []
    for change in changes:
        match change.kind:
            case Change.Kind.UNDO:
                standing.pop()
            case Change.Kind.RULES:
                standing.clear()
            case _:
                standing.append(change)
    return standing


def _keys_in_order(standing: list[Change]) -> list[int]:
    keys: list[int] = []
    for change in standing:
        if change.kind == Change.Kind.REMOVE:
            keys.remove(change.key)
        elif change.kind != Change.Kind.CORRECT:
            keys.insert(keys.index(change.line) if change.line else len(keys), change.key)
    return keys


def _scored(pad: Pad, standing: list[Change]) -> list[ScoredHand]:
    last_written = {change.key: change for change in standing}
    lines, totals, is_won = [], ZERO, False
    for place, key in enumerate(_keys_in_order(standing), 1):
        entry = last_written[key]
        # With no dealer, because real tables lose track of the deal.
        outcome = score_hand(pad.rules, entry.contract, entry.taken, totals)
        is_corrected = entry.kind == Change.Kind.CORRECT
        lines.append(ScoredHand(pad, key, place, outcome, not is_won, is_corrected))
        totals, is_won = outcome.totals, is_won or outcome.winner is not None
    return lines
