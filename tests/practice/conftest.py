import pytest

from tests.progress.factories import LearnerFactory, become

from .table import Player, quick_coach, seeded_deals  # noqa: F401 - fixtures


@pytest.fixture
def player(client, db, seeded_deals):  # noqa: F811
    learner = LearnerFactory()
    return Player(become(client, learner), learner)
