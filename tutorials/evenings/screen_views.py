"""The two pages for a television. Like the guests' pages, they open by the evening's link."""

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from pedro_site.hosting.addresses import phones_can_connect, shareable_url
from pedro_site.ui.questions import Question
from pedro_site.ui.request import SiteRequest

from .board import board_tables
from .guest_list import guest_list
from .lookup import is_host, polled, render_live, shared_evening
from .models import Evening
from .room import SHOW, slides_of


@require_safe
@polled
def board(request: SiteRequest, key: str) -> HttpResponse:
    evening = shared_evening(request, key)
    tables = board_tables(evening)
    context = _big_screen(request, evening) | {"tables": tables}
    state = evening.name, evening.rules_code, [table.state for table in tables]
    return render_live(request, "evenings/board.html", context, state)


@require_safe
@polled
def room(request: SiteRequest, key: str, number: int = 1) -> HttpResponse:
    evening = shared_evening(request, key)
    slides, answer = slides_of(evening), request.GET.get("answer", "")
    if not 1 <= number <= len(slides):
        raise Http404
    slide = slides[number - 1](answer)

    def address(number: int, **query: str) -> str:
        is_there = 1 <= number <= len(slides)
        return reverse("evenings:room", args=[key, number], query=query) if is_there else ""

    is_open = bool(slide.prompt and not slide.answer)
    guests = guest_list(evening) if is_host(request, evening) else None
    context = _big_screen(request, evening) | {
        "slide": slide,
        "shown": Question("", slide.table, slide.choices)
        if slide.table and is_open
        else slide.table,
        "is_open": is_open,
        "number": number,
        "count": len(slides),
        "back_url": address(number if slide.answer else number - 1),
        "next_url": address(number, answer=SHOW) if is_open else address(number + 1),
        "list": guests,
    }
    state = guests and (guests.passed, len(guests.guests))
    return render_live(request, "evenings/room.html", context, state)


def _big_screen(request: SiteRequest, evening: Evening) -> dict[str, object]:
    return {
        "evening": evening,
        "invitation": shareable_url(request, evening.invitation),
        "phones_can_connect": phones_can_connect(request),
        "exit_url": evening.get_absolute_url() if is_host(request, evening) else evening.invitation,
    }
