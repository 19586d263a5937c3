"""What a real server leaves on the disk, and what it does when it cannot write there."""

import os
import resource
import shutil
import signal
import sqlite3
import stat
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from pedro_site.hosting.database import SERVING_SECONDS

from .processes import CHECKOUT, PEDRO, Site, environment, run_pedro
from .remote_visitor import DRILL, RemoteVisitor

pytestmark = pytest.mark.sqlite_only
NAME = "Zebedee Quill"


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def files_with(text, folder):
    return [file for file in folder.glob("pedro.sqlite3*") if text.encode() in file.read_bytes()]


def test_a_stopped_site_is_one_whole_private_file_and_deleted_means_gone(data):
    data.chmod(0o755)
    (data / "pedro.sqlite3").chmod(0o644)
    with Site("--workers", 2, data=data) as site:
        member, password = RemoteVisitor(site), "five of hearts"
        twice = {"new_password": password, "new_password_again": password}
        member.open("/account/sign-up/").send("main form", username=NAME, **twice)
        assert {stat.S_IMODE(file.stat().st_mode) for file in data.glob("*.sqlite3*")} == {0o600}
        assert files_with(NAME, data)
        member.open("/account/delete/").send("main form", password=password)
        assert files_with(NAME, data) == []

        RemoteVisitor(site).answer_a_drill()
        os.killpg(site.process.pid, signal.SIGINT)
        assert site.last_words() == ""

    assert [file.name for file in data.glob("*.sqlite3*")] == ["pedro.sqlite3"]
    assert query(data / "pedro.sqlite3", "SELECT count(*) FROM progress_attempt") == [(1,)]


def test_an_upgrade_copies_the_database_first_and_only_then(tmp_path):
    released = CHECKOUT / "tests/releases/0.1/pedro.sqlite3"
    shutil.copy(released, tmp_path)
    shutil.copy(released, tmp_path / "released")
    said = [run_pedro("manage", "migrate", data=tmp_path).stderr for _ in range(2)]

    [copy] = tmp_path.glob("before-upgrade-*.sqlite3")
    assert (str(copy) in said[0], said[1]) == (True, "")
    for table in "django_migrations", "progress_attempt":
        rows = f"SELECT * FROM {table}"
        assert query(copy, rows) == query(tmp_path / "released", rows)


def test_a_dump_is_private_even_if_the_shell_made_its_file(data, tmp_path):
    with (tmp_path / "rows.json").open("w") as dump:
        command = [*PEDRO, "manage", "dumpdata"]
        subprocess.run(command, cwd=CHECKOUT, env=environment(data), stdout=dump, check=True)

    assert stat.S_IMODE((tmp_path / "rows.json").stat().st_mode) == 0o600


def test_while_the_database_is_locked_reading_goes_on_and_no_save_is_lost(data):
    with Site("--workers", 1, data=data) as site, ThreadPoolExecutor(10) as pool:
        reader, *savers = (RemoteVisitor(site) for _ in range(11))
        reader.answer_a_drill()
        for saver in savers:
            saver.open(DRILL)
        with closing(sqlite3.connect(data / "pedro.sqlite3", isolation_level=None)) as other:
            other.execute("UPDATE progress_learner SET active_at = '2025-03-01 19:00'")
            other.execute("BEGIN EXCLUSIVE")
            saves = pool.map(RemoteVisitor.try_to_answer, savers)
            assert reader.count_answers() == 1  # Although their renewal is due.
            assert list(saves) == [503] * 10

        assert "cannot save just now" in savers[0].text()
        savers[0].send_again()
        assert savers[0].count_answers() == 1
        site.process.terminate()
        log = site.last_words().splitlines()

    assert len(log) == 10
    assert all(line.endswith("pedro.sqlite3: database is locked") for line in log)


def test_a_save_waits_on_while_other_writers_are_getting_through(data):
    with Site("--workers", 1, data=data) as site, ThreadPoolExecutor() as pool:
        learner = RemoteVisitor(site)
        learner.open(DRILL)
        with closing(sqlite3.connect(data / "pedro.sqlite3", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            save = pool.submit(learner.try_to_answer)
            for turn in range(8):
                time.sleep(SERVING_SECONDS / 6)
                other.execute(f"PRAGMA user_version = {turn + 1}")
                other.executescript("BEGIN IMMEDIATE")  # It commits first.

        assert save.result() == 200


def test_a_disk_that_takes_no_writes_is_named_and_loses_nothing(data):
    with Site("--workers", 1, data=data) as site:
        learner = RemoteVisitor(site)
        learner.answer_a_drill()
        children = Path(f"/proc/{site.process.pid}/task/{site.process.pid}/children")
        workers = [int(pid) for pid in children.read_text().split()]

        def limit_files_to(size):
            for worker in workers:
                resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        limit_files_to(0)
        assert learner.count_answers() == 1
        learner.open(DRILL)
        assert learner.try_to_answer() == 503
        limit_files_to(resource.RLIM_INFINITY)
        learner.send_again()
        assert learner.count_answers() == 2
        site.process.terminate()

        [line] = site.last_words().splitlines()
        assert line.endswith("pedro.sqlite3: disk I/O error")
