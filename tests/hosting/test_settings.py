import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from pedro_site.hosting import database
from pedro_site.hosting.database import database_settings
from pedro_site.hosting.environment import read_public_url


@pytest.mark.sqlite_only
@pytest.mark.django_db
def test_sqlite_writers_queue_instead_of_failing():
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA busy_timeout").fetchone() == (20_000,)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
    assert connection.transaction_mode == "IMMEDIATE"


def test_database_url_selects_postgresql(tmp_path):
    chosen = database_settings(
        "postgresql://ana:p%40ss@db:5433/club?sslmode=require", tmp_path, False
    )

    assert chosen["ENGINE"] == "django.db.backends.postgresql"
    assert (chosen["USER"], chosen["PASSWORD"], chosen["NAME"]) == ("ana", "p@ss", "club")
    assert (chosen["HOST"], chosen["PORT"]) == ("db", 5433)
    assert chosen["OPTIONS"] == {"sslmode": "require", "connect_timeout": 5}


@pytest.mark.parametrize(
    "url",
    ["mysql://a:hunter2@db/club", "postgres://a:hunter2@db", "postgres://a:hunter2@db:x/club", "x"],
)
def test_a_bad_database_url_is_refused_without_repeating_the_password(url, tmp_path):
    with pytest.raises(ImproperlyConfigured, match="must look like postgres://") as caught:
        database_settings(url, tmp_path, False)

    assert "hunter2" not in str(caught.value)


def test_a_missing_driver_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(database, "find_spec", lambda name: None)

    with pytest.raises(ImproperlyConfigured, match=r"pip install .psycopg"):
        database_settings("postgres://db/club", tmp_path, False)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Pedro.Example.org/ ", "https://pedro.example.org"),
        ("https://pedro.example.org:443", "https://pedro.example.org"),
        ("https://pedro.example.org:80", "https://pedro.example.org:80"),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8000"),
        ("http://[fd00::1]:80", "http://[fd00::1]"),
    ],
)
def test_the_public_address_is_spelled_as_a_browser_spells_its_origin(typed, origin):
    assert read_public_url(typed).geturl() == origin


@pytest.mark.parametrize(
    "typed",
    ["example.org", "https://example.org/pedro", "ftp://example.org", "http://example.org:99999"],
)
def test_a_public_address_that_cannot_work_is_refused(typed):
    with pytest.raises(ImproperlyConfigured, match="PEDRO_URL must look like"):
        read_public_url(typed)
