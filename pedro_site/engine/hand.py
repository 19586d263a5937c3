"""One deal played out: whose turn it is, what they may do, and what follows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .actions import Action, Bid, Keep, NameTrump, Play
from .auction import Auction, Contract
from .cards import Cards, without
from .deal import Deal
from .draw import DrawState, KeepChoice
from .errors import Fault, IllegalError
from .points import Award, count_awards, points_taken
from .rules import Rules
from .scoring import Outcome, score_hand
from .seats import SEATS, PerSeat, Seat
from .tricks import PlayChoice, Trick
from .trumps import Role, Trumps
from .view import Phase, View, look, offered_actions

History = tuple[tuple[Seat, Action], ...]

_EXPECTED = {
    Phase.AUCTION: Fault.BID_EXPECTED,
    Phase.NAMING_TRUMP: Fault.TRUMP_EXPECTED,
    Phase.DRAW: Fault.KEEP_EXPECTED,
    Phase.TRICKS: Fault.PLAY_EXPECTED,
}


@dataclass(frozen=True, slots=True)
class Hand:
    """Immutable, and knows every card. Begin with `Hand.start`; show players only a `view`."""

    deal: Deal
    auction: Auction
    holdings: PerSeat[Cards]
    buried: PerSeat[Cards]
    history: History = ()
    draw: DrawState | None = None  # Set once trump is named, also where nobody draws.
    tricks: tuple[Trick, ...] = ()  # Whole tricks only.
    trick: Trick | None = None  # The one being played, perhaps with no card yet.

    @classmethod
    def start(cls, deal: Deal) -> Hand:
        return cls(deal, Auction(deal.rules, deal.dealer), deal.holdings, PerSeat(((),) * 4))

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def contract(self) -> Contract | None:
        return self.auction.contract

    @property
    def trumps(self) -> Trumps | None:
        return self.draw.trumps if self.draw else None

    @property
    def phase(self) -> Phase:
        if self.trick:
            return Phase.TRICKS
        if self.draw:
            return Phase.DRAW if self.draw.waiting else Phase.OVER
        if not self.auction.is_over:
            return Phase.AUCTION
        return Phase.NAMING_TRUMP if self.contract else Phase.OVER

    @property
    def to_act(self) -> Seat | None:
        if self.trick:
            return self.trick.to_act
        if self.draw:
            return self.draw.waiting[0] if self.draw.waiting else None
        return contract.bidder if (contract := self.contract) else self.auction.to_act

    @property
    def keep_choice(self) -> KeepChoice | None:
        return self.draw.choice if self.draw and self.draw.waiting else None

    @property
    def play_choice(self) -> PlayChoice | None:
        if self.trick and (seat := self.trick.to_act):
            return PlayChoice(self.rules, self.trick, self.holdings[seat])
        return None

    def can_play(self, seat: Seat) -> bool:
        """Whether this seat still holds a card that will be played."""
        if self.trumps and self.rules.plays_only_trumps:
            return any(card in self.trumps for card in self.holdings[seat])
        return bool(self.holdings[seat])

    def legal_actions(self) -> Iterator[Action]:
        return offered_actions(self.phase, self.auction, self.keep_choice or self.play_choice)

    def apply(self, action: Action) -> Hand:
        """The hand after the seat to act has done this. Raises `IllegalError` if they may not."""
        seat, phase = self.to_act, self.phase
        if seat is None:
            raise IllegalError(Fault.HAND_IS_OVER if self.contract else Fault.HAND_WAS_THROWN_IN)
        history = (*self.history, (seat, action))
        match action:
            case Bid() if phase is Phase.AUCTION:
                return replace(self, history=history, auction=self.auction.apply(action))
            case NameTrump(suit) if phase is Phase.NAMING_TRUMP:
                draw = DrawState.begin(self.deal, self.rules.trumps(suit), seat)
                return self._drawn(history, draw)
            case Keep() if self.draw and phase is Phase.DRAW:
                return self._drawn(history, self.draw.apply(action))
            case Play(card, buried) if choice := self.play_choice:
                choice.check(action)
                return replace(
                    self,
                    history=history,
                    holdings=self.holdings.replace(seat, without(choice.holding, (card, *buried))),
                    buried=self.buried.replace(seat, buried) if buried else self.buried,
                    trick=choice.trick.add(card),
                )._moved_on()
        raise IllegalError(_EXPECTED[phase], seat=seat)

    def positions(self) -> list[Hand]:
        """The hand at the deal, and after each action since."""
        hands = [Hand.start(self.deal)]
        for _, action in self.history:
            hands.append(hands[-1].apply(action))
        return hands

    @property
    def low_holder(self) -> Seat | None:
        """The first player who held the 2 of trump."""
        if not self.draw:
            return None
        low = self.draw.trumps.card(Role.LOW)
        for seat, exchange in self.draw.exchanges.items():
            if low in self.deal.holdings[seat] or low in exchange.from_stock:
                return seat
        return None

    @property
    def awards(self) -> tuple[Award, ...]:
        """The count, once the last trick is played. Before that, a view has what is known."""
        if not self.trumps or self.phase is not Phase.OVER:
            return ()
        return count_awards(self.rules, self.trumps, self.tricks, self.low_holder)

    @property
    def outcome(self) -> Outcome | None:
        if self.phase is not Phase.OVER:
            return None
        return score_hand(self.rules, self.contract, points_taken(self.awards), self.deal.totals)

    def view(self, seat: Seat) -> View:
        """What this seat can know, and nothing else."""
        return look(self, Seat(seat))

    def open_view(self) -> View:
        """Every card face up, for a replay."""
        return look(self, None)

    def _drawn(self, history: History, draw: DrawState) -> Hand:
        assert self.contract
        leader = self.rules.first_leader(self.deal.dealer, self.contract.bidder)
        trick = None if draw.waiting else Trick(draw.trumps, leader)
        drawn = replace(self, history=history, draw=draw, holdings=draw.holdings, trick=trick)
        return drawn._moved_on()

    def _moved_on(self) -> Hand:
        """To the next seat that has a card to play, in this trick or the one after."""
        if not (trick := self.trick):
            return self
        if seat := trick.to_act:
            return self if self.can_play(seat) else replace(self, trick=trick.skip())._moved_on()
        following = trick.following() if any(map(self.can_play, SEATS)) else None
        return replace(self, tricks=(*self.tricks, trick), trick=following)._moved_on()
