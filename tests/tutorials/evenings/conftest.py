import pytest
from django.test import Client

from tests.progress.factories import become
from tests.tutorials.factories import EveningFactory
from tests.visitor import Visitor


@pytest.fixture
def evening(db):
    return EveningFactory()


@pytest.fixture
def host(evening):
    return Visitor(become(Client(), evening.learner)).open(evening.get_absolute_url())


@pytest.fixture
def join(evening):
    """Gives a new guest's browser, on the page that joining leads to."""

    def join(name=""):
        return Visitor(Client()).open(evening.invitation).send("form[data-join]", name=name)

    return join
