"""Handing everything that a guest owns to an account, or to another guest."""

from typing import Any

from django.db import transaction
from django.db.models import Exists, Field, Model, OuterRef, Q

from pedro_site.progress.attempts import lock_summary, rebuild
from pedro_site.progress.models import Learner, new_key

from .models import User
from .personal_data import relations_to


def owns_anything(guest: Learner) -> bool:
    # A table with one row for each learner holds only our own bookkeeping.
    owners = (relation.field for relation in relations_to(Learner) if not relation.one_to_one)
    return any(each.model._base_manager.filter(**{each.name: guest}).exists() for each in owners)


@transaction.atomic
def merge_guest(guest: Learner, user: User) -> None:
    # Sign-ins to one account, and sign-ins of one guest, wait here for each other.
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if not Learner.objects.select_for_update(no_key=True).filter(pk=guest.pk, user=None):
        return
    learner = Learner.objects.filter(user=user).first()
    if learner is None:
        Learner.objects.filter(pk=guest.pk).update(user=user, key=new_key())
    else:
        merge_learners(guest, learner)


def merge_learners(guest: Learner, learner: Learner) -> None:
    """Call it in a transaction. The guest is gone afterward."""
    lock_summary(learner)
    lock_summary(guest)
    for relation in relations_to(Learner):
        _move_rows(relation.field, guest, learner)
    Learner.objects.filter(pk=guest.pk).delete()
    rebuild(learner)


def _move_rows(owner: "Field[Any, Any]", guest: Learner, learner: Learner) -> None:
    """Of two rows that a unique constraint calls the same, the earlier or the account's stays."""
    table = owner.model._base_manager
    guests, accounts = table.filter(**{owner.name: guest}), table.filter(**{owner.name: learner})
    dated_by = owner.model._meta.get_latest_by
    for fields in _unique_fields(owner):
        same = Q(**{name: OuterRef(name) for name in fields - {owner.name}})
        if isinstance(dated_by, str):
            earlier = Q(**{f"{dated_by}__lt": OuterRef(dated_by)})
            accounts.filter(Exists(guests.filter(same, earlier))).delete()
        guests.filter(Exists(accounts.filter(same))).delete()
    guests.update(**{owner.name: learner})


def _unique_fields(owner: "Field[Any, Any]") -> list[set[str]]:
    """The sets of fields that must be unique together, where the owner is one of them."""
    model: type[Model] = owner.model
    groups = [set(constraint.fields) for constraint in model._meta.total_unique_constraints]
    groups += map(set, model._meta.unique_together)
    if owner.unique:
        groups.append({owner.name})
    return [fields for fields in groups if owner.name in fields]
