"""Finished steps. A step's key is opaque, but for starting with its lesson's slug and a slash."""

from django.db import transaction

from .models import FinishedStep, Learner, Source


def finish_step(learner: Learner, *keys: str) -> None:
    """Mark steps as finished, in one query. One that is finished again becomes the latest."""
    steps = [FinishedStep(learner=learner, key=key) for key in keys]
    FinishedStep.objects.bulk_create(
        steps,
        update_conflicts=True,
        update_fields=["finished_at"],
        unique_fields=["learner", "key"],
    )


def finished_steps(learner: Learner | None) -> tuple[str, ...]:
    """Keys, in the order that the steps were finished."""
    if learner is None:
        return ()
    steps = FinishedStep.objects.filter(learner=learner).order_by("finished_at", "pk")
    return tuple(steps.values_list("key", flat=True))


@transaction.atomic
def forget_lesson(learner: Learner, slug: str) -> None:
    """Let a lesson be taken afresh: forget its steps, and the answers keyed like its steps."""
    learner.finished_steps.filter(key__startswith=f"{slug}/").delete()
    learner.attempts.filter(source=Source.LESSON, question__startswith=f"{slug}/").delete()
