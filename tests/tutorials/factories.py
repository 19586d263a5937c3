import factory

from tests.progress.factories import LearnerFactory
from tests.scorepad.factories import PadFactory
from tutorials.evenings.models import BoardEntry, Evening, Guest


class EveningFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Evening

    learner = factory.SubFactory(LearnerFactory)
    start_key = factory.Sequence(lambda n: f"start-{n}")
    rules_code = "kitchen-table"
    name = "Saturday at our place"


class GuestFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Guest

    learner = factory.SubFactory(LearnerFactory)
    evening = factory.SubFactory(EveningFactory)


class BoardEntryFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = BoardEntry

    evening = factory.SubFactory(EveningFactory)
    pad = factory.SubFactory(PadFactory)
