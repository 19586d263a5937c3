"""One row in every table that a learner owns, whichever app adds it."""

from functools import cache
from importlib import import_module
from pathlib import Path

from django.apps import apps
from factory.django import DjangoModelFactory

from pedro_site.progress.models import Learner


def links(model):
    return [field for field in model._meta.concrete_fields if field.is_relation]


def owned_models():
    """Parents first. Found by following foreign keys forward, unlike the code under test."""
    found = [Learner]
    for parent in found:
        for model in apps.get_models(include_auto_created=True):
            if model not in found and any(link.related_model is parent for link in links(model)):
                found.append(model)
    return found[1:]


@cache
def factories():
    """The first factory for each model in the tests' factories.py files."""
    found = {}
    for path in sorted(Path(__file__).parents[1].glob("*/factories.py")):
        for value in vars(import_module(f"tests.{path.parent.name}.factories")).values():
            if isinstance(value, type) and issubclass(value, DjangoModelFactory):
                found.setdefault(value._meta.model, value)
    return found


def fill(learner):
    """Give the learner a row of every owned model, and return those rows."""
    rows = {Learner: learner}
    for model in owned_models():
        parents = {
            link.name: rows[link.related_model]
            for link in links(model)
            if link.related_model in rows
        }
        rows[model] = model.objects.filter(**parents).first()
        if rows[model] is None:
            assert model in factories(), f"Add a factory for {model.__name__} to a factories.py"
            rows[model] = factories()[model](**parents)
    del rows[Learner]
    return list(rows.values())


def still_stored(rows):
    return [row for row in rows if type(row).objects.filter(pk=row.pk).exists()]
