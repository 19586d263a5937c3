"""A reply that the browser saves as a file."""

from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def as_download(
    content: Iterable[str], file_name: str, content_type: str = "text/plain; charset=utf-8"
) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=file_name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
