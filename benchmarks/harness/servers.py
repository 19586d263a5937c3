"""Throw-away sites: a data folder, a database, and `pedro serve` processes on them."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pedro_site.cli.site import set_up_site

CHECKOUT = Path(__file__).resolve().parents[2]
DATABASES = ("sqlite", "postgresql")


@contextmanager
def scratch_site(database: str = "sqlite") -> Iterator[None]:
    """Points this process, and the servers that it starts, at data that is removed afterward.

    Modules that use models can be imported only inside this.
    """
    for name in list(os.environ):
        if name.startswith("PEDRO_") or name == "DATABASE_URL":
            del os.environ[name]
    # Servers have process groups of their own, and would outlive a benchmark that died at once.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        os.environ["PEDRO_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        if database == "postgresql":
            os.environ["DATABASE_URL"] = stack.enter_context(_postgresql())
        set_up_site()
        yield


@contextmanager
def _postgresql() -> Iterator[str]:
    """Debian's pg_virtualenv keeps a server for as long as its command runs."""
    hold = 'echo "postgres://$PGUSER:$PGPASSWORD@127.0.0.1:$PGPORT/$PGDATABASE"; exec cat'
    command = ["pg_virtualenv", "-t", "-c", "--locale=C.UTF-8", "-o", "fsync=on", "sh", "-c", hold]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdout
        try:
            yield next(line.strip() for line in process.stdout if line.startswith("postgres://"))
        finally:
            process.communicate()


class Server:
    """One `pedro serve` and its workers. A restart keeps the port."""

    def __init__(self, *options: str, module: str = "pedro_site") -> None:
        self._command = [sys.executable, "-m", module, "serve", *options]
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.port = 0

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
        if any(error):
            print(self.complaints(), file=sys.stderr)
        self._log.close()

    def start(self) -> None:
        self._process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            cwd=CHECKOUT,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            process_group=0,
        )
        assert self._process.stdout
        ready = re.search(r"127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        if not ready:
            raise SystemExit(f"The server did not start. {self.complaints()}")
        self.port = int(ready[1])

    def kill(self) -> None:
        """SIGKILL, to the server and its workers at once."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.communicate()  # Returns when the workers have closed the pipe too.

    def complaints(self) -> str:
        """All that it has written to standard error."""
        self._log.seek(0)
        return self._log.read()

    def peak_megabytes(self) -> float:
        """The most that any worker has had resident, with the pages that it shares."""
        statuses = "".join((worker / "status").read_text() for worker in self._workers())
        return max(map(int, re.findall(r"VmHWM:\s*(\d+) kB", statuses))) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        """What the workers have used so far, in their own code and in the kernel."""
        stats = ((worker / "stat").read_text().rpartition(")")[2] for worker in self._workers())
        ticks = sum(int(each) for stat in stats for each in stat.split()[11:13])
        return ticks / os.sysconf("SC_CLK_TCK")

    def _workers(self) -> list[Path]:
        pid = self._process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text()
        return [Path("/proc", child) for child in children.split()]
