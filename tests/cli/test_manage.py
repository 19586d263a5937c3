import socket
import subprocess
import sys

from .processes import CHECKOUT, Site, environment, is_listening, run_pedro, wait_until


def test_behind_https_the_deployment_check_is_clean(tmp_path):
    check = ["manage", "check", "--deploy", "--fail-level=WARNING"]
    finished = run_pedro(*check, data=tmp_path, PEDRO_URL="https://pedro.example.org")

    assert (finished.returncode, finished.stderr) == (0, "")
    assert "no issues" in finished.stdout


def test_runserver_migrates_and_serves_uncollected_files_with_debug_on(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "manage.py", "runserver", str(port)]

    with Site(data=tmp_path, command=command, PYTHONUNBUFFERED="1") as site:
        wait_until(lambda: is_listening(site.port))

        assert site.fetch("/healthz").status == 200
        assert site.fetch("/static/django_htmx/django-htmx.js").status == 200
        assert "DEBUG = True" in site.fetch("/no/such/page/at/all").text


def test_manage_py_test_runs_pytest(tmp_path):
    command = [sys.executable, "manage.py", "test", "--version"]
    said = subprocess.check_output(command, cwd=CHECKOUT, env=environment(tmp_path), text=True)

    assert said.startswith("pytest ")
