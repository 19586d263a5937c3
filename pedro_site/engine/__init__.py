"""The rules of Pedro, with no dependency beyond the standard library.

The names in `__all__` are the public API. The modules behind them may be rearranged.
"""

from .actions import PASS, Action, Bid, Keep, NameTrump, Play
from .auction import Contract
from .cards import Card, Rank, Suit
from .deal import Deal
from .errors import IllegalError, PedroError, RecordError, UnreadableError
from .hand import Hand
from .records import read_record, write_record
from .rules import Rules
from .scoring import Outcome, score_hand
from .seats import Seat, Side, Tally
from .view import Phase, View

__all__ = [
    "PASS",
    "Action",
    "Bid",
    "Card",
    "Contract",
    "Deal",
    "Hand",
    "IllegalError",
    "Keep",
    "NameTrump",
    "Outcome",
    "PedroError",
    "Phase",
    "Play",
    "Rank",
    "RecordError",
    "Rules",
    "Seat",
    "Side",
    "Suit",
    "Tally",
    "UnreadableError",
    "View",
    "read_record",
    "score_hand",
    "write_record",
]
