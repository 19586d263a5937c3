"""The first tricks of a hand as South saw them: what the counting drills show, and ask about."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice
from typing import TypeVar

from django.utils.translation import gettext as _

from pedro_site.coach import beginner
from pedro_site.coach.knowledge import Knowledge
from pedro_site.engine import Action, Card, Hand, Play, View
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.seats import SEATS
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.cards import Mark
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording.names import say, sentences
from pedro_site.wording.play_commentary import who_buries
from pedro_site.wording.tricks import who_is_out

from .materials import fresh_hand
from .model import Brief, Position, SightPage

OTHERS = YOU.clockwise[1:]
DEALS_TO_CHOOSE_FROM = 8
# The beginner seldom leads a trump, and then there would be little to count.
CHANCE_OF_A_TRUMP_LEAD = 0.7


@dataclass(frozen=True)
class Watched(Position):
    """It has only South's view, so no mark can depend on a hidden card."""

    view: View

    @property
    @abstractmethod
    def is_fair(self) -> bool:
        """Whether what was shown leaves just one answer."""

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.view)

    @property
    def trumps(self) -> Trumps:
        return self.knowledge.trumps

    @property
    def left_behind(self) -> Cards:
        """The trumps that South saw as robber, and did not keep."""
        return self.trumps.among(self.view.stock.cards + self.view.discards.cards)

    @property
    def buried_by_others(self) -> int:
        return sum(self.view.players[seat].buried.size for seat in OTHERS)

    @property
    def may_be_unused(self) -> bool:
        """Whether a trump that South has not seen could be in nobody's hand."""
        return not self.view.rules.all_points_in_play and self.view.robber is not YOU

    @abstractmethod
    def what_to_watch(self) -> str: ...

    def sights(self) -> tuple[SightPage, ...]:
        view, task, sights = self.view, self.what_to_watch(), []
        for done, trick in enumerate(view.tricks, 1):
            later = tuple(c for t in view.tricks[done:] for seat, c in t.plays if seat is YOU)
            rows = [self._holding(later)]
            if done == 1 and (buried := view.players[YOU].buried.cards):
                rows.append(Row(buried, _("Buried")))
            table = Table.of_trick(trick, *rows).with_winner()
            table = replace(table, contract=view.contract, arriving=trick.cards)
            place = {"number": done, "count": len(view.tricks)}
            heading = _("Trick %(number)d of %(count)d") % place
            sights.append(SightPage(heading, (task, self._news(done)), table))
        return tuple(sights)

    def table(self) -> Table:
        """Cleared of the tricks."""
        rows = [Row(cards, _("Tap one"))] if (cards := self.offered()) else []
        return Table(self.trumps.suit, rows=(*rows, replace(self._holding(), label=_("You hold"))))

    def tricks_again(self, marks: Mapping[Card, Mark], *rows: Row) -> Table:
        """Cards with tags cannot overlap."""
        fan = not any(mark.tag for mark in marks.values())
        tricks = (
            Row(trick.cards, _("Trick %(number)d") % {"number": number}, fan)
            for number, trick in enumerate(self.view.tricks, 1)
        )
        return Table(self.trumps.suit, rows=(*tricks, *rows), marks=marks, shows_worth=False)

    def when_played(self, card: Card) -> str:
        number = next(n for n, trick in enumerate(self.view.tricks, 1) if card in trick.cards)
        return say(_("%(card)s was played in trick %(number)d."), card=card, number=number)

    def _holding(self, played_later: Cards = ()) -> Row:
        return Row(self.trumps.arrange(self.view.holding + played_later), fan=True)

    def _news(self, done: int) -> str:
        """What South learns with this trick, besides its cards."""
        *earlier, trick = self.view.tricks[:done]
        known = earlier[-1].out if earlier else frozenset()
        news = [who_is_out(seat) for seat in SEATS if seat in trick.out - known]
        if not earlier:
            news.append(who_buries(replace(self.view, tricks=(trick,))))
        if not earlier and self.left_behind:
            left = say(_("You robbed, and left %(cards)s out of play."), cards=self.left_behind)
            news.insert(0, left)
        return sentences(*news)


W = TypeVar("W", bound=Watched)


def varied(brief: Brief, asked_of: Callable[[View], Iterable[W]], sort: Callable[[W], object]) -> W:
    """A fair question from one of a few deals. Each `sort` of answer that comes up is as likely."""
    found: defaultdict[object, list[W]] = defaultdict(list)
    for deals in count(1):
        if hand := first_tricks(brief):
            for position in asked_of(seen_by_you(hand)):
                if position.is_fair:
                    found[sort(position)].append(position)
        if found and deals >= DEALS_TO_CHOOSE_FROM:
            break
    return brief.dice.pick(brief.dice.pick(list(found.values())))


def first_tricks(brief: Brief) -> Hand | None:
    """A deal played for as many tricks as the level shows. None if it ends by then."""
    hand = fresh_hand(brief)
    while hand.to_act and len(hand.tricks) < brief.by_level(2, 3, 4):
        hand = hand.apply(_action(brief, hand))
    return hand if hand.to_act else None


def seen_by_you(hand: Hand) -> View:
    """Without the next trick, whose leader would show who else is out."""
    return replace(hand.view(YOU), trick=None, to_act=None, play_choice=None)


def _action(brief: Brief, hand: Hand) -> Action:
    assert hand.to_act
    first, *others = islice(hand.legal_actions(), 2)
    if not others:
        return first
    choice = hand.play_choice
    if choice and not (choice.trick.cards or choice.surplus):
        trumps = choice.trick.trumps
        leads = without(trumps.among(choice.cards), trumps.pedros)
        if leads and brief.dice.chance(CHANCE_OF_A_TRUMP_LEAD):
            return Play(leads[0])
    return beginner(hand.view(hand.to_act))
