"""What one seat can know of a hand. Pages and computer players get this, never the hand."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import TYPE_CHECKING

from .actions import Action, NameTrump
from .auction import Auction, Contract
from .cards import Cards, Suit, in_pack_order
from .draw import DrawState, Exchange, KeepChoice
from .points import Award, AwardReason, count_awards, points_taken
from .rules import Low, Rules
from .scoring import Outcome
from .seats import PerSeat, Seat, Side, Tally
from .tricks import PlayChoice, Trick
from .trumps import Role, Trumps

if TYPE_CHECKING:
    from .hand import Hand


class Phase(StrEnum):
    AUCTION = auto()
    NAMING_TRUMP = auto()
    DRAW = auto()
    TRICKS = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Pile:
    """Cards that everyone can count. `cards` is empty for those who may not see them."""

    size: int
    cards: Cards = ()

    @property
    def is_hidden(self) -> bool:
        return len(self.cards) < self.size


@dataclass(frozen=True, slots=True)
class Player:
    """One seat's cards: now, at the deal, and as they moved in the draw."""

    holding: Pile
    dealt: Pile
    discarded: Pile
    from_stock: Pile
    from_discards: Pile
    buried: Pile

    @property
    def kept(self) -> int:
        """How many of the cards dealt were not discarded."""
        return self.dealt.size - self.discarded.size

    @property
    def drawn(self) -> Pile:
        """All that came in the draw."""
        stock, discards = self.from_stock, self.from_discards
        return Pile(stock.size + discards.size, stock.cards + discards.cards)


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None  # None in an open view.
    rules: Rules
    dealer: Seat
    totals: Tally  # Before this hand.
    phase: Phase
    to_act: Seat | None
    auction: Auction
    trumps: Trumps | None
    robber: Seat | None
    still_to_draw: tuple[Seat, ...]
    players: PerSeat[Player]
    stock: Pile  # A robber sees it from their turn on.
    discards: Pile  # So does a robber who may exchange with it.
    tricks: tuple[Trick, ...]
    trick: Trick | None
    keep_choice: KeepChoice | None  # The two choices are set only for the seat to act.
    play_choice: PlayChoice | None
    low_holder: Seat | None  # Who first held the 2 of trump, if this seat knows.
    awards: tuple[Award, ...]
    outcome: Outcome | None

    @property
    def holding(self) -> Cards:
        """This seat's own cards."""
        return self.players[self.seat].holding.cards if self.seat else ()

    @property
    def contract(self) -> Contract | None:
        return self.auction.contract

    @property
    def taken(self) -> Tally:
        """The points that are settled so far."""
        return points_taken(self.awards)

    def awards_in(self, trick: Trick) -> tuple[Award, ...]:
        return tuple(each for each in self.awards if each.card in trick.cards)

    @property
    def out_of_play(self) -> Cards:
        """The point cards that score for nobody, once the hand is counted."""
        return tuple(each.card for each in self.awards if each.reason is AwardReason.OUT_OF_PLAY)

    @property
    def tricks_won(self) -> Tally:
        sides = [trick.winner.side for trick in self.tricks]
        return Tally(sides.count(Side.NS), sides.count(Side.EW))

    @property
    def played(self) -> Cards:
        tricks = (*self.tricks, self.trick) if self.trick else self.tricks
        return tuple(card for trick in tricks for card in trick.cards)

    @property
    def out(self) -> frozenset[Seat]:
        """Who is known to have no trump left, where only trumps are played."""
        trick = self.trick or self.latest_trick
        return trick.out if trick else frozenset()

    @property
    def latest_trick(self) -> Trick | None:
        """The trick that holds the last card played."""
        if self.trick and self.trick.cards:
            return self.trick
        return self.tricks[-1] if self.tricks else None

    def legal_actions(self) -> Iterator[Action]:
        """Empty when it is another seat's turn."""
        if self.seat not in (None, self.to_act):
            return iter(())
        return offered_actions(self.phase, self.auction, self.keep_choice or self.play_choice)


def offered_actions(
    phase: Phase, auction: Auction, choice: KeepChoice | PlayChoice | None
) -> Iterator[Action]:
    if choice:
        return choice.actions()
    if phase is Phase.NAMING_TRUMP:
        return (NameTrump(suit) for suit in Suit)
    return iter(auction.legal_bids)


def look(hand: Hand, viewer: Seat | None) -> View:
    draw = hand.draw
    is_open = viewer is None
    has_robbed = draw is not None and viewer is draw.robber and len(draw.waiting) <= 1
    may_choose = is_open or viewer is hand.to_act
    low_holder = _known_low_holder(hand, viewer)
    return View(
        seat=viewer,
        rules=hand.rules,
        dealer=hand.deal.dealer,
        totals=hand.deal.totals,
        phase=hand.phase,
        to_act=hand.to_act,
        auction=hand.auction,
        trumps=hand.trumps,
        robber=draw.robber if draw else None,
        still_to_draw=draw.waiting if draw else (),
        players=PerSeat.build(lambda seat: _player(hand, seat, is_open or seat is viewer)),
        stock=_pile(draw.stock if draw else hand.deal.stock, is_open or has_robbed),
        discards=_pile(
            draw.discards if draw else (), is_open or (has_robbed and hand.rules.robs_discards)
        ),
        tricks=hand.tricks,
        trick=hand.trick,
        keep_choice=hand.keep_choice if may_choose else None,
        play_choice=hand.play_choice if may_choose else None,
        low_holder=low_holder,
        awards=_known_awards(hand, low_holder),
        outcome=hand.outcome,
    )


def _pile(cards: Cards, visible: bool) -> Pile:
    return Pile(len(cards), in_pack_order(cards)) if visible and cards else _face_down(len(cards))


_face_down = cache(Pile)


def _player(hand: Hand, seat: Seat, visible: bool) -> Player:
    exchange = hand.draw.exchanges[seat] if hand.draw else Exchange()
    return Player(
        holding=_pile(hand.holdings[seat], visible),
        dealt=_pile(hand.deal.holdings[seat], visible),
        discarded=_pile(exchange.discarded, visible),
        from_stock=_pile(exchange.from_stock, visible),
        from_discards=_pile(exchange.from_discards, visible),
        buried=_pile(hand.buried[seat], visible),
    )


def _known_low_holder(hand: Hand, viewer: Seat | None) -> Seat | None:
    holder = hand.low_holder
    is_counted = hand.phase is Phase.OVER and hand.rules.low is Low.DEALT
    if viewer in (None, holder) or is_counted:
        return holder
    return holder if hand.draw and _low_shows_its_holder(hand, hand.draw) else None


def _low_shows_its_holder(hand: Hand, draw: DrawState) -> bool:
    low = draw.trumps.card(Role.LOW)
    for trick in (*hand.tricks, hand.trick):
        if trick and low in trick.cards:
            # A robber who may exchange with the discards could have found it there.
            return not (hand.rules.robs_discards and trick.seat_of(low) is draw.robber)
    return False


def _known_awards(hand: Hand, low_holder: Seat | None) -> tuple[Award, ...]:
    if hand.phase is Phase.OVER or not hand.trumps:
        return hand.awards
    gathered = {card for trick in hand.tricks for card in trick.cards}
    return tuple(
        each
        if each.seat and each.card in gathered
        else Award(each.card, each.role, each.points, None, AwardReason.UNDECIDED)
        for each in count_awards(hand.rules, hand.trumps, hand.tricks, low_holder)
    )
