"""A sampled deal played to its end, with every seat following `habits`."""

from collections.abc import Sequence
from typing import NamedTuple

from pedro_site.engine import Rules, Seat, View
from pedro_site.engine.seats import SEATS

from .compact import CompactRules, bits, highest
from .habits import follow, lead, trim


class TrickStart(NamedTuple):
    """What is public at the start of a trick."""

    leader: int
    unplayed: int  # The trumps not yet seen.
    shown_out: tuple[bool, ...] = (False,) * 4  # For each seat: known to have no trump.
    taken: tuple[int, int] = (0, 0)


def play_out(
    rules: CompactRules, start: TrickStart, holdings: Sequence[int], opening: Sequence[int] = ()
) -> tuple[int, int]:
    """The points that each side ends with.

    The first trick begins with `opening`: a card for each seat from the leader, or 0 if it is out.
    """
    seat, unplayed = start.leader, start.unplayed
    held = [holding & rules.playable for holding in holdings]
    shown_out, taken = list(start.shown_out), list(start.taken)
    trumps, points, suit, allowed = rules.trumps, rules.points, rules.suit, rules.allowed
    beaters = rules.beaters
    to_win = (sum(held) | sum(opening)) & rules.scoring
    fixed = len(opening)
    while to_win:
        while not (fixed or held[seat]):
            shown_out[seat] = True
            seat = (seat + 1) & 3
        holding = held[seat]
        if fixed:
            led = opening[0]
        else:
            opponents_have_trumps = not (shown_out[seat ^ 1] and shown_out[seat ^ 3])
            led = lead(rules, holding, unplayed & ~holding, opponents_have_trumps)
        held[seat] = holding & ~led
        unplayed &= ~led
        best, winner, pot = led, seat, points[led]
        followers, options = suit[led], allowed[led]
        bars_trumps = not options & trumps
        for place in (1, 2, 3):
            seat = (seat + 1) & 3
            holding = held[seat]
            card = holding & options if holding & followers else holding
            if place < fixed:
                card = opening[place]
            elif not card & trumps:
                card &= -card
            elif card & (card - 1):
                out = unplayed & ~holding
                threats = 0 if place == 3 or shown_out[(seat + 1) & 3] else out
                card = follow(rules, card, best, winner ^ seat == 2, pot, out, threats, bars_trumps)
            held[seat] = holding & ~card
            if card & trumps:
                unplayed &= ~card
                pot += points[card]
            elif options == trumps:
                shown_out[seat] = True
            if card & beaters[best]:
                best, winner = card, seat
        taken[winner & 1] += pot
        to_win &= unplayed
        north_south, east_west = held[0] | held[2], held[1] | held[3]
        # Point cards above everything that the other side holds cannot be lost.
        if to_win & -to_win > min(north_south, east_west):
            taken[east_west > north_south] += sum(map(points.__getitem__, bits(to_win)))
            break
        seat, fixed = winner, 0
    return taken[0], taken[1]


def play_from_deal(
    view: View,
    rules: CompactRules,
    bidder: Seat,
    dealt: Sequence[int],
    kept: Sequence[int],
    stock: Sequence[int],
) -> tuple[int, int]:
    """Play out from the naming of trump. If there is a draw, each seat keeps its `kept` cards."""
    holdings = first_held = dealt
    if robber := view.rules.robber(view.dealer, bidder):
        order = [SEATS.index(seat) for seat in view.dealer.left.clockwise if seat is not robber]
        if view.keep_choice:
            # The stock is random, so the order of drawing is not important. With the chooser last,
            # the others draw the same cards whatever is kept, and the choices compare closely.
            order.sort(key=lambda place: SEATS[place] is view.seat)
        holdings = draw(view.rules, rules, dealt, kept, stock, [*order, SEATS.index(robber)])
        all_dealt = sum(dealt)
        first_held = [old | new & ~all_dealt for old, new in zip(dealt, holdings, strict=True)]
    leader = SEATS.index(view.rules.first_leader(view.dealer, bidder))
    start = TrickStart(leader, rules.trumps, taken=holders_points(rules, first_held))
    return play_out(rules, start, holdings)


def draw(
    rules: Rules,
    compact: CompactRules,
    dealt: Sequence[int],
    kept: Sequence[int],
    stock: Sequence[int],
    order: Sequence[int],
) -> list[int]:
    """The holdings after a draw and any burying. `order` ends with the robber."""
    held, size, top = list(kept), rules.trick_count, 0
    *others, robber = order
    for seat in others:
        short = max(0, size - held[seat].bit_count())
        held[seat] |= sum(stock[top : top + short])
        top += short
    held[robber] |= sum(stock[top:])
    if rules.robs_discards:
        held[robber] |= sum(dealt) - sum(kept)
    for seat in order:
        while held[seat].bit_count() < size:
            held[seat] |= highest(dealt[seat] & ~held[seat])
        if held[seat].bit_count() > size:
            held[seat] = trim(compact, held[seat], size)
    return held


def holders_points(
    rules: CompactRules, holdings: Sequence[int], known_holder: Seat | None = None
) -> tuple[int, int]:
    """What each side scores for a Low that goes to its first holder."""
    if known_holder:
        holdings = [rules.trumps if seat is known_holder else 0 for seat in SEATS]
    taken = [0, 0]
    for card, points in rules.holders_points.items():
        for seat, holding in enumerate(holdings):
            if card & holding:
                taken[seat & 1] += points
    return taken[0], taken[1]
