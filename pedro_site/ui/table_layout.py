"""Arranges a `Table` for its template, and works out how large the cards can be."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from pedro_site.engine import Card, Seat
from pedro_site.engine.view import Pile
from pedro_site.viewpoint import YOU
from pedro_site.wording.names import player_name, seat_name, suit_label

from .cards import suit_in_text
from .table import Row, Table

DrawCard = Callable[[Card], SafeString]

# On the narrowest phone, with cards that are 44 px wide.
MOST_ACROSS = 7
# How much of each card shows in a fan. table.css overlaps them by the rest.
FAN_SHOWS = 0.55
LONGEST_SHORT_FAN = 4
# What a wide table has room for on one line. table.css has the same number.
MOST_ACROSS_WIDE = 9


@dataclass(frozen=True, slots=True)
class Spot:
    """A seat's place in the middle of the table."""

    seat: Seat
    label: str
    is_dealer: bool
    led: bool
    card: str
    says: str
    arrives: int  # Its place in the order of arrival, from 1. With 0 it lies still.


@dataclass(frozen=True, slots=True)
class Spread:
    """A row or a pile, drawn."""

    classes: str
    label: str
    cards: str
    face_down: int


def lay_out(table: Table, draw: DrawCard) -> dict[str, object]:
    # A trick above a holding lies in a line, to leave room. Otherwise it keeps its compass.
    in_line = bool(table.trick and table.rows and not (table.piles or table.says))
    spots = [_spot(table, seat, draw) for seat in _seats(table, in_line)]
    seat_tiers = 0 if not spots else 1 if in_line else 2
    is_open = any(pile.cards for pile in table.piles.values())
    across = [_across(row) for row in table.rows] + [6 if table.piles else 4 if spots else 3]
    return {
        "table": table,
        "trump_shape": table.trump and suit_in_text(table.trump),
        "trump_name": table.trump and suit_label(table.trump),
        "in_line": in_line,
        "spots": spots,
        "piles": [_pile(seat, pile, draw) for seat, pile in table.piles.items() if pile.size],
        "rows": [_row(row, draw) for row in table.rows],
        "tiers": min(
            6, seat_tiers + is_open + bool(table.pad) + ceil(sum(map(_tiers, table.rows)))
        ),
        "across": min(MOST_ACROSS, max(across)),
    }


def _seats(table: Table, in_line: bool) -> tuple[Seat, ...]:
    """In the order of play, which is also the order that a screen reader should give."""
    if table.trick:
        seats = table.trick.leader.clockwise
        return seats[: len(table.trick.cards)] if in_line else seats
    if table.says or table.piles:
        return (table.dealer.left if table.dealer else YOU).clockwise
    return ()


def _spot(table: Table, seat: Seat, draw: DrawCard) -> Spot:
    card = dict(table.trick.plays).get(seat) if table.trick else None
    led = bool(card and table.trick and seat is table.trick.leader)
    label = player_name(seat)
    if led:
        label = _("You led") if seat is YOU else _("%(seat)s led") % {"seat": label}
    label = table.labels.get(seat, label)
    arrives = table.arriving.index(card) + 1 if card in table.arriving else 0
    says = table.says.get(seat, "")
    return Spot(seat, label, seat is table.dealer, led, draw(card) if card else "", says, arrives)


def _pile(seat: Seat, pile: Pile, draw: DrawCard) -> Spread:
    label = _("%(seat)s holds") % {"seat": seat_name(seat)}
    return Spread(f"at-{seat}", label, _drawn(pile.cards, draw), pile.size - len(pile.cards))


def _row(row: Row, draw: DrawCard) -> Spread:
    classes = "fan" if row.fan else f"columns-{_columns(row)}"
    if not row.fan and MOST_ACROSS < len(row.cards) <= MOST_ACROSS_WIDE:
        classes += " long"
    return Spread(classes, row.label, _drawn(row.cards, draw), row.face_down)


def _drawn(cards: Iterable[Card], draw: DrawCard) -> SafeString:
    return mark_safe("".join(map(draw, cards)))


def _columns(row: Row) -> int:
    """Lines of even length, so that nine cards lie as five and four."""
    count = max(1, len(row.cards) + bool(row.face_down))
    return ceil(count / ceil(count / MOST_ACROSS))


def _is_short(row: Row) -> bool:
    """Two short rows share a line."""
    return len(row.cards) <= (LONGEST_SHORT_FAN if row.fan else 2)


def _across(row: Row) -> int:
    if _is_short(row):
        return 6
    return ceil(1 + FAN_SHOWS * (len(row.cards) - 1)) if row.fan else _columns(row)


def _tiers(row: Row) -> float:
    if _is_short(row):
        return 0.5
    return 1 if row.fan else ceil(len(row.cards) / _columns(row))
