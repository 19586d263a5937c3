"""Each worker runs a few readers, a few writers and one request for the coach at a time.

The rest wait in their own lane and cost nothing meanwhile. So a queue for the coach holds up no
lesson, and a locked database holds up no page that only reads.
"""

from threading import Condition, Semaphore
from time import monotonic

from django.db import InternalError, OperationalError, connection
from django.http import HttpRequest, HttpResponse

from pedro_site.hosting.middleware import Handler
from pedro_site.hosting.server import THREADS

from .unsaved import cannot_save, fail_if_one_failed_since


class Lane:
    def __init__(self, width: int) -> None:
        self.places = Semaphore(width)
        self.requests: set[HttpRequest] = set()  # Running or waiting.

    @property
    def is_full(self) -> bool:
        """Whoever waits holds a thread, and the other lanes need some."""
        return len(self.requests) >= THREADS * 3 // 4


READERS, WRITERS, COACH = Lane(4), Lane(4), Lane(1)
COACH_GIVES_WAY_SECONDS = 0.2
_someone_left = Condition()


def enter(request: HttpRequest, lane: Lane) -> None:
    _leave(request)
    lane.requests.add(request)
    if lane.places.acquire(blocking=False):
        return
    if getattr(connection, "pool", None):
        connection.close()  # Back to the pool, for those who are running.
    arrived = monotonic()
    lane.places.acquire()
    if request.method == "POST":
        fail_if_one_failed_since(arrived)


def enter_coachs_lane(request: HttpRequest) -> None:
    """The coach takes half of the core while it thinks, so it lets quick pages finish first."""
    enter(request, COACH)
    with _someone_left:
        _someone_left.wait_for(
            lambda: not (READERS.requests or WRITERS.requests), COACH_GIVES_WAY_SECONDS
        )


def _leave(request: HttpRequest) -> None:
    for lane in READERS, WRITERS, COACH:
        if request in lane.requests:
            lane.requests.remove(request)
            lane.places.release()
            with _someone_left:
                _someone_left.notify()


class LaneMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            return self.get_response(request)
        finally:
            _leave(request)

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        """By now the CSRF check has read the form, so a slow phone keeps nobody waiting."""
        try:
            enter(request, WRITERS if request.method == "POST" else READERS)
        except OperationalError as error:
            return cannot_save(request, error)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        # A PostgreSQL that has become read-only raises the second.
        is_outage = isinstance(error, OperationalError | InternalError)
        return cannot_save(request, error) if is_outage else None
