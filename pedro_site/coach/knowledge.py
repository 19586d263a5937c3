"""What one seat can work out for certain from its view."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pedro_site.engine import Card, Contract, Rules, Seat, Suit, Tally, View, score_hand
from pedro_site.engine.cards import PACK, Cards, without
from pedro_site.engine.points import AwardReason, award, possible_counts
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Trumps


def acting_seat(view: View) -> Seat:
    if view.seat is None or view.seat is not view.to_act:
        raise ValueError("A player needs the view of the seat to act.")
    return view.seat


def opponents_bid_would_win(view: View) -> bool:
    """Whether the other side holds the bid, and is sure to win the game by making it."""
    contract = view.auction.highest
    if contract is None or contract.bidder.side is acting_seat(view).side:
        return False
    return would_win(view.rules, view.totals, contract)


@lru_cache(maxsize=256)
def would_win(rules: Rules, totals: Tally, contract: Contract) -> bool:
    """Whether these makers are sure to win the game by making their bid."""
    side = contract.bidder.side
    made = (count for count in possible_counts(rules) if count[side] >= contract.bid)
    return all(score_hand(rules, contract, count, totals).winner is side for count in made)


def points_at_stake(rules: Rules, trumps: Trumps, card: Card) -> int:
    """What this card earns the side that wins it: nothing, if it scores for its first holder."""
    role = trumps.role(card)
    if role and award(rules, trumps, role, Seat.SOUTH).reason is AwardReason.CAPTURED:
        return rules.points(role)
    return 0


def may_play(rules: Rules, trick: Trick, card: Card, also_held: Card) -> bool:
    return card in PlayChoice(rules, trick, (card, also_held)).cards


@dataclass(frozen=True)
class Knowledge:
    """For any one seat, once trump is named."""

    view: View

    @cached_property
    def seat(self) -> Seat:
        assert self.view.seat
        return self.view.seat

    @cached_property
    def trumps(self) -> Trumps:
        assert self.view.trumps
        return self.view.trumps

    @cached_property
    def plays(self) -> tuple[tuple[Trick, Seat, Card], ...]:
        """Each card played so far, with the trick as it stood just before."""
        view = self.view
        return tuple(
            (trick.before(card), seat, card)
            for trick in (*view.tricks, view.trick)
            if trick
            for seat, card in trick.plays
        )

    @cached_property
    def voids(self) -> frozenset[tuple[Seat, Suit]]:
        """Who has shown that they hold no card of a suit."""
        out = ((seat, self.trumps.suit) for seat in self.view.out)
        return frozenset((*out, *self._failures_to_follow()))

    @cached_property
    def unseen(self) -> Cards:
        view, own = self.view, self.view.players[self.seat]
        piles = (own.holding, own.discarded, own.buried, view.stock, view.discards)
        return without(PACK, view.played + tuple(card for pile in piles for card in pile.cards))

    @cached_property
    def robbable(self) -> Cards:
        """This seat's discards that the robber may be holding."""
        view = self.view
        if not view.rules.robs_discards or view.robber in (None, self.seat):
            return ()
        if not view.players[view.robber].from_discards.size:
            return ()
        return without(view.players[self.seat].discarded.cards, view.played)

    def may_hold(self, seat: Seat) -> Cards:
        """Every card that another seat could have in hand."""
        return self._possible[seat]

    @cached_property
    def _possible(self) -> dict[Seat, Cards]:
        return {seat: self._possible_for(seat) for seat in self.seat.clockwise[1:]}

    def _possible_for(self, seat: Seat) -> Cards:
        cards = self.unseen + (self.robbable if seat is self.view.robber else ())
        return tuple(card for card in cards if (seat, self.trumps.suit_of(card)) not in self.voids)

    def opponents_to_come(self, trick: Trick) -> tuple[Seat, ...]:
        return tuple(seat for seat in trick.to_come if seat.side is not self.seat.side)

    def is_ours_for_sure(self, trick: Trick) -> bool:
        """Whether our side is winning this trick, and no opponent still to play can change it."""
        return trick.winner.side is self.seat.side and not any(
            self.beaters(trick, seat) for seat in self.opponents_to_come(trick)
        )

    def beaters(self, trick: Trick, seat: Seat) -> Cards:
        """The cards that another seat could have, and that would take this trick."""
        trumps, best = self.trumps, trick.winning_card
        return tuple(
            card
            for card in self.may_hold(seat)
            if trumps.power(card) > trumps.power(best) and trick.add(card).winning_card == card
        )

    def _failures_to_follow(self) -> Iterator[tuple[Seat, Suit]]:
        for trick, seat, card in self.plays:
            # A card that was not allowed beside one of the suit led shows that there was none.
            if trick.suit_led and not may_play(self.view.rules, trick, card, trick.cards[0]):
                yield seat, trick.suit_led


def no_points_left(view: View) -> bool:
    """Whether this seat can be sure, during the tricks, that none of them will win a point."""
    if not view.trick:
        return False
    knowledge = Knowledge(view)
    elsewhere = (card for seat in knowledge.seat.clockwise[1:] for card in knowledge.may_hold(seat))
    in_play = {*view.holding, *view.trick.cards, *elsewhere}
    return not any(points_at_stake(view.rules, knowledge.trumps, card) for card in in_play)
