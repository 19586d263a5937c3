"""What is stored about a learner's progress."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone


def new_key() -> str:
    return secrets.token_urlsafe(24)


class Learner(models.Model):
    """The owner of everything that one person stores, with or without an account.

    Whatever has a foreign key to a learner is merged at sign-in, downloaded and deleted with them.
    """

    key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE
    )
    rules = models.CharField(max_length=255, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Learner {self.pk}"


class FinishedStep(models.Model):
    # The unique constraint's index serves look-ups by learner.
    learner = models.ForeignKey(
        Learner, on_delete=models.CASCADE, related_name="finished_steps", db_index=False
    )
    key = models.CharField(max_length=200)
    finished_at = models.DateTimeField(default=timezone.now)

    class Meta:
        get_latest_by = "finished_at"
        constraints = [
            models.UniqueConstraint(fields=["learner", "key"], name="step_finished_once")
        ]

    def __str__(self) -> str:
        return self.key


class Source(models.TextChoices):
    DRILL = "drill"
    LESSON = "lesson"
    REPLAY = "replay"
    PUZZLE = "puzzle"


class Attempt(models.Model):
    """A learner's first answer to one question."""

    learner = models.ForeignKey(
        Learner, on_delete=models.CASCADE, related_name="attempts", db_index=False
    )
    question = models.CharField(max_length=255)
    source = models.CharField(max_length=10, choices=Source)
    rules = models.CharField(max_length=255)
    kind = models.CharField(max_length=100, blank=True)
    skill = models.CharField(max_length=200, blank=True)
    level = models.PositiveSmallIntegerField(default=1)
    version = models.PositiveIntegerField(default=1)
    path = models.TextField(blank=True)
    round_key = models.CharField(max_length=255, blank=True)
    round_length = models.PositiveSmallIntegerField(default=0)
    position = models.PositiveSmallIntegerField(default=0)
    answer = models.JSONField()
    right = models.BooleanField()
    tested = models.JSONField(default=list, blank=True)
    matched = models.JSONField(default=list, blank=True)
    shown = models.JSONField(default=dict, blank=True)
    answered_at = models.DateTimeField()

    class Meta:
        get_latest_by = "answered_at"
        constraints = [
            models.UniqueConstraint(fields=["learner", "question"], name="question_answered_once")
        ]
        indexes = [
            models.Index(fields=["learner", "round_key", "position"], name="attempts_of_a_round"),
            models.Index(
                fields=["learner", "rules", "answered_at"],
                condition=models.Q(right=False),
                name="recent_mistakes",
            ),
        ]

    def __str__(self) -> str:
        return self.question


class StoredSummary(models.Model):
    """A learner's drill answers folded into one row, so that no page reads the whole log."""

    learner = models.OneToOneField(
        Learner, on_delete=models.CASCADE, primary_key=True, related_name="stored_summary"
    )
    data = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Summary of learner {self.pk}"
