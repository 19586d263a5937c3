"""The facts that the coach can state. Reviews store them, so a name never changes its meaning."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from pedro_site.engine import Card, Seat, Suit
from pedro_site.engine.cards import Cards, card_codes, parse_cards


class Why(StrEnum):
    """`pedro_site.wording.facts` has the sentence for each, which shows what its fields hold."""

    ONLY_CHOICE = auto()
    NUMBERS = auto()  # No fact applies, so the estimates have to speak.
    # The auction
    BEST_SUIT = auto()
    CHANCE = auto()
    LIKELY_TO_MAKE = auto()
    FAIR_CHANCE = auto()
    WORTH_A_TRY = auto()
    UNLIKELY_TO_MAKE = auto()
    NOT_WORTH_THE_RISK = auto()
    DEFEND_INSTEAD = auto()
    PARTNER_HAS_THE_BID = auto()
    RAISE_PARTNER = auto()
    FORCED_BID = auto()
    DOUBLED_BID = auto()
    STOP_THEM_GOING_OUT = auto()
    TRY_TO_SET_THEM = auto()
    MUST_BID_TO_WIN = auto()
    BID_TO_GO_OUT = auto()
    LOWEST_BID_IS_ENOUGH = auto()
    SHUT_THEM_OUT = auto()
    # The draw
    KEEP_TRUMPS = auto()
    NO_TRUMPS_TO_KEEP = auto()
    LEAVE_STOCK_TO_PARTNER = auto()
    TAKE_EVERY_TRUMP = auto()
    TAKE_ONE_PLAIN_SUIT = auto()
    FILL_UP = auto()
    TAKE_BEST_TRUMPS = auto()
    BURY_THE_LOWEST = auto()
    # Tricks
    NO_POINTS_LEFT = auto()
    POINTS_ARE_SAFE = auto()
    OUR_BID_IS_LOST = auto()
    THEIR_BID_IS_LOST = auto()
    LEAD_TOP_TRUMP = auto()
    LEAD_TO_CATCH = auto()
    LEAD_TO_CLEAR = auto()
    LEAD_FOR_A_RUFF = auto()
    DRAW_TRUMPS = auto()
    FORCE_OUT = auto()
    HOLD_POINTS_BACK = auto()
    HOLD_TRUMPS_BACK = auto()
    EMPTY_A_SUIT = auto()
    NO_TRUMPS_TO_LEAD = auto()
    FEED_PARTNER = auto()
    BRING_HOME = auto()
    CAPTURE_POINTS = auto()
    SLIP_PEDRO_HOME = auto()
    FIGHT_FOR_POINTS = auto()
    GUARD_POINTS = auto()
    WIN_FOR_PARTNER = auto()
    CINCH = auto()
    TAKE_THE_LEAD = auto()
    GO_AHEAD = auto()
    FEW_CAN_BEAT_IT = auto()
    BEST_CHANCE = auto()
    PARTNER_MAY_SAVE_IT = auto()
    RISK_THE_LEAST = auto()
    GIVE_UP_A_POINT = auto()
    DUCK = auto()
    DUCK_TO_SET = auto()
    DUCK_TO_MAKE = auto()
    KEEP_A_GUARD = auto()
    LEAVE_IT_TO_PARTNER = auto()
    SAVE_TOP_TRUMP = auto()
    LOW_IS_SAFE = auto()
    PARTNER_HAS_THE_TRICK = auto()
    PARTNER_IS_AHEAD = auto()
    NOT_SAFE_YET = auto()
    CANNOT_WIN = auto()
    NOTHING_TO_WIN = auto()
    PLAIN_WINS_NOTHING = auto()
    # What goes wrong with a worse choice
    BID_TOO_HIGH = auto()
    BID_RISKS_A_DOUBLE = auto()
    BID_MORE_THAN_NEEDED = auto()
    BID_TOO_LOW = auto()
    OUTBIDS_PARTNER = auto()
    LETS_THEM_GO_OUT = auto()
    PASSES_GOOD_CARDS = auto()
    WEAKER_SUIT = auto()
    KEEPS_WRONG_CARDS = auto()
    KEEPS_PLAIN_CARDS = auto()
    DROPS_TRUMPS = auto()
    DRAWS_FROM_PARTNER = auto()
    BURIES_TOO_HIGH = auto()
    GIVES_POINTS = auto()
    RISKS_POINTS = auto()
    MISSES_POINTS = auto()
    MISSES_SAFE_TRICK = auto()
    LETS_A_PEDRO_WIN = auto()
    WASTES_A_TRUMP = auto()
    DRAWS_NO_TRUMPS = auto()
    LOSES_IT_LATER = auto()
    # What happened, with all cards seen
    TRICK_MADE_THE_BID = auto()
    TRICK_SET_THE_BID = auto()
    BID_WAS_OUT_OF_REACH = auto()
    PEDRO_OUT_OF_PLAY = auto()
    PEDRO_WON_ITS_TRICK = auto()
    PEDRO_WAS_FED = auto()
    PEDRO_WAS_RESCUED = auto()
    PEDRO_WAS_FORCED = auto()
    PEDRO_WAS_CAUGHT = auto()
    PEDRO_WAS_THROWN = auto()
    # Luck
    POINTS_OUT_OF_PLAY = auto()
    STUCK_WITH_THE_BID = auto()
    THEY_HELD_THE_TOP = auto()
    THEY_HELD_BOTH_PEDROS = auto()
    THEY_HELD_MOST_TRUMPS = auto()
    PARTNER_WAS_SHORT = auto()
    PEDRO_HAD_NO_GUARD = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    """A fact, with all that its sentence needs."""

    why: Why
    card: Card | None = None
    seat: Seat | None = None
    number: int = 0  # Of points, mostly.
    other: Card | None = None
    cards: Cards = ()
    others: Cards = ()
    suit: Suit | None = None
    bid: int = 0
    chance: float = 0

    def as_json(self) -> dict[str, Any]:
        facts = ((name, getattr(self, name)) for name in _READERS)
        return {name: _plain(fact) for name, fact in facts if fact}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Reason:
        return cls(**{name: _READERS[name](value) for name, value in data.items()})


_READERS: Mapping[str, Callable[[Any], Any]] = {
    "why": Why,
    "card": Card.parse,
    "seat": Seat,
    "number": int,
    "other": Card.parse,
    "cards": parse_cards,
    "others": parse_cards,
    "suit": Suit,
    "bid": int,
    "chance": float,
}


def _plain(fact: object) -> object:
    if isinstance(fact, Card | str):
        return str(fact)
    return card_codes(fact) if isinstance(fact, tuple) else fact
