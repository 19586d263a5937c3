"""What can be wrong with input, as data. `pedro_site.wording` makes the sentences."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .hand import Hand


class Fault(StrEnum):
    # Notation
    NOT_A_CARD = auto()
    NOT_A_SUIT = auto()
    NOT_A_SEAT = auto()
    NOT_A_BID = auto()
    NOT_TOTALS = auto()
    DASH_OR_MINUS = auto()
    # Rules codes
    UNKNOWN_GAME = auto()
    UNKNOWN_SWITCH = auto()
    UNKNOWN_VALUE = auto()
    TARGET_OUT_OF_RANGE = auto()
    SWITCH_SET_TWICE = auto()
    OFF_JACK_WITH_SIX_CARDS = auto()
    ONLY_TRUMPS_WITHOUT_SIX_CARDS = auto()
    # The deal
    MISDEAL = auto()
    DEALT_TWICE = auto()
    STOCK_NOT_WHOLE = auto()
    GAME_IS_OVER = auto()
    # Turns
    BID_EXPECTED = auto()
    TRUMP_EXPECTED = auto()
    KEEP_EXPECTED = auto()
    PLAY_EXPECTED = auto()
    HAND_IS_OVER = auto()
    HAND_WAS_THROWN_IN = auto()
    # The auction
    BID_OUT_OF_RANGE = auto()
    BID_NOT_HIGHER = auto()
    DEALER_MUST_BID = auto()
    # The draw
    CARD_REPEATED = auto()
    CANNOT_KEEP = auto()
    MUST_KEEP_TRUMPS = auto()
    WRONG_NUMBER_KEPT = auto()
    # Tricks
    CARD_NOT_HELD = auto()
    LEAD_NOT_HELD = auto()
    MUST_FOLLOW = auto()
    MUST_PLAY_TRUMP = auto()
    MUST_BURY = auto()
    NOTHING_TO_BURY = auto()
    POINT_CARD_BURIED = auto()
    # The count
    COUNT_NEGATIVE = auto()
    COUNT_TOO_HIGH = auto()
    COUNT_NOT_WHOLE = auto()
    COUNT_IMPOSSIBLE = auto()
    # The layout of a record
    RECORD_TOO_LONG = auto()
    RECORD_NOT_TEXT = auto()
    UNKNOWN_LINE = auto()
    STRAY_TOTALS = auto()
    STRAY_RULES = auto()
    LINE_MISSING = auto()
    LINE_REPEATED = auto()
    LINE_TOO_LATE = auto()
    PLAYED_EARLIER = auto()
    DISCARDED_EARLIER = auto()
    NOT_FOUR_BIDS = auto()
    WRONG_TRICK_SIZE = auto()
    STRAY_BRACKET = auto()
    NOTHING_LISTED = auto()


class PedroError(ValueError):
    """The base of every error that the engine raises: a `fault` and its `details`."""

    def __init__(self, fault: Fault, **details: Any) -> None:
        super().__init__(fault)
        self.fault = fault
        self.details = details

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={_shown(value)}" for name, value in self.details.items())
        summary = self.fault.replace("_", " ")
        return f"{summary} ({facts})" if facts else summary


class UnreadableError(PedroError):
    """Text that is not a card, a bid, a rules code or whatever else was expected."""


class IllegalError(PedroError):
    """Something readable that the rules forbid."""


class RecordError(PedroError):
    """A fault in a hand record. `hand` is the good part before it, if the deal was sound."""

    def __init__(
        self, fault: Fault, line: int | None = None, hand: Hand | None = None, **details: Any
    ) -> None:
        super().__init__(fault, **details)
        self.line = line
        self.hand = hand

    def __str__(self) -> str:
        return super().__str__() if self.line is None else f"line {self.line}: {super().__str__()}"


def _shown(value: object) -> str:
    return " ".join(map(str, value)) if type(value) is tuple else str(value)
