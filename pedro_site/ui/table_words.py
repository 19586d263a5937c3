"""What is written at each seat, and what a screen reader hears in place of seeing cards arrive."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Seat, Side, Tally
from pedro_site.engine.tricks import Trick
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.names import player_name, say, sentences, side_label, spoken_name

from .table import Table


def seat_notes(table: Table, seat: Seat) -> Iterator[str]:
    """Below the name. A seat with a label of the page's own is not said to be anyone's partner."""
    if seat is not YOU and seat not in table.labels:
        yield _("partner") if seat.side is US else _("opponent")
    if seat is table.dealer:
        yield _("dealer")
    if table.contract and seat is table.contract.bidder:
        yield _("bid %(bid)d") % {"bid": table.contract.bid}
    if has_led(table, seat) and seat not in table.labels:
        yield _("led")


def has_led(table: Table, seat: Seat) -> bool:
    return bool(table.trick and table.trick.cards and seat is table.trick.leader)


def gains(points: Tally) -> str:
    return ", ".join(f"{side_label(side)} +{points[side]}" for side in Side if points[side])


def who_won(trick: Trick) -> str:
    if trick.winner is YOU:
        return _("You won the trick.")
    return say(_("%(seat)s won the trick."), seat=trick.winner)


def spoken(table: Table, is_question: bool) -> str:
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
