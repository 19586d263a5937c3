import pytest

from .table import Player, quick_coach  # noqa: F401 - a fixture


@pytest.fixture
def player(client, learner):
    return Player(client, learner)
