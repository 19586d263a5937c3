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

from .hand_table import count_table, ringed, score_table, table_of, unused_table
from .table import Table


class Scene(StrEnum):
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


_SCENE_OF_ACTION = {Bid: Scene.BID, NameTrump: Scene.TRUMP, Keep: Scene.KEEP, Play: Scene.PLAY}


def action_key(seat: Seat, action: Action) -> str:
    """The key of the moment that shows this action: "bid-West", "trump", "keep-West" or "10H"."""
    match action:
        case Play(card):
            return card.code
        case NameTrump():
            return Scene.TRUMP
    return f"{_SCENE_OF_ACTION[type(action)]}-{seat}"


@dataclass(frozen=True, slots=True)
class Moment:
    hand: Hand  # As far as it has got.
    scene: Scene

    @property
    def key(self) -> str:
        """Unique in its hand. Where no action is shown, it is the name of the scene."""
        if self.scene in _SCENE_OF_ACTION.values():
            return action_key(*self.hand.history[-1])
        return self.scene

    @property
    def trick_number(self) -> int:
        """From 1, and 0 outside the tricks."""
        if self.scene is not Scene.PLAY:
            return 0
        return len(self.hand.tricks) + bool(self.hand.trick and self.hand.trick.cards)

    @property
    def is_landmark(self) -> bool:
        """Whether moving by trick stops here."""
        match self.scene:
            case Scene.BID:
                return self.hand.auction.is_over
            case Scene.KEEP:
                return self.hand.phase is not Phase.DRAW
            case Scene.PLAY:
                return self.trick_number == len(self.hand.tricks)
        return self.scene not in (Scene.DISCARD, Scene.REFILL)

    @property
    def place(self) -> str:
        match self.scene:
            case Scene.DEAL:
                return _("The deal")
            case Scene.BID | Scene.TRUMP:
                return _("The auction")
            case Scene.DISCARD | Scene.REFILL | Scene.KEEP:
                return _("The draw")
            case Scene.PLAY:
                facts = {"number": self.trick_number, "count": self.hand.rules.trick_count}
                return _("Trick %(number)d of %(count)d") % facts
        return _("The score") if self.scene is Scene.SCORE else _("The count")

    def view(self, all_hands: bool) -> View:
        is_open = all_hands or self.scene is Scene.UNUSED
        return self.hand.open_view() if is_open else self.hand.view(YOU)

    def remark(self, view: View) -> Remark:
        match self.scene:
            case Scene.DEAL:
                return commentary.on_deal(view)
            case Scene.DISCARD:
                return commentary.on_discarding(view)
            case Scene.REFILL:
                return commentary.on_refilling(view)
            case Scene.COUNT:
                return commentary.on_count(view)
            case Scene.SCORE if view.outcome:
                return commentary.on_score(view.outcome)
            case Scene.UNUSED:
                return commentary.on_unused_cards(view)
        return commentary.on_action(view, *self.hand.history[-1])

    def table(self, view: View) -> Table:
        match self.scene:
            case Scene.TRUMP | Scene.DISCARD:
                return self._before_the_refill(view)
            case Scene.COUNT:
                return count_table(view)
            case Scene.SCORE if view.outcome:
                return score_table(view, view.outcome)
            case Scene.UNUSED:
                return unused_table(view)
        return table_of(view, arriving=1, fan=True).marked(ringed(self._just_drawn(view)))

    def _just_drawn(self, view: View) -> Cards:
        if self.scene not in (Scene.REFILL, Scene.KEEP):
            return ()
        seats = tuple(Seat) if self.scene is Scene.REFILL else (self.hand.history[-1][0],)
        players = (view.players[seat] for seat in seats)
        return sum((each.drawn.cards for each in players), ())

    def _before_the_refill(self, view: View) -> Table:
        has_discarded = self.scene is Scene.DISCARD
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
    yield Moment(start, Scene.DEAL)
    for position in positions:
        scene = _SCENE_OF_ACTION[type(position.history[-1][1])]
        yield Moment(position, scene)
        if scene is Scene.TRUMP and hand.rules.draw is Draw.SIX:
            yield Moment(position, Scene.DISCARD)
            yield Moment(position, Scene.REFILL)
    if hand.awards:
        yield Moment(hand, Scene.COUNT)
    if hand.outcome:
        yield Moment(hand, Scene.SCORE)
    if any(each.reason is AwardReason.OUT_OF_PLAY for each in hand.awards):
        yield Moment(hand, Scene.UNUSED)


def _undrawn(player: Player, has_discarded: bool) -> Player:
    gone = player.discarded if has_discarded else Pile(0)
    holding = Pile(player.dealt.size - gone.size, without(player.dealt.cards, gone.cards))
    return replace(player, holding=holding)
