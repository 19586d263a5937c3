"""What the coach says, as data. `pedro_site.wording.advice` makes the sentences."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from pedro_site.engine import Action, Card, Seat, Suit

NEAR_EQUAL = 0.5  # Points.
LIKELY = 0.5  # A chance of making a bid.


class Why(StrEnum):
    """The facts that can stand behind a choice."""

    ONLY_CHOICE = auto()
    NUMBERS = auto()  # No fact applies, so the estimates have to speak.
    # The auction
    FORCED_BID = auto()
    STOP_THEM_GOING_OUT = auto()
    PARTNER_HAS_THE_BID = auto()
    LOWEST_BID_IS_ENOUGH = auto()
    LIKELY_TO_MAKE = auto()
    UNLIKELY_TO_MAKE = auto()
    BEST_SUIT = auto()
    # The draw
    KEEP_TRUMPS = auto()
    NO_TRUMPS_TO_KEEP = auto()
    LEAVE_STOCK_TO_PARTNER = auto()
    TAKE_EVERY_TRUMP = auto()
    TAKE_ONE_PLAIN_SUIT = auto()
    # Tricks
    NO_POINTS_LEFT = auto()
    LEAD_TOP_TRUMP = auto()
    LEAD_SURE_POINTS = auto()
    DRAW_TRUMPS = auto()
    HOLD_PEDRO_BACK = auto()
    EMPTY_A_SUIT = auto()
    FEED_PARTNER = auto()
    BRING_HOME = auto()
    CAPTURE_POINTS = auto()
    SLIP_PEDRO_HOME = auto()
    FIGHT_FOR_POINTS = auto()
    WIN_FOR_PARTNER = auto()
    CINCH = auto()
    SAVE_TOP_TRUMP = auto()
    LOW_IS_SAFE = auto()
    PARTNER_HAS_THE_TRICK = auto()
    CANNOT_WIN = auto()
    LOSE_THE_LEAST = auto()
    NOTHING_TO_WIN = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    """A fact, with the card, the seat and the number (of points, mostly) that it is about."""

    why: Why
    card: Card | None = None
    seat: Seat | None = None
    number: int = 0


@dataclass(frozen=True, slots=True)
class Option:
    """One action, and how it did over the sampled deals."""

    action: Action
    lead: float  # The mean of our score minus theirs for this hand.
    win_chance: float | None  # Of the game; None unless this hand can end it.
    loss: float  # How far behind the advised action, in points or their worth in win chance.
    error: float  # The standard error of `loss`.

    @property
    def is_near_equal(self) -> bool:
        """The gap is small, or could well be the luck of the sample."""
        return abs(self.loss) <= max(NEAR_EQUAL, 2 * self.error)

    @property
    def is_clearly_worse(self) -> bool:
        """By more than a near-equal choice, even allowing for the luck of the sample."""
        return self.loss - 2 * self.error > NEAR_EQUAL


@dataclass(frozen=True, slots=True)
class BidChances:
    """The estimated chance of making each bid with this suit as trump."""

    suit: Suit
    by_bid: Mapping[int, float]


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    reason: Reason
    options: tuple[Option, ...] = ()  # The advised one, then best first. Empty with no choice.
    chances: tuple[BidChances, ...] = ()  # When bidding or naming trump. The best suit is first.

    def option(self, action: Action) -> Option | None:
        return next((option for option in self.options if option.action == action), None)
