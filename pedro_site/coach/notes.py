"""A review as data, to be stored as JSON and worded later in any language."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from pedro_site.engine import Action, Bid, Hand, Keep, NameTrump, Play, Suit
from pedro_site.engine.cards import Cards
from pedro_site.engine.notation import parse_bid, parse_keep, parse_plays

from .facts import Reason

FORMAT = 2  # The first was English text.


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
