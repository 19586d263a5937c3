"""An evening, who has joined it, and which pads are on its board."""

from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from pedro_site.engine import Rules
from pedro_site.progress.models import Learner
from pedro_site.scorepad.models import LONGEST_NAME, Pad

LONGEST_TITLE = 60
LONGEST_NOTE = 500


def new_key() -> str:
    """Short, and without look-alikes, since it may be typed with a television's remote."""
    return get_random_string(12, "abcdefghjkmnpqrstuvwxyz23456789")


class Evening(models.Model):
    # The host. The unique constraint's index serves look-ups by learner.
    learner = models.ForeignKey(
        Learner, on_delete=models.CASCADE, related_name="evenings", db_index=False
    )
    # Names the tap that started the evening, so that a repeat of it starts no other.
    start_key = models.CharField(max_length=64, editable=False)
    key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)
    rules_code = models.CharField(max_length=255)
    name = models.CharField(max_length=LONGEST_TITLE)
    note = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "start_key"], name="evening_started_once")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("evenings:host", args=[self.pk])

    @property
    def invitation(self) -> str:
        """The path in the guests' link and in every QR code."""
        return reverse("evenings:guest", args=[self.key])

    @cached_property
    def rules(self) -> Rules:
        return Rules.parse(self.rules_code)


class Guest(models.Model):
    """The guest's own row: it is in their download, and never in the host's."""

    learner = models.ForeignKey(
        Learner, on_delete=models.CASCADE, related_name="evenings_joined", db_index=False
    )
    evening = models.ForeignKey(Evening, on_delete=models.CASCADE, related_name="guests")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "evening"], name="evening_joined_once")
        ]

    def __str__(self) -> str:
        return f"Guest {self.pk} of evening {self.evening_id}"


class BoardEntry(models.Model):
    """A table on the board: this pad, and then its rematches."""

    evening = models.ForeignKey(
        Evening, on_delete=models.CASCADE, related_name="entries", db_index=False
    )
    pad = models.ForeignKey(Pad, on_delete=models.CASCADE, related_name="+")

    class Meta:
        verbose_name_plural = "board entries"
        constraints = [models.UniqueConstraint(fields=["evening", "pad"], name="pad_entered_once")]

    def __str__(self) -> str:
        return f"Pad {self.pad_id} on the board of evening {self.evening_id}"
