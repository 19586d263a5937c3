"""Which tables hold a learner's data, found from the models so that none can be forgotten."""

from django.db.models import CASCADE, ForeignObjectRel, Model

from pedro_site.progress.models import Learner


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
