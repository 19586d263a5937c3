"""Seeded choices that stay the same from one Python to the next."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from pedro_site.engine.cards import shuffled

T = TypeVar("T")


class Dice:
    """Built on `Random.random()` alone. Pass only sequences whose order is fixed."""

    def __init__(self, *seed: object) -> None:
        self._rng = Random("/".join(map(str, seed)))
        self.roll = self._rng.random

    def chance(self, probability: float) -> bool:
        return self.roll() < probability

    def between(self, lowest: int, highest: int) -> int:
        return lowest + int(self.roll() * (highest - lowest + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.roll() * len(items))]

    def some(self, items: Iterable[T], count: int) -> list[T]:
        """This many different items, or all of them if there are fewer."""
        pool = list(items)
        return [pool.pop(int(self.roll() * len(pool))) for _ in range(min(count, len(pool)))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return shuffled(items, self._rng)
