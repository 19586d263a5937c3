"""What the coach says, as data. `pedro_site.wording` makes the sentences."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from pedro_site.engine import Action, Bid, Card, Hand, Keep, NameTrump, Play, Suit
from pedro_site.engine.cards import Cards
from pedro_site.engine.notation import parse_bid, parse_keep, parse_plays

from .facts import Reason

NEAR_EQUAL = 0.5  # Points.
LIKELY = 0.5  # A chance of making a bid.
FORMAT = 2  # Of a stored review. The first was English text.


@dataclass(frozen=True, slots=True)
class WeighedOption:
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
    options: tuple[WeighedOption, ...] = ()
    chances: tuple[BidChances, ...] = ()  # When bidding or naming trump. The best suit is first.
    also: Reason | None = None  # A bid has two things to say: what is held, and what follows.
    details: tuple[Reason, ...] = ()  # For whoever asks why.

    def option(self, action: Action) -> WeighedOption | None:
        return next((option for option in self.options if option.action == action), None)


class Verdict(StrEnum):
    WELL_PLAYED = auto()  # No clear mistake, and the side did not fall behind.
    BAD_LUCK = auto()  # No clear mistake, and the cards lay badly.
    NO_FAULT = auto()  # No clear mistake, and no luck to speak of, yet it fell behind.
    EARLIER_CHOICE = auto()  # The mistake came before the moves under review.
    GOT_AWAY_WITH_IT = auto()  # Mistakes, yet it came out ahead.
    BAD_CHOICES = auto()  # Mistakes, which go far to explain the result.
    CHOICES_AND_LUCK = auto()  # Mistakes, and a result far worse than they explain.


class Topic(StrEnum):
    DECIDER = auto()
    PEDRO = auto()
    MISTAKE = auto()  # Its reasons are what went wrong, then why the other choice is better.
    PARTNER = auto()
    GOOD = auto()


@dataclass(frozen=True, slots=True)
class Note:
    topic: Topic
    move: int | None  # In `hand.history`. None for a Pedro that was never played.
    reasons: tuple[Reason, ...]
    better: str = ""  # As a record spells it.
    cost: float = 0  # Points, on average.

    @property
    def cards(self) -> Cards:
        """For a note on the draw, those that differ from the better choice."""
        return self.reasons[0].cards + self.reasons[0].others if self.better else ()

    def better_action(self, hand: Hand) -> Action:
        assert self.move is not None
        match hand.history[self.move][1]:
            case Bid():
                return parse_bid(self.better)
            case NameTrump():
                return NameTrump(Suit(self.better))
            case Keep():
                return parse_keep(self.better)
            case Play():
                return parse_plays(self.better)[0]

    def as_json(self) -> dict[str, Any]:
        return {
            "topic": str(self.topic),
            "move": self.move,
            "reasons": [reason.as_json() for reason in self.reasons],
            "better": self.better,
            "cost": self.cost,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Note:
        reasons = tuple(map(Reason.from_json, data["reasons"]))
        return cls(Topic(data["topic"]), data["move"], reasons, data["better"], data["cost"])


@dataclass(frozen=True, slots=True)
class Review:
    """Stored as JSON, and worded later in any language."""

    notes: tuple[Note, ...]
    verdict: Verdict
    decisions: int  # How many turns offered a choice.
    causes: tuple[Reason, ...] = ()  # What the luck was, or the earlier choice.
    given_away: float = 0  # What all the mistakes cost on average, in points.

    @property
    def mistakes(self) -> tuple[Note, ...]:
        """At most three, the costliest first."""
        return tuple(note for note in self.notes if note.topic is Topic.MISTAKE)

    @property
    def decider(self) -> Note | None:
        return next((note for note in self.notes if note.topic is Topic.DECIDER), None)

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "notes": [note.as_json() for note in self.notes],
            "verdict": str(self.verdict),
            "decisions": self.decisions,
            "causes": [reason.as_json() for reason in self.causes],
            "given_away": self.given_away,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Review:
        return cls(
            tuple(map(Note.from_json, data["notes"])),
            Verdict(data["verdict"]),
            data["decisions"],
            tuple(map(Reason.from_json, data["causes"])),
            data["given_away"],
        )
