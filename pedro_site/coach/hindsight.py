"""What happened in a finished hand, with all cards seen. No choice is judged here."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from pedro_site.engine import Card, Hand, Play, Seat
from pedro_site.engine.points import AwardReason
from pedro_site.engine.tricks import Trick

from .advice import Note, Topic
from .facts import Reason, Why

_MANY_MORE = 3  # Trumps.


class Hindsight:
    """For a hand that was played, not thrown in."""

    def __init__(self, positions: Sequence[Hand]) -> None:
        self._positions, self._hand = positions, positions[-1]
        hand = self._hand
        assert hand.trumps
        assert hand.outcome
        assert hand.contract
        self._trumps, self._outcome, self._contract = hand.trumps, hand.outcome, hand.contract
        self._moves = {
            action.card: move
            for move, (_, action) in enumerate(hand.history)
            if isinstance(action, Play)
        }

    def decider(self) -> Note:
        """The trick after which the bid was sure to be made, or could no longer be."""
        hand, bid, makers = self._hand, self._contract.bid, self._contract.bidder.side
        sure = sum(
            a.points for a in hand.awards if a.reason is AwardReason.DEALT and a.side is makers
        )
        most = sure + sum(map(self._pot, hand.tricks))
        if most < bid:
            reason = Reason(Why.BID_WAS_OUT_OF_REACH, number=most, bid=bid)
            return self._on(max(hand.tricks, key=self._pot), reason)
        for trick in hand.tricks:
            if trick.winner.side is makers:
                sure += self._pot(trick)
            else:
                most -= self._pot(trick)
            if sure >= bid or most < bid:
                break
        why = Why.TRICK_MADE_THE_BID if self._outcome.made else Why.TRICK_SET_THE_BID
        # As the table counts it, with a Low that the winners were dealt.
        won = [
            a.points for a in hand.awards if a.card in trick.cards and a.side is trick.winner.side
        ]
        return self._on(trick, Reason(why, seat=trick.winner, number=sum(won), bid=bid))

    def pedros(self) -> list[Note]:
        return [
            Note(Topic.PEDRO, self._moves.get(pedro), (self._fate(pedro),))
            for pedro in self._trumps.pedros
        ]

    def bad_luck(self, seat: Seat) -> Iterator[Reason]:
        """How the cards lay against this seat, the most telling first."""
        trumps, bidder = self._trumps, self._contract.bidder
        held = next(each for each in self._positions if each.trick).holdings
        ours = trumps.among(held[seat] + held[seat.partner])
        theirs = trumps.among(held[seat.left] + held[seat.right])
        if bidder.side is seat.side:
            missing = tuple(award.card for award in self._hand.awards if award.seat is None)
            if 0 < self._contract.bid - self._outcome.taken[seat.side] <= trumps.worth(missing):
                yield Reason(Why.POINTS_OUT_OF_PLAY, cards=missing, number=trumps.worth(missing))
            if any(each.auction.forced_bid == self._contract.bid for each in self._positions):
                yield Reason(Why.STUCK_WITH_THE_BID)
        top = tuple(takewhile(theirs.__contains__, trumps.among(ours + theirs)))
        if len(top) > (bidder.side is not seat.side):
            yield Reason(Why.THEY_HELD_THE_TOP, cards=top[:3])
        if set(trumps.pedros) <= set(theirs):
            yield Reason(Why.THEY_HELD_BOTH_PEDROS)
        if len(theirs) >= len(ours) + _MANY_MORE:
            yield Reason(Why.THEY_HELD_MOST_TRUMPS, number=len(theirs))
        if bidder is seat and (count := len(trumps.among(held[seat.partner]))) <= 1:
            yield Reason(Why.PARTNER_WAS_SHORT, number=count)
        for fate in map(self._fate, trumps.pedros):
            if fate.why is Why.PEDRO_WAS_FORCED and fate.card in ours:
                yield Reason(Why.PEDRO_HAD_NO_GUARD, fate.card)

    def _fate(self, pedro: Card) -> Reason:
        if pedro not in self._moves:
            return Reason(Why.PEDRO_OUT_OF_PLAY, pedro)
        trick = next(each for each in self._hand.tricks if pedro in each.cards)
        seat, best = trick.seat_of(pedro), trick.winning_card
        choice = self._positions[self._moves[pedro]].play_choice
        assert choice
        if best == pedro:
            why = Why.PEDRO_WON_ITS_TRICK
        elif trick.winner is seat.partner:
            why = Why.PEDRO_WAS_FED if best in choice.trick.cards else Why.PEDRO_WAS_RESCUED
        elif set(choice.cards) <= set(self._trumps.pedros):
            why = Why.PEDRO_WAS_FORCED
        else:
            why = Why.PEDRO_WAS_THROWN if best in choice.trick.cards else Why.PEDRO_WAS_CAUGHT
        return Reason(why, pedro, trick.winner, self._hand.tricks.index(trick) + 1, other=best)

    def _pot(self, trick: Trick) -> int:
        captured = (a for a in self._hand.awards if a.reason is AwardReason.CAPTURED)
        return sum(award.points for award in captured if award.card in trick.cards)

    def _on(self, trick: Trick, reason: Reason) -> Note:
        return Note(Topic.DECIDER, self._moves[trick.cards[-1]], (reason,))
