import sqlite3
import stat
from contextlib import closing

from .processes import complaint, run_pedro


def open_database(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def notes(path):
    with open_database(path) as database:
        return [note for (note,) in database.execute("SELECT note FROM notes")]


def test_a_live_backup_holds_what_was_committed_and_waits_for_no_writer(data, tmp_path):
    with open_database(data / "pedro.sqlite3") as writer:
        writer.execute("CREATE TABLE notes AS SELECT 'only in the write-ahead log' AS note")
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("INSERT INTO notes VALUES ('half done')")
        finished = run_pedro("backup", tmp_path / "copy", data=data)

    assert (finished.returncode, finished.stderr) == (0, "")
    assert notes(tmp_path / "copy") == ["only in the write-ahead log"]
    assert stat.S_IMODE((tmp_path / "copy").stat().st_mode) == 0o600


def test_a_backup_never_replaces_a_file(data, tmp_path):
    (tmp_path / "copy").write_text("Last week's")

    assert "already exists" in complaint(run_pedro("backup", tmp_path / "copy", data=data))
    assert (tmp_path / "copy").read_text() == "Last week's"


def test_a_missing_folder_is_named(data, tmp_path):
    line = complaint(run_pedro("backup", tmp_path / "no" / "copy", data=data))

    assert line.startswith(f"pedro: Cannot write {tmp_path}/no/copy: ")


def test_the_wrong_data_folder_gives_no_empty_backup(tmp_path):
    line = complaint(run_pedro("backup", tmp_path / "copy", data=tmp_path / "mistyped"))

    assert "There is no database" in line
    assert not (tmp_path / "copy").exists()


def test_postgresql_is_left_to_its_own_tool(data, tmp_path):
    finished = run_pedro("backup", tmp_path / "copy", data=data, DATABASE_URL="postgres:///club")

    assert "pg_dump" in complaint(finished)
