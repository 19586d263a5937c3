"""What the coach says, as data. `pedro_site.wording.advice` makes the sentences."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pedro_site.engine import Action, Card, Suit

from .facts import Reason

NEAR_EQUAL = 0.5  # Points.
LIKELY = 0.5  # A chance of making a bid.


@dataclass(frozen=True, slots=True)
class Option:
    """One action, and how it did over the sampled deals beside the advised one."""

    action: Action
    lead: float  # The mean of our score minus theirs for this hand.
    win_chance: float | None  # Of the game; None unless this hand can end it.
    loss: float  # How far behind, in points or their worth in win chance.
    error: float  # The standard error of `loss`.
    points_lost: float = 0  # How far behind in `lead`.
    points_error: float = 0
    made: float = 0  # How often the bid was made, whoever held it.
    fates: Mapping[Card, float] = field(default_factory=dict)  # How often we won each point card.

    @property
    def is_near_equal(self) -> bool:
        """The gap is small, or could well be the luck of the sample."""
        return abs(self.loss) <= max(NEAR_EQUAL, 2 * self.error) and not self.is_clearly_worse

    @property
    def costs_points(self) -> bool:
        """More than a near-equal choice would, even allowing for the luck of the sample."""
        return self.points_lost - 2 * self.points_error > NEAR_EQUAL

    @property
    def points_to_quote(self) -> int:
        """The gap in whole points, or 0 if the sample does not bear a figure out."""
        return round(self.points_lost) if self.costs_points and self.loss > 0 else 0

    @property
    def is_clearly_worse(self) -> bool:
        # In a one-sided game the chance of winning hardly moves, so points count too.
        return self.loss - 2 * self.error > (0 if self.costs_points else NEAR_EQUAL)


@dataclass(frozen=True, slots=True)
class BidChances:
    """The estimated chance of making each bid with this suit as trump."""

    suit: Suit
    by_bid: Mapping[int, float]


@dataclass(frozen=True, slots=True)
class Advice:
    """Every figure in it comes from other deals than those that made the choice."""

    action: Action
    reason: Reason
    # The advised action, then the one that a player would most likely ask about, then others.
    options: tuple[Option, ...] = ()
    chances: tuple[BidChances, ...] = ()  # When bidding or naming trump. The best suit is first.
    also: Reason | None = None  # A bid has two things to say: what is held, and what follows.
    details: tuple[Reason, ...] = ()  # For whoever asks why.

    def option(self, action: Action) -> Option | None:
        return next((option for option in self.options if option.action == action), None)
