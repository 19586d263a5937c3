from datetime import UTC, datetime

import factory
from django.conf import settings

from pedro_site.progress.attempts import record_attempt
from pedro_site.progress.middleware import GUEST_COOKIE
from pedro_site.progress.models import Attempt, FinishedStep, Learner, Source

PASSWORD = "five of hearts"
EVENING = datetime(2025, 3, 1, 19, tzinfo=UTC)


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = settings.AUTH_USER_MODEL

    username = factory.Sequence(lambda n: f"Player {n}")
    password = factory.django.Password(PASSWORD)


class LearnerFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Learner


class FinishedStepFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = FinishedStep

    learner = factory.SubFactory(LearnerFactory)
    key = factory.Sequence(lambda n: f"tricks/step-{n}")


class AttemptFactory(factory.django.DjangoModelFactory):
    """Takes the arguments of `record_attempt`, and goes through it to keep the summary true."""

    class Meta:
        model = Attempt

    learner = factory.SubFactory(LearnerFactory)
    question = factory.Sequence(lambda n: f"question-{n}")
    source = Source.DRILL
    rules = "kitchen-table"
    kind = "who-scores-low"
    skill = "low.captured"
    answer = "us"
    right = True
    at = EVENING

    @classmethod
    def _create(cls, model_class, **arguments):
        return record_attempt(**arguments)[0]


def become(client, learner):
    """Make a test client this learner's browser."""
    if learner.user:
        client.force_login(learner.user, "django.contrib.auth.backends.ModelBackend")
    else:
        client.cookies[GUEST_COOKIE] = learner.key
    return client
