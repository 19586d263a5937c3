"""When a skill should come back, by the FSRS model of memory. Needs no database or clock.

FSRS expects one review a day at most, so all the answers of one sitting make a single review.
Each further answer grades that review again, from the memory as it was before the sitting.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

# Answers this soon after a sitting's first belong to it; tomorrow evening's do not.
SITTING = timedelta(hours=16)
GOOD_SHARE = 0.85
HARD_SHARE = 0.6

# No steps of minutes: within a sitting, a missed skill returns by count of questions instead.
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)


class Trace(NamedTuple):
    """The part of an FSRS card that lasts from one review to the next."""

    stability: float
    difficulty: float
    reviewed_at: datetime


@dataclass(frozen=True, slots=True)
class Memory:
    """One skill's schedule, and the sitting that last moved it."""

    trace: Trace
    due: datetime
    before_sitting: Trace | None
    asked: int
    right: int

    def recall(self, now: datetime) -> float:
        """The estimated chance that what was learned is still there."""
        return _SCHEDULER.get_card_retrievability(_card(self.trace, now), now)


def review(memory: Memory | None, right: bool, at: datetime) -> Memory:
    """The memory of a skill after one more answer."""
    if memory and at - memory.trace.reviewed_at < SITTING:
        before, began = memory.before_sitting, memory.trace.reviewed_at
        asked, right_answers = memory.asked + 1, memory.right + right
    else:
        before, began = memory.trace if memory else None, at.astimezone(UTC)
        asked, right_answers = 1, int(right)
    card, _ = _SCHEDULER.review_card(_card(before, began), _rating(right_answers / asked), began)
    assert card.stability is not None
    assert card.difficulty is not None
    trace = Trace(card.stability, card.difficulty, began)
    return Memory(trace, card.due, before, asked, right_answers)


def _rating(share_right: float) -> Rating:
    if share_right >= GOOD_SHARE:
        return Rating.Good
    return Rating.Hard if share_right >= HARD_SHARE else Rating.Again


def _card(trace: Trace | None, now: datetime) -> Card:
    # Given no id, fsrs reads the clock and sleeps for a millisecond.
    if trace is None:
        return Card(card_id=0, due=now)
    # fsrs rounds elapsed time down, so that daily practice 23 hours apart would never count.
    days = round((now - trace.reviewed_at) / timedelta(days=1))
    return Card(
        card_id=0,
        state=State.Review,
        stability=trace.stability,
        difficulty=trace.difficulty,
        due=now,
        last_review=now - timedelta(days=days),
    )
