"""Given who held the 2 and what became of it: us, them or nobody."""

from abc import abstractmethod
from collections.abc import Iterable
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
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_words
from pedro_site.wording.names import say, sentences
from pedro_site.wording.scoring import who_gets, why_does_not_score_low

from .. import skills
from ..beliefs import Topic, points
from ..dice import Dice
from ..model import (
    Aim,
    Brief,
    Choices,
    DrillKind,
    Explanation,
    Position,
    Reply,
    labeled,
    us_or_them,
)
from ..pack import own_suit, plain_suits
from ..reading import Reading
from .which_card_wins import trick_around


class AboutLow(Position):
    topics = (Topic.LOW, Topic.TRUMPS)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return ("us", "them", "nobody")

    @abstractmethod
    def story(self, rules: Rules) -> str: ...

    @abstractmethod
    def table(self, rules: Rules) -> Table: ...

    @abstractmethod
    def award(self, rules: Rules) -> Award: ...

    @abstractmethod
    def fault(self, rules: Rules, given: str) -> str: ...

    def ask(self, rules: Rules, choices: Choices) -> Question:
        labels = {"us": _("Us"), "them": _("Them"), "nobody": _("Nobody")}
        options = labeled(choices, labels.__getitem__)
        return Question(
            _("Who scores Low?"), self.table(rules), options=options, details=(self.story(rules),)
        )

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        facts = {"us": _("We score it."), "them": _("They score it."), "nobody": _("Nobody does.")}
        low = self.award(rules)
        table = self.table(rules).marked({low.card: Mark(Look.NOTED, _("Low"))}).with_winner()
        fault = "" if reply.is_right else self.fault(rules, reply.given[0])
        return Explanation(facts[reply.solution[0]], who_gets(low), table, fault)


@dataclass(frozen=True)
class LowPlayed(AboutLow):
    """`holder` held the 2 first. It is another seat's card only if the robber picked it up."""

    trick: Trick
    holder: Seat

    def answer(self, reading: Reading) -> Answer:
        captor = self.trick.seat_of(reading.winning_card(self.trick))
        side = reading.low_goes_to(self.trick.trumps.suit, captor, self.holder)
        return (us_or_them(side) if side else "nobody",)

    def story(self, rules: Rules) -> str:
        trick, holder = self.trick, self.holder
        dealt = who_was_dealt_low(trick.trumps, holder)
        if trick.seat_of(self.award(rules).card) is holder:
            return dealt
        return sentences(dealt, _("It was discarded, and the robber picked it up."))

    def table(self, rules: Rules) -> Table:
        return Table.of_trick(self.trick)

    def award(self, rules: Rules) -> Award:
        trick = self.trick
        return award(rules, trick.trumps, Role.LOW, trick.winner, self.holder)

    def fault(self, rules: Rules, given: str) -> str:
        side = {us_or_them(side): side for side in Side}.get(given)
        return why_does_not_score_low(rules, self.trick, self.holder, side)


@dataclass(frozen=True)
class LowDiscarded(AboutLow):
    trumps: Trumps
    holder: Seat

    def answer(self, reading: Reading) -> Answer:
        side = reading.low_goes_to(self.trumps.suit, None, self.holder)
        return (us_or_them(side) if side else "nobody",)

    def story(self, rules: Rules) -> str:
        dealt = who_was_dealt_low(self.trumps, self.holder)
        return sentences(dealt, _("It was discarded in the draw, and never played."))

    def table(self, rules: Rules) -> Table:
        discards = Row((self.award(rules).card,), _("Left among the discards"))
        return Table(self.trumps.suit, rows=(discards,))

    def award(self, rules: Rules) -> Award:
        return award(rules, self.trumps, Role.LOW, None, self.holder)

    def fault(self, rules: Rules, given: str) -> str:
        return rule_words.low(rules)


@dataclass(frozen=True)
class LowNeverHeld(AboutLow):
    """`seat` held the next trump up, and won a trick with it."""

    trumps: Trumps
    next_lowest: Card
    seat: Seat

    def answer(self, reading: Reading) -> Answer:
        seat = self.seat if reading.stand_in(self.trumps.suit, Role.LOW) else None
        side = reading.low_goes_to(self.trumps.suit, seat, seat)
        return (us_or_them(side) if side else "nobody",)

    def story(self, rules: Rules) -> str:
        if self.seat is YOU:
            sentence = _("Nobody held %(low)s. You held %(card)s, and won a trick with it.")
        else:
            sentence = _("Nobody held %(low)s. %(seat)s held %(card)s, and won a trick with it.")
        return say(sentence, low=self.award(rules).card, card=self.next_lowest, seat=self.seat)

    def table(self, rules: Rules) -> Table:
        rows = (
            Row((self.award(rules).card,), _("Left in the pack")),
            Row((self.next_lowest,), _("Lowest trump played")),
        )
        return Table(self.trumps.suit, rows=rows)

    def award(self, rules: Rules) -> Award:
        return award(rules, self.trumps, Role.LOW, None)

    def fault(self, rules: Rules, given: str) -> str:
        return say(_("%(card)s does not take its place."), card=self.next_lowest)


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
