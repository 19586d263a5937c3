"""All that is stored about one person, to download or to delete."""

from typing import Any

from axes.models import AccessAttempt
from django.db import transaction
from django.db.models import CharField, Model, UUIDField

from pedro_site.progress.models import Learner, StoredSummary

from .models import User
from .tables import owned_tables

FORMAT = 1


def export(learner: Learner | None, user: User | None) -> dict[str, Any]:
    """The account and every owned row, by table, without secrets."""
    return {
        "format": FORMAT,
        "account": user and _account(user),
        "tables": {
            model._meta.label_lower: [
                _row(row)
                for row in model._base_manager.filter(**{lookup: learner.pk}).order_by("pk")
            ]
            for model, lookup in owned_tables().items()
            # The summary says nothing that the attempts do not.
            if learner and model is not StoredSummary
        },
    }


@transaction.atomic
def erase(learner: Learner | None, user: User | None) -> None:
    if learner:
        learner.delete()
    if user:
        AccessAttempt.objects.filter(username=user.folded_name).delete()
        user.delete()


def _account(user: User) -> dict[str, Any]:
    failures = AccessAttempt.objects.filter(username=user.folded_name)
    return {
        "name": user.username,
        "email": user.email,
        "joined_at": user.joined_at,
        "last_sign_in": user.last_login,
        "reset_sent_at": user.reset_sent_at,
        "failed_sign_ins": list(failures.values("attempt_time", "failures_since_start")),
    }


def _row(row: Model) -> dict[str, Any]:
    """Text that is not editable is a key or a token. A model may withhold more, row by row."""
    withheld = row.withheld_fields() if hasattr(row, "withheld_fields") else ()
    return {
        field.name: field.value_from_object(row)
        for field in row._meta.concrete_fields
        if field.name not in withheld
        and (field.editable or field.primary_key or not isinstance(field, CharField | UUIDField))
    }
