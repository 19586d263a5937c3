"""Arranges a `Table` for its template: the cards' size, the seats' words and what is spoken."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rules, Seat, Side, Tally
from pedro_site.engine.cards import Cards
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.names import (
    card_name,
    player_name,
    say,
    seat_name,
    sentences,
    side_label,
    spoken_name,
    suit_label,
)
from pedro_site.wording.tricks import who_won

from .cards import Control, Look, Mark, draw_card, suit_in_text
from .questions import Question
from .table import Meter, Row, SoFar, Table

DrawCard = Callable[[Card], SafeString]

# On the narrowest phone, with cards that are 44 px wide.
MOST_ACROSS = 7
# How much of each card shows in a fan. table.css overlaps them by the rest.
FAN_SHOWS = 0.55
LONGEST_SHORT_FAN = 4
# What a wide table has room for on one line. stage.css has the same number.
MOST_ACROSS_WIDE = 9
MOST_TIERS = 6


@dataclass(frozen=True, slots=True)
class Spot:
    """A seat, with what it holds and what it has played."""

    seat: Seat
    is_ours: bool
    label: str
    notes: tuple[str, ...]
    led: bool
    is_out: bool
    card: str
    says: str
    arrives: int  # Its place in the order of arrival, from 1. With 0 it lies still.
    holds: str  # Spoken.
    face_up: str
    face_down: int
    is_small: bool


def lay_out(table: Table, rules: Rules, question: Question | None) -> dict[str, object]:
    draw = partial(_draw, table, rules, question)
    arriving = [card for card in table.trick.cards if card in table.arriving] if table.trick else []
    spots = [_spot(table, seat, arriving, draw) for seat in _seats(table)]
    is_open = any(spot.face_up for spot in spots)
    tiers = ceil(sum(map(_tiers, table.rows))) + bool(table.pad) + table.plays_north
    across = [_across(row) for row in table.rows] + [6 if is_open else 5 if spots else 3]
    classes = {
        f"tiers-{min(MOST_TIERS, tiers + 2 * bool(spots))}": True,
        f"across-{min(MOST_ACROSS, max(across))}": True,
        f"arrivals-{len(arriving)}": arriving,
        "seated": spots,
        "in-play": table.trick,
        "open-hands": is_open,
        "plays-north": table.plays_north,
        "long": any(map(_is_long, table.rows)),
        "slow": table.slow,
        "after-gathering": table.gathered_by,
    }
    return {
        "table": table,
        "classes": " ".join(name for name, applies in classes.items() if applies),
        "trump_shape": table.trump and suit_in_text(table.trump),
        "trump_name": table.trump and suit_label(table.trump),
        "meter": table.meter and _meter(table.meter),
        "spots": spots,
        "rows": [(row, [_drawn(line, draw) for line in _lines(row)]) for row in table.rows],
        "so_far": table.so_far and _so_far(table, table.so_far),
        "spoken": _spoken(table, question is not None),
    }


def _draw(table: Table, rules: Rules, question: Question | None, card: Card) -> SafeString:
    mark = question.mark(card) if question else table.marks.get(card)
    trick = table.trick
    if not mark and table.so_far and trick and card in trick.cards and card == trick.winning_card:
        mark = Mark(Look.GOOD, _("winning"))
    shows_worth = table.shows_worth and card not in table.counted
    worth = rules.trumps(table.trump).points(card) if table.trump and shows_worth else 0
    return draw_card(card, mark, question.control(card) if question else Control.NONE, worth)


def _seats(table: Table) -> tuple[Seat, ...]:
    """In the order of play, which is also the order that a screen reader should give."""
    if table.trick:
        return table.trick.chairs
    if table.says or table.piles:
        return (table.dealer.left if table.dealer else YOU).clockwise
    return ()


def _spot(table: Table, seat: Seat, arriving: list[Card], draw: DrawCard) -> Spot:
    card = dict(table.trick.plays).get(seat) if table.trick else None
    pile = table.piles.get(seat)
    return Spot(
        seat=seat,
        is_ours=seat.side is US,
        label=table.labels.get(seat, player_name(seat)),
        notes=tuple(_seat_notes(table, seat)),
        led=_has_led(table, seat),
        is_out=bool(table.trick and seat in table.trick.out),
        card=draw(card) if card else "",
        says=table.says.get(seat, ""),
        arrives=arriving.index(card) + 1 if card in arriving else 0,
        holds=_("%(seat)s holds") % {"seat": seat_name(seat)},
        face_up=_drawn(pile.cards, draw) if pile else "",
        face_down=pile.size - len(pile.cards) if pile else 0,
        is_small=not (table.plays_north and seat is Seat.NORTH),
    )


def _meter(meter: Meter) -> dict[str, object]:
    side, taken, gained = meter.side, meter.taken[meter.side], meter.gained[meter.side]
    return {
        "is_ours": side is US,
        "side": side_label(side),
        "taken": taken,
        "goal": meter.goal,
        "gained": gained,
        "pips": [
            "on" if each < taken - gained else "on new" if each < taken else ""
            for each in range(meter.goal)
        ],
        "other_side": side_label(side.other),
        "other_taken": meter.taken[side.other],
        "other_gained": meter.gained[side.other],
    }


def _so_far(table: Table, so_far: SoFar) -> dict[str, object]:
    last = so_far.tricks[-1][0] if so_far.tricks else None
    is_gone = last and last != table.trick
    return {
        "tricks": [(_named(trick.cards), _gains(points)) for trick, points in so_far.tricks],
        "unseen": _named(so_far.unseen),
        "last": (_named(last.cards), who_won(last)) if last and is_gone else None,
    }


def _named(cards: Cards) -> str:
    return " ".join(map(card_name, cards))


def _drawn(cards: Iterable[Card], draw: DrawCard) -> SafeString:
    return mark_safe("".join(map(draw, cards)))


def _lines(row: Row) -> list[Cards]:
    """Of even length, so that nine cards lie as five and four."""
    if row.fan or not row.cards:
        return [row.cards]
    columns = ceil(len(row.cards) / ceil(len(row.cards) / MOST_ACROSS))
    return [row.cards[first : first + columns] for first in range(0, len(row.cards), columns)]


def _is_short(row: Row) -> bool:
    """Two short rows share a line."""
    return len(row.cards) <= (LONGEST_SHORT_FAN if row.fan else 2)


def _is_long(row: Row) -> bool:
    """Two lines on a phone, and one on a wide screen."""
    return not row.fan and MOST_ACROSS < len(row.cards) <= MOST_ACROSS_WIDE


def _across(row: Row) -> int:
    if _is_short(row):
        return 5
    return ceil(1 + FAN_SHOWS * (len(row.cards) - 1)) if row.fan else len(_lines(row)[0])


def _tiers(row: Row) -> float:
    return 0.5 if _is_short(row) else len(_lines(row))


def _seat_notes(table: Table, seat: Seat) -> Iterator[str]:
    """Below the name. A seat with a label of the page's own is not said to be anyone's partner."""
    if seat is not YOU and seat not in table.labels:
        yield _("partner") if seat.side is US else _("opponent")
    if seat is table.dealer:
        yield _("dealer")
    if table.contract and seat is table.contract.bidder:
        yield _("bid %(bid)d") % {"bid": table.contract.bid}
    if _has_led(table, seat) and seat not in table.labels:
        yield _("led")


def _has_led(table: Table, seat: Seat) -> bool:
    return bool(table.trick and table.trick.cards and seat is table.trick.leader)


def _gains(points: Tally) -> str:
    return ", ".join(f"{side_label(side)} +{points[side]}" for side in Side if points[side])


def _spoken(table: Table, is_question: bool) -> str:
    """The cards that arrive, or at a question all that lie there, and what the seats say."""
    won = [trick for trick, _points in table.so_far.tricks] if table.so_far else []
    tricks = [*won, table.trick] if table.trick and table.trick not in won else won
    news = {*table.arriving, *(table.trick.cards if table.trick and is_question else ())}
    said = []
    for trick in tricks:
        said += [_played(seat, card) for seat, card in trick.plays if card in news]
        if trick in won and trick.cards[-1] in news:
            said.append(who_won(trick))
    said += [f"{player_name(seat)}: {words}." for seat, words in table.says.items() if words != "?"]
    return sentences(*said, table.highlight.text if table.highlight else "")


def _played(seat: Seat, card: Card) -> str:
    message = _("You played: %(card)s.") if seat is YOU else _("%(seat)s played: %(card)s.")
    return say(message, seat=seat, card=spoken_name(card))
