"""A hand cut into the moments that a replay shows, each with its table and its commentary."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from django.utils.translation import gettext as _

from pedro_site.engine import Action, Bid, Hand, Keep, NameTrump, Play, Seat, View
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.points import AwardReason
from pedro_site.engine.rules import Draw
from pedro_site.engine.seats import PerSeat
from pedro_site.engine.view import Phase, Pile, Player
from pedro_site.viewpoint import YOU
from pedro_site.wording import commentary
from pedro_site.wording.commentary import Remark

from .cards import ringed
from .hand_table import count_table, score_table, table_of, unused_table
from .table import Table


class Event(StrEnum):
    DEAL = auto()
    BID = auto()
    TRUMP = auto()
    DISCARD = auto()  # The engine does these two by itself, as trump is named.
    REFILL = auto()
    KEEP = auto()
    PLAY = auto()
    COUNT = auto()
    SCORE = auto()
    UNUSED = auto()


_EVENT_OF_ACTION = {Bid: Event.BID, NameTrump: Event.TRUMP, Keep: Event.KEEP, Play: Event.PLAY}


def action_key(seat: Seat, action: Action) -> str:
    """The key of the moment that shows this action: "bid-West", "trump", "keep-West" or "10H"."""
    match action:
        case Play(card):
            return card.code
        case NameTrump():
            return Event.TRUMP
    return f"{_EVENT_OF_ACTION[type(action)]}-{seat}"


@dataclass(frozen=True, slots=True)
class Moment:
    hand: Hand  # As far as it has got.
    event: Event

    @property
    def key(self) -> str:
        """Unique in its hand. Where no action is shown, it is the name of the event."""
        if self.event in _EVENT_OF_ACTION.values():
            return action_key(*self.hand.history[-1])
        return self.event

    @property
    def trick_number(self) -> int:
        """From 1, and 0 outside the tricks."""
        if self.event is not Event.PLAY:
            return 0
        return len(self.hand.tricks) + bool(self.hand.trick and self.hand.trick.cards)

    @property
    def is_landmark(self) -> bool:
        """Whether moving by trick stops here."""
        match self.event:
            case Event.BID:
                return self.hand.auction.is_over
            case Event.KEEP:
                return self.hand.phase is not Phase.DRAW
            case Event.PLAY:
                return self.trick_number == len(self.hand.tricks)
        return self.event not in (Event.DISCARD, Event.REFILL)

    @property
    def place(self) -> str:
        match self.event:
            case Event.DEAL:
                return _("The deal")
            case Event.BID | Event.TRUMP:
                return _("The auction")
            case Event.DISCARD | Event.REFILL | Event.KEEP:
                return _("The draw")
            case Event.PLAY:
                facts = {"number": self.trick_number, "count": self.hand.rules.trick_count}
                if self.hand.rules.plays_only_trumps:  # The trumps may run out sooner.
                    return _("Trick %(number)d") % facts
                return _("Trick %(number)d of %(count)d") % facts
        return _("The score") if self.event is Event.SCORE else _("The count")

    def view(self, all_hands: bool) -> View:
        is_open = all_hands or self.event is Event.UNUSED
        return self.hand.open_view() if is_open else self.hand.view(YOU)

    def remark(self, view: View) -> Remark:
        match self.event:
            case Event.DEAL:
                return commentary.on_deal(view)
            case Event.DISCARD:
                return commentary.on_discarding(view)
            case Event.REFILL:
                return commentary.on_refilling(view)
            case Event.COUNT:
                return commentary.on_count(view)
            case Event.SCORE if view.outcome:
                return commentary.on_score(view.outcome)
            case Event.UNUSED:
                return commentary.on_unused_cards(view)
        return commentary.on_action(view, *self.hand.history[-1])

    def table(self, view: View) -> Table:
        match self.event:
            case Event.TRUMP | Event.DISCARD:
                return self._before_the_refill(view)
            case Event.COUNT:
                return count_table(view)
            case Event.SCORE if view.outcome:
                return score_table(view, view.outcome)
            case Event.UNUSED:
                return unused_table(view)
        return table_of(view, arriving=1, fan=True).marked(ringed(self._just_drawn(view)))

    def _just_drawn(self, view: View) -> Cards:
        if self.event not in (Event.REFILL, Event.KEEP):
            return ()
        seats = tuple(Seat) if self.event is Event.REFILL else (self.hand.history[-1][0],)
        players = (view.players[seat] for seat in seats)
        return sum((each.drawn.cards for each in players), ())

    def _before_the_refill(self, view: View) -> Table:
        has_discarded = self.event is Event.DISCARD
        players = PerSeat.build(lambda seat: _undrawn(view.players[seat], has_discarded))
        if has_discarded:
            says = {
                seat: _("Kept %(count)d") % {"count": player.holding.size}
                for seat, player in players.items()
            }
        else:
            says = dict(Table.of_auction(view.auction).says)
        table = table_of(replace(view, players=players), fan=True)
        return replace(table, trick=None, says=says)


def moments_of(hand: Hand) -> Iterator[Moment]:
    start, *positions = hand.positions()
    yield Moment(start, Event.DEAL)
    for position in positions:
        event = _EVENT_OF_ACTION[type(position.history[-1][1])]
        yield Moment(position, event)
        if event is Event.TRUMP and hand.rules.draw is Draw.SIX:
            yield Moment(position, Event.DISCARD)
            yield Moment(position, Event.REFILL)
    if hand.awards:
        yield Moment(hand, Event.COUNT)
    if hand.outcome:
        yield Moment(hand, Event.SCORE)
    if any(each.reason is AwardReason.OUT_OF_PLAY for each in hand.awards):
        yield Moment(hand, Event.UNUSED)


def _undrawn(player: Player, has_discarded: bool) -> Player:
    kept = Pile(player.kept, without(player.dealt.cards, player.discarded.cards))
    return replace(player, holding=kept if has_discarded else player.dealt)
