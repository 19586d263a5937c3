"""Hand records: the plain-text format of worked, saved and pasted hands."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, cycle

from .actions import Action, Bid, Keep, NameTrump, Play
from .cards import Card, Cards, Suit, card_codes, first_repeat, parse_cards
from .deal import Deal, check_holding
from .errors import Fault, IllegalError, PedroError, RecordError
from .hand import Hand
from .notation import parse_bid, parse_keep, parse_plays, parse_totals
from .record_lines import KEEPS, Line, read_lines
from .rules import Rules
from .scoring import is_over_at
from .seats import SEATS, ZERO, Seat
from .view import Phase

_CARD_LABELS = (*SEATS, "Stock")
_HEADER_LABELS = ("Rules", "Dealer", "Totals", *_CARD_LABELS)


def read_record(source: str, *, stored: bool = False) -> Hand:
    """Read a whole or unfinished hand. Raises only `RecordError`.

    A hand that was `stored` opens even if its game should have ended before it.
    """
    header, moves = _split(read_lines(source)[0])
    hand = Hand.start(_read_deal(header))
    if not stored and is_over_at(hand.rules, hand.deal.totals):
        raise RecordError(Fault.GAME_IS_OVER, header["Totals"].number, target=hand.rules.target)
    played: dict[Card, int] = {}
    for line in moves:
        with _blame(line, hand):
            actions = _read_actions(line, hand, is_last=line is moves[-1])
        for action in actions:
            with _blame(line, hand):
                if isinstance(action, Play):
                    _check_not_gone(hand, action, played)
                    played |= dict.fromkeys((action.card, *action.buried), line.number)
                hand = hand.apply(action)
    return hand


def with_its_notes(source: str, hand: Hand) -> str:
    """The hand of this record as `write_record` has it, with its title and comments in place."""
    lines, last_notes = read_lines(source)
    notes: defaultdict[str, list[list[str]]] = defaultdict(list)
    for line in lines:
        notes[f"{line.seat} keeps" if line.seat else line.label].append(line.notes)
    written: list[str] = [f"# {note}" for note in notes[lines[0].label].pop(0)]
    for text in write_record(hand).splitlines():
        waiting = notes[text.partition(":")[0]]
        written += [*(f"# {note}" for note in (waiting.pop(0) if waiting else ())), text]
    # A line that says nothing, such as totals of 0, is not written.
    unplaced = chain.from_iterable(chain.from_iterable(notes.values()))
    return "\n".join([*written, *(f"# {note}" for note in (*unplaced, *last_notes))]) + "\n"


def write_record(hand: Hand) -> str:
    deal = hand.deal
    lines = [f"Rules: {deal.rules.code}", f"Dealer: {deal.dealer}"]
    if deal.totals != ZERO:
        lines.append(f"Totals: NS {deal.totals.ns} EW {deal.totals.ew}")
    lines += [f"{seat}: {card_codes(cards)}" for seat, cards in deal.holdings.items()]
    if deal.rules.has_draw:
        lines.append(f"Stock: {card_codes(deal.stock)}")
    if hand.auction.bids:
        lines.append("Bids: " + " ".join(map(str, hand.auction.bids)))
    if hand.trumps:
        lines.append(f"Trump: {hand.trumps.suit}")
    lines += [f"{seat} keeps: {act}" for seat, act in hand.history if isinstance(act, Keep)]
    plays = {action.card: str(action) for _, action in hand.history if isinstance(action, Play)}
    tricks = (trick for trick in (*hand.tricks, hand.trick) if trick and trick.cards)
    lines += ["Trick: " + " ".join(plays[card] for card in trick.cards) for trick in tricks]
    return "\n".join(lines) + "\n"


@contextmanager
def _blame(line: Line | None, hand: Hand | None = None) -> Iterator[None]:
    try:
        yield
    except PedroError as error:
        number = line.number if line else None
        raise RecordError(error.fault, number, hand, **error.details) from error


def _split(lines: list[Line]) -> tuple[dict[str, Line], list[Line]]:
    once: dict[str, Line] = {}
    moves: list[Line] = []
    for line in lines:
        if line.label not in ("Trick", KEEPS) and once.setdefault(line.label, line) is not line:
            first = once[line.label].number
            raise RecordError(Fault.LINE_REPEATED, line.number, label=line.label, first=first)
        if line.label not in _HEADER_LABELS:
            moves.append(line)
        elif moves:
            raise RecordError(Fault.LINE_TOO_LATE, line.number, label=line.label)
    return once, moves


def _read_deal(header: dict[str, Line]) -> Deal:
    def required(label: str) -> Line:
        if label not in header:
            raise RecordError(Fault.LINE_MISSING, label=label)
        return header[label]

    with _blame(line := required("Rules")):
        rules = Rules.parse(line.value)
    with _blame(line := required("Dealer")):
        dealer = Seat.parse(line.value)
    with _blame(totals_line := header.get("Totals")):
        totals = parse_totals(totals_line.value) if totals_line else ZERO
    for label in _CARD_LABELS if rules.has_draw else SEATS:
        required(label)

    cards: dict[str, Cards] = {}
    for line in header.values():  # In the file's order, so that a doubled card blames the later.
        if line.label in _CARD_LABELS:
            with _blame(line):
                cards[line.label] = parse_cards(line.value)
                if repeated := first_repeat(sum(cards.values(), ())):
                    first = next(header[label] for label in cards if repeated in cards[label])
                    fault = Fault.CARD_REPEATED if first is line else Fault.DEALT_TWICE
                    raise IllegalError(fault, card=repeated, first=first.number)
                if line.label in SEATS:
                    check_holding(rules, Seat(line.label), cards[line.label])
    with _blame(header.get("Stock")):
        holdings = {seat: cards[seat] for seat in SEATS}
        return Deal.of(rules, dealer, holdings, cards.get("Stock"), totals)


def _read_actions(line: Line, hand: Hand, is_last: bool) -> list[Action]:
    if line.label == "Trump":
        return [NameTrump(Suit.parse(line.value))]
    if line.label == KEEPS:
        if hand.phase is Phase.DRAW and line.seat is not hand.to_act:
            raise IllegalError(Fault.KEEP_EXPECTED, seat=hand.to_act)
        return [parse_keep(line.value)]

    actions: list[Action]
    if line.label == "Bids":
        actions = [*_read_bids(line.value, hand.deal.dealer)]
        size, fault = len(SEATS), Fault.NOT_FOUR_BIDS
    else:
        actions = [*parse_plays(line.value)]
        size, fault = sum(map(hand.can_play, SEATS)), Fault.WRONG_TRICK_SIZE
        if actions and hand.phase is not Phase.TRICKS:
            return actions  # The hand will say what it expected.
    # Only the last line may stop short.
    if len(actions) > size or (len(actions) < size and not is_last):
        raise IllegalError(fault, count=len(actions), size=size)
    return actions


def _read_bids(text: str, dealer: Seat) -> Iterator[Bid]:
    """A bid may come after its seat's name, which must then be the seat to speak."""
    calls = re.findall(r"(?i)(?:\b(south|west|north|east|[swne])\b[: ]+)?([^\s,;]+)", text)
    for (name, word), seat in zip(calls, cycle(dealer.left.clockwise)):
        if name and Seat.parse(name) is not seat:
            raise IllegalError(Fault.BID_EXPECTED, seat=seat)
        yield parse_bid(word)


def _check_not_gone(hand: Hand, play: Play, played: Mapping[Card, int]) -> None:
    """Says where a card went, since a line above shows that the seat was dealt it."""
    for card in (play.card, *play.buried):
        if card in played:
            raise IllegalError(Fault.PLAYED_EARLIER, card=card, first=played[card])
        seat = hand.trick and hand.to_act
        if seat and card in hand.deal.holdings[seat] and card not in hand.holdings[seat]:
            raise IllegalError(Fault.DISCARDED_EARLIER, card=card, seat=seat)
