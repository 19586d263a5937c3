import gc
import os
from itertools import count
from random import Random

import pytest
from django.db import connection
from hypothesis import HealthCheck, settings

from drills import rounds
from drills.puzzles import views as puzzle_views
from pedro_site.practice import dealing
from pedro_site.traffic import rates
from tests.progress.factories import LearnerFactory, become
from tests.strict_templates import no_missing_template_names  # noqa: F401 - used by every test
from tests.visitor import Visitor

# The same examples on every run, and no verdict that depends on how busy the machine is.
# `pytest --hypothesis-profile=thorough` searches further, from a new seed each time.
settings.register_profile(
    "quick",
    max_examples=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=1000, derandomize=False
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only tests that need no database")


def pytest_collection_modifyitems(config, items):
    """Leave out tests of the other database. They cannot skip, as CI forbids it and runs both."""

    def is_wanted(item):
        if config.getoption("quick"):
            return not (touches_the_database(item) or starts_a_server(item))
        if connection.vendor == "sqlite":
            return not item.get_closest_marker("postgresql_only")
        # The browser's tests are about the page, and have run on SQLite.
        has_run = item.get_closest_marker("sqlite_only") or "browser" in item.fixturenames
        return touches_the_database(item) and not has_run

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def pytest_collection_finish():
    """Searching for garbage, mostly among modules that stay, took a twelfth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


def touches_the_database(item):
    markers = {marker.name for marker in item.iter_markers()}
    return bool(
        markers & {"django_db", "postgresql_only", "sqlite_only"}
        or {"db", "transactional_db", "live_server"} & set(item.fixturenames)
    )


def starts_a_server(item):
    """Such a server keeps a SQLite file of its own, unless the test is `postgresql_only`."""
    return hasattr(item.module, "Site")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything that the tests need, so a skip there would hide a fault."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def seeded_rounds_and_deals(monkeypatch):
    """Every test meets the same questions and cards on every run."""
    monkeypatch.setattr(rounds, "new_seed", count(1).__next__)
    monkeypatch.setattr(puzzle_views, "new_seed", count(1).__next__)
    monkeypatch.setattr(dealing, "rng", Random(1))


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    rates.counts.reset()


@pytest.fixture
def learner(client, db):
    """The guest behind the client."""
    learner = LearnerFactory()
    become(client, learner)
    return learner


@pytest.fixture
def visitor(client, db):
    return Visitor(client)
