"""A pad, and everything that was ever written on it. Totals are worked out, never stored."""

import secrets
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pedro_site.engine import Contract, Rules, Seat, Side, Tally
from pedro_site.progress.models import Learner
from pedro_site.wording.names import compass_sides, contracted, seat_name

LONGEST_NAME = 40
LONGEST_TOKEN = 32
REMATCH_OF = "rematch-"
SEAT_CHOICES = [(seat.value, seat.value) for seat in Seat]


def new_watch_key() -> str:
    return secrets.token_urlsafe(16)


class Pad(models.Model):
    # The unique constraint's index serves look-ups by learner.
    learner = models.ForeignKey(
        Learner, on_delete=models.CASCADE, related_name="pads", db_index=False
    )
    # Names the tap that started the pad, so that a repeat of it starts no other.
    start_key = models.CharField(max_length=64, editable=False)
    watch_key = models.CharField(max_length=32, unique=True, default=new_watch_key, editable=False)
    rules_code = models.CharField(max_length=255)
    south = models.CharField(max_length=LONGEST_NAME, blank=True)
    west = models.CharField(max_length=LONGEST_NAME, blank=True)
    north = models.CharField(max_length=LONGEST_NAME, blank=True)
    east = models.CharField(max_length=LONGEST_NAME, blank=True)
    # Who dealt first after so many changes. That is 0 until the table corrects the dealer.
    first_dealer = models.CharField(max_length=5, choices=SEAT_CHOICES)
    dealer_set_at = models.PositiveIntegerField(default=0)
    # Goes up whenever those who watch have something new to see.
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "start_key"], name="pad_started_once")
        ]

    def __str__(self) -> str:
        return _("%(ns)s against %(ew)s") % {
            "ns": self.sides[Side.NS],
            "ew": self.sides[Side.EW],
        }

    def get_absolute_url(self) -> str:
        return reverse("scorepad:pad", args=[self.pk])

    @cached_property
    def rules(self) -> Rules:
        return Rules.parse(self.rules_code)

    @property
    def rematch_key(self) -> str:
        """The `start_key` of this pad's rematch, of which there is never more than one."""
        return f"{REMATCH_OF}{self.pk}"

    @cached_property
    def rematch(self) -> "Pad | None":
        return Pad.objects.filter(learner=self.learner_id, start_key=self.rematch_key).first()

    @cached_property
    def game_before(self) -> "Pad | None":
        """The pad whose rematch this is."""
        if not self.start_key.startswith(REMATCH_OF):
            return None
        pk = self.start_key.removeprefix(REMATCH_OF)
        return Pad.objects.filter(learner=self.learner_id, pk=pk).first()

    @property
    def storage_key(self) -> str:
        """Where a phone keeps this pad's unsent hands. A restored database may reuse an id."""
        return f"pad-{self.pk}-{self.created_at.timestamp():.0f}"

    @property
    def names(self) -> dict[str, str]:
        """What was typed for each seat, by the name of its field."""
        return {seat.lower(): getattr(self, seat.lower()) for seat in Seat}

    def player(self, seat: Seat) -> str:
        """With their seat, if another player has the same name."""
        called = {each: self.names[each.lower()] or seat_name(each) for each in Seat}
        namesakes = [name for name in called.values() if name.casefold() == called[seat].casefold()]
        if len(namesakes) > 1 and self.names[seat.lower()]:
            return _("%(name)s (%(seat)s)") % {"name": called[seat], "seat": seat_name(seat)}
        return called[seat]

    @cached_property
    def sides(self) -> dict[Side, str]:
        return {side: self._side_name(side) for side in Side}

    def _side_name(self, side: Side) -> str:
        one, other = (seat for seat in Seat if seat.side is side)
        if not (self.names[one.lower()] or self.names[other.lower()]):
            return compass_sides()[side]
        players = {"one": self.player(one), "other": self.player(other)}
        return contracted(_("%(one)s & %(other)s") % players)


class Change(models.Model):
    """One thing done to a pad. Changes are only appended, which is how each can be undone."""

    class Kind(models.TextChoices):
        ADD = "add"
        INSERT = "insert"
        CORRECT = "correct"
        REMOVE = "remove"
        UNDO = "undo"
        RULES = "rules"  # Undo stops here, as an earlier hand may not fit the new rules.

    pad = models.ForeignKey(Pad, on_delete=models.CASCADE, related_name="changes", db_index=False)
    number = models.PositiveIntegerField()  # From 1, without gaps.
    kind = models.CharField(max_length=7, choices=Kind)
    # What is corrected, removed or inserted before: the number of the change that added that line.
    line = models.PositiveIntegerField(null=True, blank=True)
    # A hand that was thrown in has no bidder.
    bidder = models.CharField(max_length=5, choices=SEAT_CHOICES, blank=True)
    bid = models.PositiveSmallIntegerField(default=0)
    taken_ns = models.PositiveSmallIntegerField(default=0)
    taken_ew = models.PositiveSmallIntegerField(default=0)
    # A phone's queue names each hand, and counts the times that it was mended there.
    token = models.CharField(max_length=LONGEST_TOKEN, blank=True, editable=False)
    edition = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["pad", "number"], name="change_made_once")]

    def __str__(self) -> str:
        return f"Change {self.number} to pad {self.pad_id}"

    @property
    def key(self) -> int:
        """The line that it writes."""
        return self.line if self.line and self.kind != self.Kind.INSERT else self.number

    @property
    def contract(self) -> Contract | None:
        return Contract(Seat(self.bidder), self.bid) if self.bidder else None

    @property
    def taken(self) -> Tally:
        return Tally(self.taken_ns, self.taken_ew)

    def repeats(self, other: "Change") -> bool:
        fields = ("kind", "line", "contract", "taken")
        return all(getattr(self, name) == getattr(other, name) for name in fields)
