from datetime import timedelta

import pytest
from django.db.models import CASCADE, UniqueConstraint

from pedro_site.accounts import merge
from pedro_site.accounts.merge import merge_guest
from pedro_site.accounts.models import User
from pedro_site.accounts.personal_data import owned_tables, relations_to
from pedro_site.progress.attempts import load_summary
from pedro_site.progress.models import Learner
from pedro_site.progress.steps import finish_step, finished_steps
from tests.progress.factories import EVENING, AttemptFactory, LearnerFactory, UserFactory

from .owned_rows import fill, links, owned_models, still_stored


def is_one_per_learner(row):
    return any(link.one_to_one and link.related_model is Learner for link in links(type(row)))


def test_no_table_is_forgotten(guest, member):
    # Where a learner can have one row only, the account's stays.
    rows = [row for row in fill(guest) if not is_one_per_learner(row)] + fill(member)
    strangers = fill(LearnerFactory())
    merge_guest(guest, member.user)

    def is_members(row):
        model = type(row)
        return model.objects.filter(pk=row.pk, **{owned_tables()[model]: member.pk}).exists()

    assert [row for row in rows if not is_members(row)] == []
    assert [row for row in still_stored(strangers) if not is_members(row)] == strangers
    assert not Learner.objects.filter(pk=guest.pk).exists()


@pytest.mark.parametrize("model", owned_models())
def test_every_owned_table_is_one_that_can_be_merged_and_deleted(model):
    assert model in owned_tables(), "Its rows must go with their parent: use on_delete=CASCADE."
    owners = [link for link in links(model) if link.related_model is Learner]
    assert all(link.remote_field.on_delete is CASCADE for link in owners)
    for constraint in model._meta.constraints:
        if owners and isinstance(constraint, UniqueConstraint):
            assert constraint in model._meta.total_unique_constraints, (
                "A merge understands no unique constraint with a condition or an expression."
            )


def test_data_hangs_from_the_learner_and_never_from_the_user():
    assert [relation.related_model for relation in relations_to(User)] == [Learner]


def test_a_first_account_takes_over_the_guest_under_a_new_key(guest):
    rows, user = fill(guest), UserFactory()
    merge_guest(guest, user)

    assert Learner.objects.get(user=user) == guest
    assert not Learner.objects.filter(key=guest.key).exists()
    assert still_stored(rows) == rows


def test_what_both_did_counts_once_and_the_earlier_answer_stands(guest, member):
    finish_step(guest, "tricks/lead", "tricks/follow")
    finish_step(member, "tricks/lead", "bidding/pass")
    for learner, question, day, right in [
        (guest, "a", 1, False),
        (member, "b", 2, True),
        (member, "a", 3, True),
        (guest, "b", 4, False),
        (guest, "c", 5, False),
        (member, "c", 5, True),
    ]:
        AttemptFactory(learner=learner, question=question, right=right, at=EVENING + timedelta(day))
    merge_guest(guest, member.user)

    assert set(finished_steps(member)) == {"tricks/lead", "tricks/follow", "bidding/pass"}
    assert load_summary(member).recent == (False, True, True)


def test_a_merge_that_fails_moves_nothing(guest, member, monkeypatch):
    AttemptFactory(learner=guest)
    monkeypatch.setattr(merge, "rebuild", lambda learner: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        merge_guest(guest, member.user)

    assert (guest.attempts.count(), member.attempts.count()) == (1, 0)


def test_a_guest_already_taken_by_one_account_is_not_given_to_another(guest, member):
    AttemptFactory(learner=guest)
    merge_guest(guest, UserFactory())
    merge_guest(guest, member.user)

    assert (guest.attempts.count(), member.attempts.count()) == (1, 0)
