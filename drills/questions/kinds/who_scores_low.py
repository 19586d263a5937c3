"""Given who held the 2 and what became of it: us, them or nobody."""

from abc import abstractmethod
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rank, Rules, Seat, Side
from pedro_site.engine.cards import without
from pedro_site.engine.points import Award, award
from pedro_site.engine.rules import Draw
from pedro_site.engine.seats import SEATS
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.ui.answers import Answer
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_words
from pedro_site.wording.names import say, sentences
from pedro_site.wording.scoring import who_gets, why_does_not_score_low

from .. import skills
from ..beliefs import points
from ..materials import own_suit, plain_suits
from ..model import Aim, Brief, DrillKind, Explanation, Labels, Position, Reply, us_or_them
from ..reading import Area, Reading
from .which_card_wins import trick_around


class AboutLow(Position):
    areas = (Area.LOW, Area.TRUMPS)
    prompt = gettext_lazy("Who scores Low?")

    @abstractmethod
    def award(self, rules: Rules) -> Award: ...

    def options(self) -> Labels:
        return {"us": _("Us"), "them": _("Them"), "nobody": _("Nobody")}

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        facts = {"us": _("We score it."), "them": _("They score it."), "nobody": _("Nobody does.")}
        low = self.award(rules)
        table = self.table().marked({low.card: Mark(Look.NOTED, _("Low"))}).with_winner()
        return Explanation(facts[reply.solution[0]], who_gets(low), table)


@dataclass(frozen=True)
class LowPlayed(AboutLow):
    """`holder` held the 2 first. It is another seat's card only if the robber picked it up."""

    trick: Trick
    holder: Seat

    @property
    def story(self) -> str:
        dealt = who_was_dealt_low(self.trick.trumps, self.holder)
        if self.trick.seat_of(self.trick.trumps.card(Role.LOW)) is self.holder:
            return dealt
        return sentences(dealt, _("It was discarded, and the robber picked it up."))

    def table(self) -> Table:
        return Table.of_trick(self.trick)

    def answer(self, reading: Reading) -> Answer:
        captor = self.trick.seat_of(reading.winning_card(self.trick))
        return _scorer(reading.low_goes_to(self.trick.trumps.suit, captor, self.holder))

    def award(self, rules: Rules) -> Award:
        return award(rules, self.trick.trumps, Role.LOW, self.trick.winner, self.holder)

    def fault(self, rules: Rules, reply: Reply) -> str:
        side = {_scorer(side): side for side in Side}.get(reply.given)
        return why_does_not_score_low(rules, self.trick, self.holder, side)


@dataclass(frozen=True)
class LowDiscarded(AboutLow):
    trumps: Trumps
    holder: Seat

    @property
    def story(self) -> str:
        dealt = who_was_dealt_low(self.trumps, self.holder)
        return sentences(dealt, _("It was discarded in the draw, and never played."))

    def table(self) -> Table:
        discards = Row((self.trumps.card(Role.LOW),), _("Left among the discards"))
        return Table(self.trumps.suit, rows=(discards,))

    def answer(self, reading: Reading) -> Answer:
        return _scorer(reading.low_goes_to(self.trumps.suit, None, self.holder))

    def award(self, rules: Rules) -> Award:
        return award(rules, self.trumps, Role.LOW, None, self.holder)

    def fault(self, rules: Rules, reply: Reply) -> str:
        return rule_words.low(rules)


@dataclass(frozen=True)
class LowNeverHeld(AboutLow):
    """`seat` held the next trump up, and won a trick with it."""

    trumps: Trumps
    next_lowest: Card
    seat: Seat

    @property
    def story(self) -> str:
        if self.seat is YOU:
            sentence = _("Nobody held %(low)s. You held %(card)s, and won a trick with it.")
        else:
            sentence = _("Nobody held %(low)s. %(seat)s held %(card)s, and won a trick with it.")
        return say(sentence, low=self.trumps.card(Role.LOW), card=self.next_lowest, seat=self.seat)

    def table(self) -> Table:
        low = Row((self.trumps.card(Role.LOW),), _("Left in the pack"))
        next_lowest = Row((self.next_lowest,), _("Lowest trump played"))
        return Table(self.trumps.suit, rows=(low, next_lowest))

    def answer(self, reading: Reading) -> Answer:
        seat = self.seat if reading.stand_in(self.trumps.suit, Role.LOW) else None
        return _scorer(reading.low_goes_to(self.trumps.suit, seat, seat))

    def award(self, rules: Rules) -> Award:
        return award(rules, self.trumps, Role.LOW, None)

    def fault(self, rules: Rules, reply: Reply) -> str:
        return say(_("%(card)s does not take its place."), card=self.next_lowest)


def _scorer(side: Side | None) -> Answer:
    return (us_or_them(side) if side else "nobody",)


def who_was_dealt_low(trumps: Trumps, holder: Seat) -> str:
    sentence = _("You were dealt %(card)s.") if holder is YOU else _("%(seat)s was dealt %(card)s.")
    return say(sentence, seat=holder, card=trumps.card(Role.LOW))


def _trick_with_low(brief: Brief) -> Trick:
    trumps, dice = brief.trumps, brief.dice
    low = trumps.card(Role.LOW)
    higher = without(trumps.ladder if brief.level > 1 else own_suit(trumps), [low])
    if dice.chance(0.3):
        return trick_around(brief, [low, *dice.some(higher, 3)], trumps.suit)
    cards = [low, *dice.some(higher, dice.between(0, brief.by_level(1, 2, 2)))]
    if brief.level > 1 and dice.chance(0.4):
        cards = [low, dice.pick(trumps.off_cards)]
    return trick_around(brief, cards, dice.pick(plain_suits(trumps)))


def _played(brief: Brief) -> LowPlayed:
    trick = _trick_with_low(brief)
    return LowPlayed(trick, trick.seat_of(brief.trumps.card(Role.LOW)))


def _captured_or_discarded(brief: Brief) -> AboutLow:
    if brief.rules.draw is Draw.SEVEN and brief.level > 1 and brief.dice.chance(0.4):
        if brief.level == 2:
            return LowDiscarded(brief.trumps, brief.dice.pick(SEATS))
        played = _played(brief)
        return LowPlayed(played.trick, brief.dice.pick(played.holder.clockwise[1:]))
    return _played(brief)


def _never_held(brief: Brief) -> LowNeverHeld:
    return LowNeverHeld(brief.trumps, Card(Rank.THREE, brief.trumps.suit), brief.dice.pick(SEATS))


KIND = DrillKind(
    "who-scores-low",
    gettext_lazy("Who scores Low?"),
    gettext_lazy("The smallest card starts the most arguments."),
    "KC 2C",
    (
        Aim("plain", skills.LOW, _played, 4),
        Aim(points.LowToHolder, skills.LOW, _captured_or_discarded, 4),
        Aim(points.LowToCaptor, skills.LOW, _captured_or_discarded, 4),
        Aim(points.LowMoves, skills.OUT_OF_PLAY, _never_held, 2),
    ),
)
