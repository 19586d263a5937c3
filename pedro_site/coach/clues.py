"""What the bids, the draw and the play suggest about the other three holdings.

What the rules prove has odds of zero. What only a sensible player would do is never ruled out.
"""

from collections.abc import Iterator
from math import comb, prod

from pedro_site.engine import PASS, Card, Seat
from pedro_site.engine.rules import Draw
from pedro_site.engine.seats import SEATS
from pedro_site.engine.tricks import Trick

from .compact import CompactRules, above, bits, highest, lowest
from .knowledge import Knowledge, may_play
from .sampling import Hidden, Sampler

_RARE, _UNUSUAL = 0.1, 0.35
_TRUMP_THROWN_AWAY = 0.01
# The odds that a seat was dealt the top trumps, from the ace down.
_BIDDERS_HONORS = (3.5, 1.8, 1.3)
_PASSERS_HONORS = (0.45, 0.75, 0.9)
# The odds that a seat was dealt 0, 1, 2... trumps. The last figure stands for any more.
_BIDDERS_LENGTH = (0.001, 0.004, 0.04, 0.25, 0.7, 1.0)
_PASSERS_LENGTH = (1.0, 1.0, 0.9, 0.75, 0.45, 0.2, 0.1)


def sampler_as_dealt(knowledge: Knowledge, rules: CompactRules) -> Sampler:
    """For a seat about to discard: the holdings as they were before the draw."""
    view, unseen = knowledge.view, rules.mask(knowledge.unseen)
    size = view.rules.cards_dealt
    hidden = []
    for seat in knowledge.seat.clockwise[1:]:
        if seat in view.still_to_draw:
            odds = [_length_odds(knowledge, seat, count) for count in range(size + 1)]
        else:
            kept = _kept(knowledge, seat)
            odds = [_RARE ** abs(kept - count) for count in range(size + 1)]
        honors = _honor_odds(knowledge, rules, seat)
        hidden.append(Hidden(SEATS.index(seat), size, unseen & ~rules.trumps, odds, honors))
    return Sampler(hidden, _own_holding(knowledge, rules), unseen & rules.trumps, stray_odds=1)


def sampler_as_held(knowledge: Knowledge, rules: CompactRules) -> Sampler:
    """For the robber's choice and for tricks: the holdings as they are now."""
    view, known = knowledge.view, _own_holding(knowledge, rules)
    trumps = rules.mask(knowledge.unseen) & rules.trumps
    hidden = []
    for seat in knowledge.seat.clockwise[1:]:
        place, player = SEATS.index(seat), view.players[seat]
        possible = rules.mask(knowledge.may_hold(seat))
        for _ in range(player.buried.size):
            trumps ^= lowest(trumps & ~rules.mask(knowledge.trumps.point_cards))
        robbed = list(bits(possible & rules.trumps & rules.mask(knowledge.robbable)))
        known[place] = sum(robbed[::-1][: min(player.holding.size, player.from_discards.size)])
        size = player.holding.size - known[place].bit_count()
        played = rules.mask(card for _, who, card in knowledge.plays if who is seat)
        counted = ((played | known[place]) & rules.trumps).bit_count() + player.buried.size
        most = size if possible & rules.trumps else 0
        odds = [_count_odds(knowledge, seat, counted + count) for count in range(most + 1)]
        cards = _card_odds(knowledge, rules, seat)
        hidden.append(Hidden(place, size, possible & ~rules.trumps, odds, cards))
    if view.rules.all_points_in_play:
        return Sampler(hidden, known, trumps, stray_odds=0)
    return Sampler(hidden, known, trumps, _TRUMP_THROWN_AWAY if view.rules.has_draw else 1)


def _own_holding(knowledge: Knowledge, rules: CompactRules) -> list[int]:
    return [rules.mask(knowledge.view.holding) if seat is knowledge.seat else 0 for seat in SEATS]


def _kept(knowledge: Knowledge, seat: Seat) -> int:
    player = knowledge.view.players[seat]
    return player.dealt.size - player.discarded.size


