"""Who sits where, and values kept for each seat or side."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from .errors import Fault, UnreadableError
from .plain_text import tidy

T = TypeVar("T")


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS


class Seat(StrEnum):
    """In clockwise order."""

    SOUTH = "South"
    WEST = "West"
    NORTH = "North"
    EAST = "East"

    @classmethod
    def parse(cls, text: str) -> Seat:
        spelling = tidy(text).capitalize()
        for seat in cls:
            if spelling in (seat, seat[0]):
                return seat
        raise UnreadableError(Fault.NOT_A_SEAT, text=text)

    @property
    def clockwise(self) -> tuple[Seat, ...]:
        """All four seats, starting with this one."""
        return _CLOCKWISE[self]

    @property
    def left(self) -> Seat:
        return _CLOCKWISE[self][1]

    @property
    def partner(self) -> Seat:
        return _CLOCKWISE[self][2]

    @property
    def right(self) -> Seat:
        return _CLOCKWISE[self][3]

    @property
    def side(self) -> Side:
        return Side.EW if _PLACE[self] % 2 else Side.NS


SEATS = tuple(Seat)
_PLACE = {seat: place for place, seat in enumerate(SEATS)}
_CLOCKWISE = {seat: SEATS[place:] + SEATS[:place] for seat, place in _PLACE.items()}


@dataclass(frozen=True, slots=True)
class PerSeat(Generic[T]):
    """An immutable value for each seat, read with `per_seat[Seat.WEST]`."""

    values: tuple[T, ...]

    @classmethod
    def build(cls, value_for: Callable[[Seat], T]) -> PerSeat[T]:
        return cls(tuple(value_for(seat) for seat in SEATS))

    def __getitem__(self, seat: Seat) -> T:
        return self.values[_PLACE[seat]]

    def items(self) -> Iterator[tuple[Seat, T]]:
        return zip(SEATS, self.values, strict=True)

    def replace(self, seat: Seat, value: T) -> PerSeat[T]:
        place = _PLACE[seat]
        return PerSeat((*self.values[:place], value, *self.values[place + 1 :]))


@dataclass(frozen=True, slots=True)
class Tally:
    """A number for each side: points taken, a score, or running totals."""

    ns: int = 0
    ew: int = 0

    @classmethod
    def of(cls, side: Side, own: int, other: int) -> Tally:
        return cls(own, other) if side is Side.NS else cls(other, own)

    def __getitem__(self, side: Side) -> int:
        return {Side.NS: self.ns, Side.EW: self.ew}[side]

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.ns + other.ns, self.ew + other.ew)


ZERO = Tally()
