"""What django-axes asks of us: whose failure it was, and the page for too many."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from .models import fold_name


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Every spelling that opens an account counts against the same limit."""
    return fold_name((credentials or {}).get("username") or "")


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    context = {"minutes": seconds // 60, "can_reset": settings.MAIL_IS_CONFIGURED}
    response = render(
        request, "accounts/locked_out.html", context, status=HTTPStatus.TOO_MANY_REQUESTS
    )
    response["Retry-After"] = seconds
    return response