def _count_odds(knowledge: Knowledge, seat: Seat, count: int) -> float:
    """The likelihood that a seat began the tricks with this many trumps."""
    view, kept = knowledge.view, _kept(knowledge, seat)
    if not view.rules.has_draw:
        return _length_odds(knowledge, seat, count)
    drawn, size = view.players[seat].from_stock.size, view.rules.trick_count
    # The robber picks plain cards from a pool, so the more it holds, the less any one set says.
    pool = kept + drawn + view.stock.size
    if view.rules.draw is Draw.SEVEN:
        if seat is view.robber:
            pool += view.players[seat].discarded.size
            return 1 / comb(pool - count, size - count)
        return comb(count, kept) if count >= kept else _RARE ** (kept - count)
    if not kept <= count <= kept + drawn or size < kept + drawn != count:
        return 0
    if seat is view.robber and count < size <= pool:
        return comb(count, kept) / comb(pool - count, size - count)
    return comb(count, kept)


def _length_odds(knowledge: Knowledge, seat: Seat, count: int) -> float:
    odds = _by_bid(knowledge, seat, _BIDDERS_LENGTH, _PASSERS_LENGTH)
    return odds[min(count, len(odds) - 1)] if odds else 1


def _honor_odds(knowledge: Knowledge, rules: CompactRules, seat: Seat) -> dict[int, float]:
    odds = _by_bid(knowledge, seat, _BIDDERS_HONORS, _PASSERS_HONORS)
    return {
        rules.bit[card]: each for card, each in zip(knowledge.trumps.ladder, odds, strict=False)
    }


def _by_bid(
    knowledge: Knowledge, seat: Seat, bidders: tuple[float, ...], passers: tuple[float, ...]
) -> tuple[float, ...]:
    contract = knowledge.view.contract
    assert contract
    if seat is contract.bidder:
        return bidders
    calls = [who for who, bid in knowledge.view.auction.by_seat if bid != PASS]
    # A pass after partner's bid says little, and a lower bid was probably for another suit.
    return () if seat in calls or seat.partner in calls else passers


def _card_odds(knowledge: Knowledge, rules: CompactRules, seat: Seat) -> dict[int, float]:
    clues = list(_honor_odds(knowledge, rules, seat).items())
    unplayed = rules.trumps
    for trick, who, card in knowledge.plays:
        if who is seat:
            clues += _passed_over(knowledge, rules, trick, card, unplayed)
        unplayed &= ~rules.bit[card]
    # People have habits of their own, so no run of clues makes a card all but impossible.
    return {
        bit: max(_RARE**2, prod(odds for cards, odds in clues if cards & bit))
        for bit in bits(unplayed)
    }


def _passed_over(
    knowledge: Knowledge, rules: CompactRules, trick: Trick, card: Card, unplayed: int
) -> Iterator[tuple[int, float]]:
    """The trumps that a player would probably have preferred to this card, had they held them."""
    played, ace = rules.bit[card], highest(rules.trumps)
    if not trick.cards:
        if not played & rules.trumps:
            yield ace, _UNUSUAL
        return
    if not may_play(knowledge.view.rules, trick, rules.card[ace], card):
        return
    after, best = trick.add(card), rules.bit[trick.winning_card]
    is_partners = trick.winner.partner is trick.to_act
    if not played & rules.pedros:
        if is_partners and (after.is_whole or best > unplayed):
            yield rules.pedros, _RARE
        elif after.is_whole:
            yield rules.pedros & rules.beaters[best], _RARE
    if is_partners or after.winning_card == card:
        return
    if rules.mask(trick.cards) & rules.pedros:
        yield rules.beaters[best], _RARE
    if played & rules.pedros:
        yield ~rules.pedros, _RARE
    elif played & rules.scoring:
        yield ~rules.scoring, _UNUSUAL
    elif played & rules.trumps:
        yield ~rules.scoring & ~above(played), _UNUSUAL
