"""All that is stored about one person, found from the models so that no table is forgotten."""

from collections.abc import Iterator
from typing import Any

from axes.models import AccessAttempt
from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.db.models import CASCADE, CharField, ForeignObjectRel, Model, UUIDField

from pedro_site.progress.models import Learner, StoredSummary

from .models import User

FORMAT = 1

_to_json = DjangoJSONEncoder(ensure_ascii=False).encode


def relations_to(model: type[Model]) -> list[ForeignObjectRel]:
    """Every foreign key that points at a model, also those with no reverse name."""
    fields = model._meta.get_fields(include_hidden=True)
    return [
        field for field in fields if isinstance(field, ForeignObjectRel) and not field.many_to_many
    ]


def owned_tables() -> dict[type[Model], str]:
    """Each model whose rows go when their learner does, with the look-up from it to the learner."""
    lookups: dict[type[Model], str] = {Learner: "pk"}
    parents: list[type[Model]] = [Learner]
    for parent in parents:
        for relation in relations_to(parent):
            child = relation.field.model
            if relation.on_delete is CASCADE and child not in lookups:
                lookups[child] = f"{relation.field.name}__{lookups[parent]}"
                parents.append(child)
    return lookups


def export(learner: Learner | None, user: User | None) -> Iterator[str]:
    """JSON of the account and every owned row, by table, without secrets.

    Written a row at a time: encoded whole, 10,000 answers would double a worker's memory.
    """
    yield f'{{"format": {FORMAT},\n"account": {_to_json(user and _account(user))},\n"tables": {{'
    if learner:
        yield ",".join(
            _table(model, **{lookup: learner.pk})
            for model, lookup in owned_tables().items()
            # The summary says nothing that the attempts do not.
            if model is not StoredSummary
        )
    yield "\n}}\n"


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


def _table(model: type[Model], **owner: int) -> str:
    rows = model._base_manager.filter(**owner).order_by("pk").iterator(chunk_size=200)
    lines = ",".join(f"\n  {_to_json(_row(row))}" for row in rows)
    return f'\n "{model._meta.label_lower}": [{lines}]'


def _row(row: Model) -> dict[str, Any]:
    """Text that is not editable is a key or a token. A model may withhold more, row by row."""
    withheld = row.withheld_fields() if hasattr(row, "withheld_fields") else ()
    return {
        field.name: field.value_from_object(row)
        for field in row._meta.concrete_fields
        if field.name not in withheld
        and (field.editable or field.primary_key or not isinstance(field, CharField | UUIDField))
    }
