"""The log of first answers, and the summary that is kept in step with it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import reduce
from typing import Any

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import Max

from .models import Attempt, Learner, Source, StoredSummary
from .summary import DrillAnswer, Summary, fold

# Raise this when `Summary` or its fold changes: older rows are then rebuilt from the log.
SUMMARY_FORMAT = 2
ROUNDS_RECALLED = 10


def record_attempt(
    learner: Learner,
    *,
    question: str,
    source: Source,
    rules: str,
    answer: str | int | Sequence[str],
    right: bool,
    at: datetime,
    tested: Iterable[str] = (),
    matched: Iterable[str] = (),
    **details: object,
) -> tuple[Attempt, bool]:
    """Store an answer unless the question has one. Return the first answer, and whether it is new.

    `details` are any other fields of `Attempt`. Only drill answers reach the summary.
    """
    attempt = Attempt(
        learner=learner,
        question=question,
        source=source,
        rules=rules,
        answer=answer if isinstance(answer, str | int) else list(answer),
        right=right,
        tested=sorted(tested),
        matched=sorted(matched),
        answered_at=at,
        **details,
    )
    try:
        with transaction.atomic():
            if source == Source.DRILL:
                _save_and_summarize(attempt)
            else:
                attempt.save()
    except IntegrityError:
        first = find_attempt(learner, question)
        if first is None:
            raise
        return first, False
    return attempt, True


def find_attempt(learner: Learner | None, question: str) -> Attempt | None:
    """Every question's page asks this, so it loads only what marking needs."""
    if learner is None:
        return None
    attempts = Attempt.objects.filter(learner_id=learner.pk, question=question)
    return next(iter(attempts.only("answer", "right", "skill", "shown")), None)


def first_verdicts(learner: Learner | None, questions: Iterable[str]) -> dict[str, bool]:
    """Whether the first answer was right, for each of these questions that has one."""
    if learner is None:
        return {}
    return dict(learner.attempts.filter(question__in=questions).values_list("question", "right"))


def latest_rounds(learner: Learner | None, rules: str, prefix: str = "") -> list[str]:
    """The keys that start so, of rounds answered under a rules code. The latest comes first."""
    if learner is None:
        return []
    # The range is for the index: `startswith` alone reads all of a learner's answers.
    attempts = learner.attempts.filter(
        rules=rules, round_key__startswith=prefix, round_key__range=(prefix, f"{prefix}zz")
    )
    rounds = attempts.exclude(round_key="").values("round_key").annotate(at=Max("answered_at"))
    return list(rounds.order_by("-at").values_list("round_key", flat=True)[:ROUNDS_RECALLED])


def round_attempts(learner: Learner | None, round_key: str) -> list[Attempt]:
    """The answers given in one round, by position."""
    if learner is None or not round_key:
        return []
    attempts = Attempt.objects.filter(learner_id=learner.pk, round_key=round_key)
    return list(attempts.order_by("position", "pk"))


def recent_mistakes(learner: Learner | None, rules: str, limit: int = 5) -> list[Attempt]:
    """The latest wrong drill answers under one rules code, newest first."""
    if learner is None:
        return []
    mistakes = Attempt.objects.filter(
        learner=learner, rules=rules, right=False, source=Source.DRILL
    )
    return list(mistakes.order_by("-answered_at", "-pk")[:limit])


def load_summary(learner: Learner | None) -> Summary:
    """What the learner's drill answers add up to, in one query however many there are."""
    if learner is None:
        return Summary()
    for data in StoredSummary.objects.filter(pk=learner.pk).values_list("data", flat=True):
        return _read(data) or _fold_log(learner)
    return Summary()


@transaction.atomic
def rebuild(learner: Learner) -> Summary:
    """Work the stored summary out again from the log alone."""
    lock_summary(learner)
    summary = _fold_log(learner)
    _store(learner, summary)
    return summary


@transaction.atomic
def reset_progress(learner: Learner) -> None:
    """Forget every step and answer. Score pads and practice games stay."""
    lock_summary(learner)
    learner.finished_steps.all().delete()
    learner.attempts.all().delete()
    _store(learner, Summary())


def lock_summary(learner: Learner) -> StoredSummary:
    """Hold the learner's row until the transaction ends."""
    return StoredSummary.objects.select_for_update().get_or_create(pk=learner.pk)[0]


def _save_and_summarize(attempt: Attempt) -> None:
    learner, at = attempt.learner, attempt.answered_at
    stored = lock_summary(learner)
    attempt.save()
    answer = DrillAnswer(attempt.skill, attempt.right, at, attempt.tested, attempt.matched)
    before = _read(stored.data)
    # Two racing answers may have crossed, and the summary follows the order of the log.
    if before and (before.last_answered_at or at) <= at:
        _store(learner, fold(before, answer))
    else:
        _store(learner, _fold_log(learner))


def _read(data: dict[str, Any]) -> Summary | None:
    return msgspec.convert(data, Summary) if data.get("format") == SUMMARY_FORMAT else None


def _store(learner: Learner, summary: Summary) -> None:
    data = msgspec.to_builtins(summary) | {"format": SUMMARY_FORMAT}
    StoredSummary.objects.filter(pk=learner.pk).update(data=data)


def _fold_log(learner: Learner) -> Summary:
    log = learner.attempts.filter(source=Source.DRILL).order_by("answered_at", "pk")
    rows = log.values_list("skill", "right", "answered_at", "tested", "matched")
    return reduce(fold, map(DrillAnswer._make, rows), Summary())
