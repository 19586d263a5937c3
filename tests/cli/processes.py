"""The `pedro` command in processes of its own, as a host runs it."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from functools import cached_property
from http.client import HTTPConnection
from pathlib import Path
from threading import Timer

CHECKOUT = Path(__file__).parent.parent.parent
PEDRO = [sys.executable, "-m", "pedro_site"]
PATIENCE = 120


def environment(data_folder, **variables):
    """Never the suite's DATABASE_URL, which names a real database and not its test copy."""
    inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    return inherited | {"PEDRO_DATA_DIR": str(data_folder), **variables}


def run_pedro(*words, data, **variables):
    return subprocess.run(
        [*PEDRO, *map(str, words)],
        cwd=CHECKOUT,
        env=environment(data, **variables),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


def complaint(finished):
    """The one line that a failed command printed."""
    assert (finished.returncode, finished.stdout) == (1, "")
    [line] = finished.stderr.splitlines()
    return line


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "Gave up waiting"
        time.sleep(0.05)


def fetch(port, path, body=None, **headers):
    """Always over loopback, whatever the Host header says. The reply has `text` too."""
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, named)
        reply = connection.getresponse()
        reply.text = reply.read().decode(errors="replace")
        return reply
    finally:
        connection.close()


def heed_signals():
    """A background job ignores Ctrl-C, and nohup a hang-up. A server would inherit both."""
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


class Site:
    """A server that is starting. Leaving the `with` block kills it and its workers."""

    def __init__(self, *options, data, command=(*PEDRO, "--port", "0"), cwd=CHECKOUT, **variables):
        self.process = subprocess.Popen(
            [*command, *map(str, options)],
            cwd=cwd,
            env=environment(data, **variables),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            preexec_fn=heed_signals,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._kill()
        self.process.wait()
        self.process.stdout.close()

    def _kill(self):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)

    @cached_property
    def welcome(self):
        """Waits until the server says that it is ready."""
        said = ""
        giving_up = Timer(PATIENCE, self._kill)  # A runserver that cannot start waits for an edit.
        giving_up.start()
        try:
            while "Ctrl-C" not in said and "CONTROL-C" not in said:
                line = self.process.stdout.readline()
                assert line, f"The server stopped. It said:\n{said}"
                said += line
        finally:
            giving_up.cancel()
        return said

    @property
    def port(self):
        return int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.welcome)[1])

    def fetch(self, path, body=None, **headers):
        return fetch(self.port, path, body, **headers)

    def last_words(self):
        """Returns once the server and all its workers have gone, as they share one output."""
        return self.process.communicate(timeout=PATIENCE)[0]
