"""The reply when the database is locked, full or gone."""

from http import HTTPStatus
from time import monotonic

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.log import log_response

from pedro_site.hosting.database import explain_fault

from .entries import Entry

RETRY_SECONDS = 30

_latest_failure = (float("-inf"), "")


class SkippedWriteError(OperationalError):
    pass


def fail_if_one_failed_since(moment: float) -> None:
    """Or each write in a queue would wait out its own timeout, one after another."""
    failed_at, cause = _latest_failure
    if failed_at > moment:
        raise SkippedWriteError(cause)


def cannot_save(request: HttpRequest, error: Exception) -> HttpResponse:
    global _latest_failure
    if request.method == "POST" and not isinstance(error, SkippedWriteError):
        _latest_failure = (monotonic(), str(error))
    status = HTTPStatus.SERVICE_UNAVAILABLE
    response = render(
        request, "traffic/cannot_save.html", {"entry": Entry.of(request)}, None, status
    )
    response["Retry-After"] = RETRY_SECONDS
    log_response("%s", explain_fault(error), response=response, request=request)
    return response
