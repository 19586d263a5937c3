"""The cards as they were dealt, before anyone has acted."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from random import Random

from .cards import PACK, Card, Cards, first_repeat, in_pack_order, shuffled, without
from .errors import Fault, IllegalError
from .rules import Rules
from .seats import SEATS, ZERO, PerSeat, Seat, Tally


@dataclass(frozen=True, slots=True)
class Deal:
    rules: Rules
    dealer: Seat
    holdings: PerSeat[Cards]
    stock: Cards  # Top card first.
    totals: Tally = ZERO

    def __post_init__(self) -> None:
        for seat, holding in self.holdings.items():
            check_holding(self.rules, seat, holding)
        dealt = tuple(chain(*self.holdings.values, self.stock))
        if repeated := first_repeat(dealt):
            raise IllegalError(Fault.CARD_REPEATED, card=repeated)
        if missing := without(PACK, dealt):
            raise IllegalError(Fault.STOCK_NOT_WHOLE, count=self.rules.stock_size, cards=missing)

    @classmethod
    def of(
        cls,
        rules: Rules,
        dealer: Seat,
        holdings: Mapping[Seat, Iterable[Card]],
        stock: Iterable[Card] | None = None,
        totals: Tally = ZERO,
    ) -> Deal:
        """A deal of chosen cards. With no `stock`, the rest of the pack lies there in order."""
        held = PerSeat.build(lambda seat: in_pack_order(holdings.get(seat, ())))
        rest = without(PACK, chain(*held.values)) if stock is None else tuple(stock)
        # Where nobody draws, the order of the stock means nothing, and records leave it out.
        return cls(rules, dealer, held, rest if rules.has_draw else in_pack_order(rest), totals)

    @classmethod
    def shuffle(cls, rules: Rules, dealer: Seat, rng: Random, totals: Tally = ZERO) -> Deal:
        pack, size = shuffled(PACK, rng), rules.cards_dealt
        holdings = {seat: pack[n * size : (n + 1) * size] for n, seat in enumerate(SEATS)}
        return cls.of(rules, dealer, holdings, pack[len(SEATS) * size :], totals)


def check_holding(rules: Rules, seat: Seat, holding: Cards) -> None:
    if len(holding) != rules.cards_dealt:
        raise IllegalError(Fault.MISDEAL, seat=seat, held=len(holding), count=rules.cards_dealt)
