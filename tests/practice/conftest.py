import pytest

from tests.progress.factories import LearnerFactory, become

from .table import Player, quick_coach  # noqa: F401 - a fixture


@pytest.fixture
def player(client, db):
    learner = LearnerFactory()
    return Player(become(client, learner), learner)
