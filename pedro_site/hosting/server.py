"""granian, set up to serve the site and to stop when a person would expect it to."""

import errno
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import MPServer

if sys.platform != "win32":
    import resource

Address = IPv4Address | IPv6Address

# Started as needed. Nearly all of them only wait, as `traffic.lanes` lets few run at once.
THREADS = 160
# By default there is a worker for each core, up to this many, within half the computer's memory.
MOST_WORKERS, WORKER_BYTES = 4, 150_000_000
# A thread that returns from the database waits this long for a busy one to give up the
# interpreter, on every query. Python's default is 5 ms.
SWITCH_SECONDS = 0.0005
STOP_SECONDS = 5


def usual_workers() -> int:
    if sys.platform == "win32":  # granian has only one there.
        return 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return max(1, min(cores, MOST_WORKERS, memory // 2 // WORKER_BYTES))


def free_port(host: Address, port: int) -> int:
    """The port, or any free one for 0. granian would silently share a busy one (SO_REUSEPORT)."""
    family = socket.AF_INET if host.version == 4 else socket.AF_INET6
    try:
        with socket.socket(family) as probe:
            # Elsewhere this only overlooks closed connections; on Windows it would take the port.
            if sys.platform != "win32":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((str(host), port))
            return int(probe.getsockname()[1])
    except OverflowError:
        raise ImproperlyConfigured(f"A port is a number from 0 to 65535, not {port}.") from None
    except OSError as error:
        problems: dict[int | None, str] = {
            errno.EADDRINUSE: f"Port {port} is already in use. Choose another with --port.",
            errno.EACCES: f"You are not allowed to use port {port}. Choose another with --port.",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this computer. Try --host 0.0.0.0.",
        }
        otherwise = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise ImproperlyConfigured(problems.get(error.errno, otherwise)) from error


def own_address(host: Address) -> Address:
    """Where this computer reaches a server that listens on `host`."""
    if host.is_unspecified:
        return ip_address("127.0.0.1" if host.version == 4 else "::1")
    return host


class WakefulEvent(threading.Event):
    """On Windows before Python 3.14, Ctrl-C is heard only between two waits."""

    def wait(self, timeout: float | None = None) -> bool:
        while timeout is None and not super().wait(0.25):
            pass
        return super().wait(timeout)


class Server(MPServer):
    """It overrides granian's internals, which is why pyproject.toml bounds that version."""

    def __init__(self, host: Address, port: int, workers: int, on_ready: Callable[[], None]):
        super().__init__(
            f"{__name__}:start_worker",
            factory=True,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            websockets=False,
            address=str(host),
            port=port,
            workers=workers,
            blocking_threads=THREADS,
            backpressure=1024,
            respawn_failed_workers=True,
            workers_kill_timeout=STOP_SECONDS,
            log_level=LogLevels.error,
            log_dictconfig={"handlers": {}, "loggers": {}},  # through Django's, to stderr
        )
        self.own_address = (str(own_address(host)), port)
        self.on_ready = on_ready
        self.main_loop_interrupt = WakefulEvent()

    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        if sys.platform != "win32":
            # granian restarts on a hang-up, so closing the terminal would leave the port taken.
            under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
            handler = signal.SIG_IGN if under_nohup else self.signal_handler_interrupt
            self.on_startup(lambda: signal.signal(signal.SIGHUP, handler))
        super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
        # Workers open the port themselves, a moment later.
        while not self.main_loop_interrupt.is_set():
            with suppress(OSError), socket.create_connection(self.own_address, timeout=1):
                break
            time.sleep(0.02)
        else:
            return
        with suppress(OSError):  # nobody is reading the output
            self.on_ready()


def start_worker() -> WSGIHandler:
    # Until granian sets its own, the handler inherited from the server would swallow a stop.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        # Ctrl-C reaches workers too. One that left before the server told it to would count as
        # a crash.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        # Every thread may have SQLite open and every phone a socket, and macOS allows 256 files.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, 4096), most))
    sys.setswitchinterval(SWITCH_SECONDS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    return get_wsgi_application()


def _exit_with_parent() -> None:
    """A worker that outlived a killed server would keep its port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
