import factory

from pedro_site.scorepad.models import Change, Pad
from tests.progress.factories import LearnerFactory


class PadFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Pad

    learner = factory.SubFactory(LearnerFactory)
    start_key = factory.Sequence(lambda n: f"start-{n}")
    rules_code = "kitchen-table"
    first_dealer = "South"


class ChangeFactory(factory.django.DjangoModelFactory):
    """A hand that was thrown in, unless it is given a bidder."""

    class Meta:
        model = Change

    pad = factory.SubFactory(PadFactory)
    number = factory.LazyAttribute(lambda change: change.pad.changes.count() + 1)
    kind = Change.Kind.ADD
