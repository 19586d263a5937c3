import json
import os
import re
import signal
import socket
import stat

import pytest

from pedro_site.cli import main
from pedro_site.hosting.addresses import home_network_address
from pedro_site.hosting.server import usual_workers

from .processes import Site, complaint, is_listening, run_pedro


def test_the_first_start_needs_no_settings(first_start):
    folder, welcome = first_start

    assert re.match(r"Pedro is ready at http://127\.0\.0\.1:\d+/\n", welcome)
    assert "--host 0.0.0.0" in welcome
    assert str(folder) in welcome
    assert (folder / "pedro.sqlite3").exists()
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_it_serves_hashed_compressed_files_with_debug_off_whatever_the_environment_says(data):
    hashed = json.loads((data / "static/staticfiles.json").read_text())["paths"]
    script = next(name for name in hashed.values() if "htmx" in name)

    with Site(data=data, PEDRO_DEBUG="1") as site:
        assert site.fetch("/healthz").text == "ok\n"
        assert "DEBUG" not in site.fetch("/no/such/page/at/all").text
        reply = site.fetch(f"/static/{script}", Accept_Encoding="br")

    assert reply.headers["Content-Encoding"] == "br"
    assert "immutable" in reply.headers["Cache-Control"]


def test_listening_everywhere_prints_an_address_for_phones(data):
    with Site("--host", "0.0.0.0", data=data) as site:
        address = home_network_address()
        expected = f"open http://{address}:{site.port}/" if address else "not on a network"

        assert expected in site.welcome
        assert site.fetch("/healthz", Host=f"192.168.1.20:{site.port}").status == 200


@pytest.mark.parametrize(
    ("send", "signal_number", "status"),
    [
        pytest.param(os.killpg, signal.SIGINT, 0, id="Ctrl-C"),
        pytest.param(os.kill, signal.SIGTERM, 0, id="service stopped"),
        pytest.param(os.kill, signal.SIGHUP, 0, id="terminal closed"),
        pytest.param(os.kill, signal.SIGKILL, -signal.SIGKILL, id="killed"),
    ],
)
def test_stopping_is_quiet_and_leaves_no_worker_behind(data, send, signal_number, status):
    with Site("--workers", 2, data=data) as site:
        assert site.fetch("/healthz").status == 200
        send(site.process.pid, signal_number)

        assert site.last_words() == ""
        assert site.process.returncode == status
        assert not is_listening(site.port)


def test_a_busy_port_gets_one_line_before_anything_is_written(tmp_path):
    # Shareable, as another Pedro's would be.
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        line = complaint(run_pedro("--port", port, data=tmp_path / "data"))

    assert line == f"pedro: Port {port} is already in use. Choose another with --port."
    assert not (tmp_path / "data").exists()


def test_a_data_folder_that_cannot_be_made_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    line = complaint(run_pedro("--port", 0, data=tmp_path / "file" / "data"))

    assert line.startswith(f"pedro: Cannot use the data folder {tmp_path}/file/data: ")
    assert "PEDRO_DATA_DIR" in line


def test_a_damaged_database_gets_one_line_and_is_left_alone(data):
    for log in data.glob("pedro.sqlite3-*"):
        log.unlink()
    (data / "pedro.sqlite3").write_text("Not a database. " * 100)
    line = complaint(run_pedro("--port", 0, data=data))

    assert line.endswith("pedro.sqlite3: file is not a database")
    assert (data / "pedro.sqlite3").read_text() == "Not a database. " * 100


def test_a_postgresql_that_does_not_answer_gets_one_line_without_the_password(data):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://pedro:hunter2@127.0.0.1:{closed.getsockname()[1]}/club"
        line = complaint(run_pedro("--port", 0, data=data, DATABASE_URL=url))

    assert line.startswith("pedro: Cannot use the PostgreSQL database club: ")
    assert "hunter2" not in line


@pytest.mark.parametrize("words", ["serve --port http", "--workers 0", "--host home"])
def test_a_bad_option_is_named(words, capsys):
    with pytest.raises(SystemExit):
        main(words.split())

    assert f"error: argument {words.split()[-2]}: invalid" in capsys.readouterr().err


def test_a_port_that_cannot_exist_gets_one_line(capsys):
    assert main(["--port", "65536"]) == 1
    assert capsys.readouterr().err == "pedro: A port is a number from 0 to 65535, not 65536.\n"


@pytest.mark.parametrize(
    ("cores", "gigabytes", "workers"), [(1, 8, 1), (2, 8, 2), (32, 64, 4), (4, 0.5, 1)]
)
def test_the_default_workers_follow_the_cores_within_memory(monkeypatch, cores, gigabytes, workers):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(cores), raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    sizes = {"SC_PAGE_SIZE": 1000, "SC_PHYS_PAGES": int(gigabytes * 1e6)}
    monkeypatch.setattr(os, "sysconf", sizes.get)

    assert usual_workers() == workers
