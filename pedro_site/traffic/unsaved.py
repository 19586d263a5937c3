"""What someone sent that could not be saved, kept in the page so that they can send it again."""

from dataclasses import dataclass
from http import HTTPStatus
from time import monotonic
from urllib.parse import parse_qsl, urlencode

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.log import log_response

from pedro_site.hosting.database import explain_fault

RETRY_SECONDS = 30

_latest_failure = (float("-inf"), "")


@dataclass(frozen=True)
class Entry:
    path: str
    form: str | None  # URL-encoded. None for a page that was only asked for.

    @classmethod
    def of(cls, request: HttpRequest) -> "Entry":
        kept = {
            name: values
            for name, values in request.POST.lists()
            if name != "csrfmiddlewaretoken" and "password" not in name
        }
        form = urlencode(kept, doseq=True) if request.method == "POST" else None
        return cls(request.get_full_path(), form)

    @property
    def fields(self) -> list[tuple[str, str]]:
        return parse_qsl(self.form or "", keep_blank_values=True)


class SkippedWriteError(OperationalError):
    pass


def fail_if_one_failed_since(moment: float) -> None:
    """Or each write in a queue would wait out its own timeout, one after another."""
    failed_at, cause = _latest_failure
    if failed_at > moment:
        raise SkippedWriteError(cause)


def cannot_save(request: HttpRequest, error: Exception) -> HttpResponse:
    """The reply when the database is locked, full or gone."""
    global _latest_failure
    if request.method == "POST" and not isinstance(error, SkippedWriteError):
        _latest_failure = (monotonic(), str(error))
    context, status = {"entry": Entry.of(request)}, HTTPStatus.SERVICE_UNAVAILABLE
    response = render(request, "traffic/cannot_save.html", context, status=status)
    response["Retry-After"] = RETRY_SECONDS
    log_response("%s", explain_fault(error), response=response, request=request)
    return response
