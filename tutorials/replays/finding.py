"""From an address to the replay that it names: a worked hand, an example or a record."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus

from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.engine import Hand, RecordError, read_record, write_record
from pedro_site.ui.middleware import rules_in_url
from pedro_site.ui.problems import Problem
from pedro_site.wording.faults import quoted

from .examples import example_hand
from .packing import unpack
from .script import Script
from .worked import WORKED_HANDS, write_example


@dataclass(frozen=True, slots=True)
class Replay:
    hand: Hand
    record: str
    title: str
    url: str  # Its other addresses begin with this one.
    write: Callable[[Script], None] | None = None
    file_name: str = "hand"


Finder = Callable[[str], Replay]


def worked(slug: str) -> Replay:
    if slug not in WORKED_HANDS:
        raise _missing(_('There is no worked hand called "%(name)s".') % {"name": quoted(slug)})
    found = WORKED_HANDS[slug]
    return Replay(found.hand, found.record, str(found.title), found.url, found.write, slug)


def example(code: str) -> Replay:
    rules = rules_in_url(code)
    url = reverse("replay:example", args=[rules.code])
    hand = example_hand(rules)
    return Replay(hand, write_record(hand), _("A whole hand"), url, write_example)


def brought(packed: str) -> Replay:
    with suppress(RecordError):
        record = unpack(packed) or ""
        url = reverse("replay:brought", args=[packed])
        return Replay(read_record(record, stored=True), record, _("Your record"), url)
    raise _missing(_("This link should carry a whole hand, but it was cut short or altered."))


def _missing(message: str) -> Problem:
    way_on = (_("See the hands"), reverse("replay:index"))
    title = _("There is no hand here")
    return Problem(message, title=title, status=HTTPStatus.NOT_FOUND, way_on=way_on)
