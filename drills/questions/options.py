"""Choices for a question whose answer is a number or a line on the pad."""

from collections.abc import Iterable
from itertools import chain, islice

from pedro_site.ui.answers import Answer

from .dice import Dice

OPTIONS = 6


def first_options(likely: Iterable[Answer], padding: Iterable[str]) -> list[str]:
    """The right answer, the tempting ones that fit, and padding if there is room."""
    values = dict.fromkeys(chain((value for (value,) in likely), padding))
    return list(islice(values, OPTIONS))


def numbers(likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
    """Padded with a run of neighbors that starts anywhere, so the right one has no usual place."""
    answers = list(likely)
    lowest = max(0, int(answers[0][0]) - dice.between(0, OPTIONS - 1))
    padding = dice.shuffled(map(str, range(lowest, lowest + OPTIONS)))
    return tuple(sorted(first_options(answers, padding), key=int))
