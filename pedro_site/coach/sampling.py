"""Dealing the unseen cards at random, in ways that fit what is known about each holding.

Nearly all that a seat learns is about trumps. So first choose how many each player has, then
which ones, and only then fill the holdings with plain cards.
"""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, combinations, islice, product
from math import comb, prod
from random import Random
from statistics import fmean

from pedro_site.engine.cards import shuffled

from .compact import bits, lowest

_OVERSAMPLING = 3  # How many deals are weighed for each one that is played out.


@dataclass(frozen=True)
class Hidden:
    """What is known about the unseen cards of one seat."""

    seat: int
    size: int
    plain: int  # The plain cards that it may hold.
    count_odds: Sequence[float]  # The likelihood of 0, 1, ... `size` trumps.
    card_odds: Mapping[int, float] = field(default_factory=dict)  # Of a trump, if it is not 1.


class Sampler:
    def __init__(
        self, hidden: Sequence[Hidden], known: Sequence[int], trumps: int, stray_odds: float
    ) -> None:
        """Add to the `known` holdings. `stray_odds` weighs each of `trumps` that nobody gets."""
        self._hidden = sorted(hidden, key=lambda each: each.plain.bit_count())
        self._known = known
        self._trumps = list(bits(trumps))
        self._plain = list(bits(hidden[0].plain | hidden[1].plain | hidden[2].plain))
        # A seat's mean odds go into the choice of counts, which leaves less to weigh afterward.
        self._mean_odds = [
            fmean([each.card_odds.get(card, 1) for card in self._trumps]) if trumps else 1
            for each in self._hidden
        ]
        self._card_odds = [
            {card: each.card_odds.get(card, 1) / mean for card in self._trumps}
            for each, mean in zip(self._hidden, self._mean_odds, strict=True)
        ]
        self._splits, weights = zip(*self._weighed_splits(stray_odds), strict=True)
        self._running_weights = list(accumulate(weights))

    def deals(self, count: int, rng: Random) -> list[list[int]]:
        """Each deal is the four holdings."""
        tries = (self._share_trumps(rng) for _ in range(count * _OVERSAMPLING))
        shares, weights = zip(*tries, strict=True)
        # Pick in proportion to weight, at even steps so that few are picked twice.
        running = list(accumulate(weights))
        start, step = rng.random(), running[-1] / count
        return [self._fill(shares[_place(running, (start + n) * step)], rng) for n in range(count)]

    def _weighed_splits(self, stray_odds: float) -> Iterator[tuple[tuple[int, ...], float]]:
        hidden = self._hidden
        groups = [group for size in (1, 2, 3) for group in combinations(range(3), size)]
        # A group of seats needs enough trumps to make up for the plain cards that it cannot have.
        fewest = [
            (group, need)
            for group in groups
            if (need := sum(hidden[n].size for n in group) - self._plain_for(group)) > 0
        ]
        counts = ([n for n, odds in enumerate(each.count_odds) if odds] for each in hidden)
        for split in product(*counts):
            strays = len(self._trumps) - sum(split)
            if strays < 0 or (strays and not stray_odds):
                continue
            if all(sum(split[n] for n in group) >= need for group, need in fewest):
                yield split, self._weigh_split(split) * stray_odds**strays

    def _plain_for(self, group: Sequence[int]) -> int:
        cards = 0
        for n in group:
            cards |= self._hidden[n].plain
        return cards.bit_count()

    def _weigh_split(self, split: Sequence[int]) -> float:
        weight, trumps_left = 1.0, len(self._trumps)
        served: list[tuple[int, int]] = []
        for each, mean_odds, count in zip(self._hidden, self._mean_odds, split, strict=True):
            wanted, on_offer = each.size - count, float(each.plain.bit_count())
            for plain, got in served:
                on_offer -= got * (plain & each.plain).bit_count() / plain.bit_count()
            ways = comb(trumps_left, count) * comb(max(wanted, round(on_offer)), wanted)
            weight *= ways * each.count_odds[count] * mean_odds**count
            trumps_left -= count
            if wanted:
                served.append((each.plain, wanted))
        return weight

    def _share_trumps(self, rng: Random) -> tuple[list[list[int]], float]:
        running = self._running_weights
        split = self._splits[_place(running, rng.random() * running[-1])]
        trumps = shuffled(self._trumps, rng)
        shares, weight, start = [], 1.0, 0
        for count, odds in zip(split, self._card_odds, strict=True):
            shares.append(cards := trumps[start : start + count])
            weight *= prod(map(odds.__getitem__, cards))
            start += count
        return shares, weight

    def _fill(self, shares: Sequence[list[int]], rng: Random) -> list[int]:
        held, pack = list(map(sum, shares)), shuffled(self._plain, rng)
        for n, each in enumerate(self._hidden):
            free = each.plain & ~sum(held)
            held[n] |= sum(islice(filter(free.__and__, pack), each.size - held[n].bit_count()))
            for _ in range(each.size - held[n].bit_count()):
                self._borrow(n, held, pack, {n})
        holdings = list(self._known)
        for each, cards_held in zip(self._hidden, held, strict=True):
            holdings[each.seat] |= cards_held
        return holdings

    def _borrow(self, n: int, held: list[int], pack: Sequence[int], asked: set[int]) -> bool:
        """Find one more plain card for a seat, if need be from a seat that can take another."""
        plain = self._hidden[n].plain
        if free := plain & ~sum(held):
            held[n] |= next(card for card in pack if card & free)
            return True
        for other in range(len(held)):
            card = lowest(held[other] & plain)
            if card and other not in asked and self._borrow(other, held, pack, asked | {other}):
                held[other] ^= card
                held[n] |= card
                return True
        return False


def _place(running_weights: Sequence[float], point: float) -> int:
    return bisect(running_weights, point, hi=len(running_weights) - 1)
