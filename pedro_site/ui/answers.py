"""How a question is answered. Needs no Django, so that the drills' generators can share it."""

from enum import StrEnum

Answer = tuple[str, ...]
"""The values of the choices tapped."""


class Mode(StrEnum):
    ONE = "one"  # One tap answers.
    MANY = "many"  # Tick any number, then check.
    ORDER = "order"  # Tap every card, in order.
