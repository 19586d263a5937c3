from urllib.parse import urlsplit

import pytest

from tests.progress.factories import LearnerFactory, UserFactory


@pytest.fixture(autouse=True)
def database(db):
    """Every test here needs it."""


@pytest.fixture
def guest():
    return LearnerFactory()


@pytest.fixture
def member():
    user = UserFactory(username="Nonna Rosa", email="rosa@example.org", last_login="2025-03-01T19Z")
    return LearnerFactory(user=user)


@pytest.fixture
def with_mail(settings):
    settings.MAIL_IS_CONFIGURED = True
    settings.PUBLIC_URL = urlsplit("https://pedro.example.org")
