"""The draw: discarding, refilling and robbing, between naming trump and the first lead."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, combinations

from .actions import Keep
from .cards import Cards, first_repeat, in_pack_order, without
from .deal import Deal
from .errors import Fault, IllegalError
from .rules import Rules
from .seats import PerSeat, Seat
from .trumps import Trumps


@dataclass(frozen=True, slots=True)
class Exchange:
    """What one player has given up and got so far."""

    discarded: Cards = ()
    from_stock: Cards = ()
    from_discards: Cards = ()


@dataclass(frozen=True, slots=True)
class KeepChoice:
    """What a player may keep: all of `required`, and any of `optional` that give a right size."""

    seat: Seat
    required: Cards
    optional: Cards
    sizes: range

    def actions(self) -> Iterator[Keep]:
        """Lazy, because a robber who may exchange with the discards has millions of choices."""
        for size in self.sizes:
            for picked in combinations(self.optional, size - len(self.required)):
                yield Keep(self.required + picked)

    def check(self, keep: Keep) -> None:
        if repeated := first_repeat(keep.cards):
            raise IllegalError(Fault.CARD_REPEATED, card=repeated)
        if foreign := without(keep.cards, self.required + self.optional):
            raise IllegalError(Fault.CANNOT_KEEP, seat=self.seat, card=foreign[0])
        if missing := without(self.required, keep.cards):
            raise IllegalError(Fault.MUST_KEEP_TRUMPS, seat=self.seat, cards=missing)
        if len(keep.cards) not in self.sizes:
            raise IllegalError(
                Fault.WRONG_NUMBER_KEPT, seat=self.seat, held=len(keep.cards), count=self.sizes[-1]
            )


@dataclass(frozen=True, slots=True)
class DrawState:
    """Where every card is during the draw, and where it was when the draw ended."""

    rules: Rules
    trumps: Trumps
    robber: Seat | None
    waiting: tuple[Seat, ...]  # Who has still to draw, in turn.
    holdings: PerSeat[Cards]
    stock: Cards
    exchanges: PerSeat[Exchange]

    @classmethod
    def begin(cls, deal: Deal, trumps: Trumps, bidder: Seat) -> DrawState:
        """Run the draw as far as the first choice."""
        robber = deal.rules.robber(deal.dealer, bidder)
        others = tuple(seat for seat in deal.dealer.left.clockwise if seat is not robber)
        waiting = (*others, robber) if robber else ()
        untouched = PerSeat.build(lambda _: Exchange())
        state = cls(deal.rules, trumps, robber, waiting, deal.holdings, deal.stock, untouched)
        if deal.rules.keeps_only_trumps:
            for seat in waiting:
                state = state._discard(seat, kept=trumps.among(deal.holdings[seat]))
            for seat in others:
                state = state._refill(seat)
        return state

    @property
    def discards(self) -> Cards:
        """The face-down pile, in an order that does not tell who put what there."""
        exchanges = self.exchanges.values
        thrown = chain.from_iterable(exchange.discarded for exchange in exchanges)
        retaken = chain.from_iterable(exchange.from_discards for exchange in exchanges)
        return in_pack_order(without(thrown, retaken))

    @property
    def choice(self) -> KeepChoice:
        seat, size = self.waiting[0], self.rules.trick_count
        holding = self.holdings[seat]
        if seat is not self.robber:
            return KeepChoice(seat, (), holding, range(size + 1))
        if self.rules.robs_discards:
            pool = in_pack_order(holding + self.stock + self.discards)
            return KeepChoice(seat, (), pool, range(size, size + 1))
        pool = holding + self.stock
        if len(pool) < size:
            pool += self.exchanges[seat].discarded
        required = self.trumps.among(pool)
        optional = in_pack_order(without(pool, required)) if len(required) < size else ()
        size = max(size, len(required))
        return KeepChoice(seat, required, optional, range(size, size + 1))

    def apply(self, keep: Keep) -> DrawState:
        self.choice.check(keep)
        seat = self.waiting[0]
        state = self._discard(seat, keep.cards)
        if seat is not self.robber:
            return state._refill(seat)
        gained = without(keep.cards, self.holdings[seat])
        from_discards = without(gained, self.stock)
        return state._take(seat, without(gained, from_discards), from_discards)

    def _discard(self, seat: Seat, kept: Cards) -> DrawState:
        thrown = without(self.holdings[seat], kept)
        return replace(
            self,
            holdings=self.holdings.replace(seat, without(self.holdings[seat], thrown)),
            exchanges=self.exchanges.replace(
                seat, Exchange(self.exchanges[seat].discarded + thrown)
            ),
        )

    def _refill(self, seat: Seat) -> DrawState:
        short = self.rules.refill(len(self.holdings[seat]))
        from_stock = self.stock[:short]
        best_discards = sorted(self.exchanges[seat].discarded, reverse=True)
        return self._take(seat, from_stock, tuple(best_discards[: short - len(from_stock)]))

    def _take(self, seat: Seat, from_stock: Cards, from_discards: Cards) -> DrawState:
        holding = in_pack_order(self.holdings[seat] + from_stock + from_discards)
        exchange = Exchange(self.exchanges[seat].discarded, from_stock, from_discards)
        return replace(
            self,
            waiting=self.waiting[1:],
            holdings=self.holdings.replace(seat, holding),
            stock=without(self.stock, from_stock),
            exchanges=self.exchanges.replace(seat, exchange),
        )
