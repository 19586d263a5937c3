"""Practice games and their hands."""

from functools import cached_property
from typing import Any, TypedDict

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Hand, Rules, read_record
from pedro_site.progress.models import Learner


class GameKind(models.TextChoices):
    GUIDED = "guided", gettext_lazy("A guided hand")
    HAND = "hand", gettext_lazy("One hand")
    GAME = "game", gettext_lazy("A whole game")
    POSITION = "position", gettext_lazy("From a position")
    HOLDING = "holding", gettext_lazy("Your own cards")


class Opponents(models.TextChoices):
    EASY = "easy", gettext_lazy("Easy")
    STRONG = "strong", gettext_lazy("Strong")


class Result(TypedDict):
    """Kept so that lists read no record. Spelled as in `pedro replay --json`."""

    bidder: str | None
    bid: int | None
    trump: str | None
    made: bool | None
    score: dict[str, int]
    totals: dict[str, int]
    winner: str | None


def is_in_english(review: dict[str, Any]) -> bool:
    """Version 0.1 stored a review's sentences, and not its reasons."""
    return "format" not in review


class Game(models.Model):
    """One sitting at the practice table. Only a whole game has more than one hand."""

    learner = models.ForeignKey(
        Learner, on_delete=models.CASCADE, related_name="practice_games", db_index=False
    )
    rules = models.CharField(max_length=255)
    kind = models.CharField(max_length=10, choices=GameKind)
    opponents = models.CharField(max_length=10, choices=Opponents)
    # A digest of what was asked for, kept until the learner's first move, so that a repeated
    # start finds this game. It is null after that, since nulls never clash.
    opening = models.CharField(max_length=64, null=True, editable=False)  # noqa: DJ001
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "opening"], name="game_started_once")
        ]

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @property
    def table_rules(self) -> Rules:
        return Rules.parse(self.rules)


class StoredHand(models.Model):
    """A hand's record, always at the learner's turn or at the end."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField(default=1)
    record = models.TextField()
    moves = models.PositiveSmallIntegerField()  # In the record. A form names this as its step.
    given_moves = models.PositiveSmallIntegerField(default=0)  # Made before the learner sat down.
    # The hand from whose review this one was begun.
    first_try = models.ForeignKey(
        "self", on_delete=models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # Both null until the hand is over: a `Result`, and the coach's `Review.as_json()`.
    result = models.JSONField(null=True, blank=True)
    review = models.JSONField(null=True, blank=True)
    # Whether the game waits here, for a move or for the next deal.
    is_open = models.BooleanField(default=True)
    played_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="hand_dealt_once")]

    def __str__(self) -> str:
        return f"Hand {self.number} of game {self.game_id}"

    def get_absolute_url(self) -> str:
        return reverse("practice:table", args=[self.pk])

    @property
    def title(self) -> str:
        if self.game.kind == GameKind.GAME:
            facts = {"number": self.number, "target": self.game.table_rules.target}
            return _("Game to %(target)d, hand %(number)d") % facts
        return _("Another try") if self.first_try_id else self.game.get_kind_display()

    @property
    def count_url(self) -> str:
        return f"{self.get_absolute_url()}?show=count"

    @property
    def review_url(self) -> str:
        return reverse("practice:review", args=[self.pk])

    @cached_property
    def hand(self) -> Hand:
        return read_record(self.record, stored=True)

    @property
    def is_finished(self) -> bool:
        return self.result is not None

    def withheld_fields(self) -> tuple[str, ...]:
        """From the download of a learner's data, where the record would show every card."""
        return () if self.is_finished else ("record",)
