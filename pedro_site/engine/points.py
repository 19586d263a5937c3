"""The count: which side gets each point card, and which counts can happen at all."""

from collections.abc import Iterable, KeysView
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from itertools import product

from .cards import Card
from .errors import Fault, IllegalError
from .rules import Low, Rules
from .seats import Seat, Side, Tally
from .tricks import Trick
from .trumps import Role, Trumps


class AwardReason(StrEnum):
    CAPTURED = auto()
    DEALT = auto()
    OUT_OF_PLAY = auto()
    UNDECIDED = auto()


@dataclass(frozen=True, slots=True)
class Award:
    """What became of one point card. `seat` earned it for their side."""

    card: Card
    role: Role
    points: int
    seat: Seat | None
    reason: AwardReason

    @property
    def side(self) -> Side | None:
        return self.seat.side if self.seat else None


def award(
    rules: Rules, trumps: Trumps, role: Role, captor: Seat | None, first_holder: Seat | None = None
) -> Award:
    """Who scores a point card, given who won it in a trick and who held it first."""
    if role is Role.LOW and rules.low is Low.DEALT:
        seat, reason = first_holder, AwardReason.DEALT
    else:
        seat, reason = captor, AwardReason.CAPTURED
    reason = reason if seat else AwardReason.OUT_OF_PLAY
    return Award(trumps.card(role), role, rules.points(role), seat, reason)


def count_awards(
    rules: Rules, trumps: Trumps, tricks: Iterable[Trick], low_holder: Seat | None
) -> tuple[Award, ...]:
    captors = {card: trick.winner for trick in tricks for card in trick.cards if trumps.role(card)}
    return tuple(
        award(rules, trumps, role, captors.get(trumps.card(role)), low_holder)
        for role in rules.roles
    )


def points_taken(awards: Iterable[Award]) -> Tally:
    return add_up((each.points, each.side) for each in awards)


def add_up(shares: Iterable[tuple[int, Side | None]]) -> Tally:
    """Add up points that are each marked with a side, or None for out of play."""
    return sum((Tally.of(side, points, 0) for points, side in shares if side), Tally())


def possible_counts(rules: Rules) -> KeysView[Tally]:
    """Every pair of numbers that some sharing of the point cards gives, in order."""
    return _possible_counts(tuple(map(rules.points, rules.roles)), rules.all_points_in_play)


@cache
def _possible_counts(values: tuple[int, ...], all_in_play: bool) -> KeysView[Tally]:
    fates = (*Side,) if all_in_play else (*Side, None)
    sharings = product(fates, repeat=len(values))
    counts = {add_up(zip(values, sharing, strict=True)) for sharing in sharings}
    return dict.fromkeys(sorted(counts, key=lambda count: (count.ns, count.ew))).keys()


def whole_count(rules: Rules, side: Side, points: int) -> Tally | None:
    """Both sides' points from one side's, where no point card can be out of play."""
    if not rules.all_points_in_play:
        return None
    return Tally.of(side, points, max(0, rules.pack_points - points))


def check_count(rules: Rules, taken: Tally) -> None:
    if taken in possible_counts(rules):
        return
    total = taken.ns + taken.ew
    if min(taken.ns, taken.ew) < 0:
        fault = Fault.COUNT_NEGATIVE
    elif total > rules.pack_points:
        fault = Fault.COUNT_TOO_HIGH
    elif total < rules.pack_points and rules.all_points_in_play:
        fault = Fault.COUNT_NOT_WHOLE
    else:
        fault = Fault.COUNT_IMPOSSIBLE
    values = tuple(sorted(map(rules.points, rules.roles), reverse=True))
    raise IllegalError(
        fault, ns=taken.ns, ew=taken.ew, total=total, pack=rules.pack_points, values=values
    )
