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


def pytest_collection_modifyitems(config, items):
    """Leave out tests of the other database. They cannot skip, as CI forbids it and runs both."""
    fits = fits_sqlite if connection.vendor == "sqlite" else needs_postgresql
    config.hook.pytest_deselected(items=[item for item in items if not fits(item)])
    items[:] = filter(fits, items)


def fits_sqlite(item):
    return not item.get_closest_marker("postgresql_only")


def needs_postgresql(item):
    """Whatever touches the database, but for the browser's tests, which are about the page."""
    if item.get_closest_marker("postgresql_only"):
        return True
    fixtures = set(item.fixturenames)
    starts_a_site = hasattr(item.module, "Site")
    has_rows = item.get_closest_marker("django_db") or fixtures & {"db", "transactional_db"}
    is_spared = item.get_closest_marker("sqlite_only") or "browser" in fixtures
    return bool(has_rows or starts_a_site) and not is_spared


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
def visitor(client, db):
    return Visitor(client)
