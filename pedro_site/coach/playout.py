"""A sampled deal played to its end by a sound player's rules of thumb.

The same habits, `lead` and `follow`, settle the coach's near-equal choices. They know only the
player's own cards and those already played: `out` is the trumps that are in neither.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pedro_site.engine import Rules, Seat
from pedro_site.engine.seats import SEATS

from .compact import CompactRules, above, bits, highest, lowest

Won = tuple[int, int]
"""The point cards that North-South score, and those that East-West do."""

LONG_TRUMPS = 4


class TrickStart(NamedTuple):
    """What is public at the start of a trick."""

    leader: int
    unplayed: int  # The trumps not yet seen.
    shown_out: tuple[bool, ...] = (False,) * 4  # For each seat: known to have no trump.
    won: Won = (0, 0)


class Turns(NamedTuple):
    """Who leads first, and who draws in what order. The robber is last."""

    leader: int
    draw: tuple[int, ...]

    @classmethod
    def of(cls, rules: Rules, dealer: Seat, bidder: Seat) -> "Turns":
        robber = rules.robber(dealer, bidder)
        order = sorted(dealer.left.clockwise, key=lambda seat: seat is robber) if robber else []
        return cls(SEATS.index(rules.first_leader(dealer, bidder)), tuple(map(SEATS.index, order)))


def play_out(
    rules: CompactRules, start: TrickStart, holdings: Sequence[int], opening: Sequence[int] = ()
) -> Won:
    """The first trick begins with `opening`: a card for each seat in turn, or 0 if it is out."""
    seat, unplayed = start.leader, start.unplayed
    held = [holding & rules.playable for holding in holdings]
    shown_out, won = list(start.shown_out), list(start.won)
    trumps, scoring, worth = rules.trumps, rules.scoring, rules.worth
    suit, allowed, beaters = rules.suit, rules.allowed, rules.beaters
    to_win = (sum(held) | sum(opening)) & scoring
    fixed = len(opening)
    while to_win:
        if fixed:
            led = opening[0]
        else:
            while not (holding := held[seat]):
                shown_out[seat] = True
                seat = (seat + 1) & 3
            opponents_have_trumps = not (shown_out[seat ^ 1] and shown_out[seat ^ 3])
            led = lead(rules, holding, unplayed & ~holding, opponents_have_trumps)
        held[seat] &= ~led
        unplayed &= ~led
        best, winner, pot = led, seat, led & scoring
        followers, options = suit[led], allowed[led]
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
                is_ours, has_help = winner ^ seat == 2, place == 1 and not shown_out[seat ^ 2]
                card = follow(rules, card, led, best, is_ours, worth[pot], out, threats, has_help)
            held[seat] = holding & ~card
            if card & trumps:
                unplayed &= ~card
                pot |= card & scoring
            elif options == trumps:
                shown_out[seat] = True
            if card & beaters[best]:
                best, winner = card, seat
        won[winner & 1] |= pot
        to_win &= unplayed
        north_south, east_west = held[0] | held[2], held[1] | held[3]
        # Point cards above everything that the other side holds cannot be lost.
        if (weakest := to_win & -to_win) > north_south or weakest > east_west:
            won[east_west > north_south] |= to_win
            break
        seat, fixed = winner, 0
    return won[0], won[1]


def play_from_deal(
    rules: Rules,
    compact: CompactRules,
    turns: Turns,
    dealt: Sequence[int],
    kept: Sequence[int],
    stock: Sequence[int],
) -> Won:
    """Play out from the naming of trump. If there is a draw, each seat keeps its `kept` cards."""
    holdings = first_held = dealt
    if turns.draw:
        holdings = draw(rules, compact, dealt, kept, stock, turns.draw)
        undealt = ~sum(dealt)
        first_held = [old | new & undealt for old, new in zip(dealt, holdings, strict=True)]
    start = TrickStart(turns.leader, compact.trumps, won=won_by_holding(compact, first_held))
    return play_out(compact, start, holdings)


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


def won_by_holding(
    rules: CompactRules, holdings: Sequence[int], known_holder: Seat | None = None
) -> Won:
    """A Low that scores for its first holder, on the side that has it."""
    low = rules.dealt_low
    if known_holder:
        return (0, low) if SEATS.index(known_holder) & 1 else (low, 0)
    return low & (holdings[0] | holdings[2]), low & (holdings[1] | holdings[3])


def lead(rules: CompactRules, holding: int, out: int, opponents_have_trumps: bool) -> int:
    trumps = holding & rules.trumps
    plain = holding ^ trumps
    if trumps:
        if not opponents_have_trumps:
            return highest(trumps)
        if out & rules.scoring:
            if trumps > out:
                return highest(trumps)
            if plain and trumps.bit_count() >= LONG_TRUMPS and (spare := trumps & ~rules.scoring):
                return highest(spare)
    if not plain:
        return cheapest(rules, holding)
    shortest = plain
    for suit in rules.plain_suits:
        if (cards := plain & suit) and cards.bit_count() < shortest.bit_count():
            shortest = cards
    return shortest & -shortest


def follow(
    rules: CompactRules,
    legal: int,
    led: int,
    best: int,
    is_ours: bool,
    pot: int,
    out: int,
    threats: int,
    partner_is_to_come: bool,
) -> int:
    """`best` is winning `pot` points. `threats` are the trumps that a later opponent may hold."""
    trumps = legal & rules.trumps
    pedros = trumps & rules.pedros
    # The top trumps will come home whenever they are played.
    at_risk = trumps & rules.scoring & ~above(out)
    if is_ours and best > threats:
        return lowest(pedros) or richest(rules, at_risk) or cheapest(rules, legal)
    winners = trumps & rules.beaters[best]
    sure = winners & above(threats)
    is_trump_lead = led & rules.trumps
    # A Pedro that is about to be forced out takes its chance now.
    if pedros and (trumps ^ pedros).bit_count() <= 1:
        if is_ours and best > pedros and (threats & above(best)).bit_count() == 1:
            return lowest(pedros)
        if partner_is_to_come and is_trump_lead and not sure and out > best:
            return lowest(pedros)
    if not winners:
        return cheapest(rules, legal)
    if home := sure & pedros or sure & at_risk:
        return lowest(home)
    if winners & pedros and not rules.allowed[led] & rules.trumps:
        return lowest(winners & pedros)
    if pot >= rules.pedro_points:
        return lowest(sure) or highest(winners)
    spare = winners & ~rules.scoring
    if pot and not is_ours and (fighter := lowest(sure) or highest(spare)):
        return fighter
    if is_trump_lead and (to_come := threats & rules.pedros):
        if to_come > best and (cinch := spare & above(to_come)):
            return lowest(cinch)
        if spare and not is_ours:
            return lowest(spare)
    return cheapest(rules, legal)


def richest(rules: CompactRules, cards: int) -> int:
    return max(bits(cards), key=rules.points.__getitem__) if cards & (cards - 1) else cards


def cheapest(rules: CompactRules, cards: int) -> int:
    cards = cards & ~rules.scoring or cards & ~rules.pedros or cards
    return cards & -cards


def trim(rules: CompactRules, cards: int, size: int) -> int:
    """The best `size` of these cards: the point cards, then the most powerful."""
    kept = cards & (rules.scoring | rules.dealt_low)
    for _ in range(size - kept.bit_count()):
        kept |= highest(cards ^ kept)
    return kept
