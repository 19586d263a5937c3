import factory

from pedro_site.accounts.models import MovingCode
from tests.progress.factories import LearnerFactory


class MovingCodeFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = MovingCode

    learner = factory.SubFactory(LearnerFactory)
