"""A learner's answers, on each way of hosting that docs/hosting.md describes."""

import os
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db import connection

from pedro_site.hosting.database import POOL_SIZE

from .processes import Site, run_pedro
from .remote_visitor import DRILL, RemoteVisitor


@pytest.fixture
def empty_postgresql(transactional_db):
    name = f"test_pedro_{uuid.uuid4().hex}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
        yield urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()
        cursor.execute(f"DROP DATABASE {name} WITH (FORCE)")


def assert_servers_are_interchangeable(first, second):
    learner = RemoteVisitor(first)
    learner.open(DRILL)
    learner.site = second
    learner.get_a_verdict()
    learner.site = first

    assert learner.count_answers() == 1


def test_a_phone_on_the_home_network_can_answer_with_no_settings(data):
    with Site("--host", "0.0.0.0", data=data) as site:
        phone = RemoteVisitor(site, f"http://192.168.1.20:{site.port}")
        phone.answer_a_drill()

        assert phone.count_answers() == 1


def test_behind_an_https_proxy_forms_work_and_nothing_travels_in_the_clear(data):
    public = "https://pedro.example.org"
    with Site(data=data, PEDRO_URL=public) as site:
        learner = RemoteVisitor(site, public, X_Forwarded_Proto="https")
        learner.answer_a_drill()

        assert learner.count_answers() == 1
        assert [name for name, cookie in learner.cookies.items() if not cookie["secure"]] == []
        assert site.fetch(DRILL, Host="pedro.example.org").headers["Location"] == public + DRILL
        assert site.fetch(DRILL, Host="other.example.org", X_Forwarded_Proto="https").status == 400
        assert site.fetch("/healthz").status == 200
        secure = site.fetch("/", Host="pedro.example.org", X_Forwarded_Proto="https")
        assert secure.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_progress_survives_a_kill_and_a_backup_alone_restores_it(data, tmp_path):
    with Site(data=data) as site:
        learner = RemoteVisitor(site)
        learner.answer_a_drill()
        assert run_pedro("backup", tmp_path / "backup", data=data).returncode == 0
        learner.answer_a_drill()

    restored = tmp_path / "restored"
    restored.mkdir()
    shutil.copy(tmp_path / "backup", restored / "pedro.sqlite3")

    shutil.copytree(data / "static", restored / "static")  # Only to start sooner.

    with Site(data=data) as restarted, Site(data=restored) as from_backup:
        learner.site = restarted
        assert learner.count_answers() == 2
        learner.site = from_backup
        assert learner.count_answers() == 1


@pytest.mark.sqlite_only
def test_servers_may_start_at_once_on_one_new_data_folder(tmp_path):
    with Site(data=tmp_path) as first, Site(data=tmp_path) as second:
        assert_servers_are_interchangeable(first, second)


@pytest.mark.postgresql_only
def test_servers_may_start_at_once_on_one_new_postgresql_sharing_only_a_key(
    tmp_path, empty_postgresql
):
    shared = {"DATABASE_URL": empty_postgresql, "PEDRO_SECRET_KEY": uuid.uuid4().hex * 2}
    with ExitStack() as running:
        sites = [running.enter_context(Site(data=tmp_path / name, **shared)) for name in "abc"]

        assert [site.fetch("/healthz").status for site in sites] == [200, 200, 200]
        assert_servers_are_interchangeable(*sites[:2])

    assert {path.name for path in tmp_path.glob("*/*")} <= {"static", "setup.lock"}


@pytest.mark.postgresql_only
def test_postgresql_gets_few_connections_and_a_locked_table_a_503(data, empty_postgresql):
    with (
        Site("--workers", 1, data=data, DATABASE_URL=empty_postgresql) as site,
        psycopg.connect(empty_postgresql) as other,
    ):
        savers = [RemoteVisitor(site) for _ in range(30)]
        for saver in savers:
            saver.open(DRILL)
        assert not other.execute("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'").fetchall()
        other.execute("LOCK progress_learner IN EXCLUSIVE MODE")
        with ThreadPoolExecutor(len(savers)) as pool:
            assert set(pool.map(RemoteVisitor.try_to_answer, savers)) == {503}
        other.rollback()

        ours = "SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()"
        assert other.execute(ours).fetchone()[0] <= POOL_SIZE
        savers[0].send_again()
        assert savers[0].count_answers() == 1
