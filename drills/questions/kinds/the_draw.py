"""What do you keep or bury, how many do you get, and who robs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rank, Rules, Seat
from pedro_site.engine.cards import Cards, in_pack_order, without
from pedro_site.engine.rules import Draw
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_words
from pedro_site.wording import trumps as trump_words
from pedro_site.wording.names import say, seat_name, sentences

from .. import skills
from ..beliefs import Topic, draw, ladder
from ..dice import Dice
from ..hands import won_auction
from ..marking import faults_in, misjudged, tapped_marks
from ..model import (
    Aim,
    Brief,
    Choices,
    DrillKind,
    Explanation,
    Position,
    Reply,
    any_order,
    codes,
    labeled,
)
from ..options import numbers
from ..pack import dealt_holding
from ..reading import Keeping, Reading, Robbing
from .auction import AfterTheAuction, seat_label
from .legal_plays import cards_to_choose_from
from .spot_the_trumps import FreshHolding


class CardsKept(FreshHolding):
    """Where every plain card must go, the cards kept are the trumps."""

    def ask(self, rules: Rules, choices: Choices) -> Question:
        details = (_("Trump is named, and it is time to discard."),)
        return replace(
            super().ask(rules, choices), prompt=_("Tap every card that you keep"), details=details
        )

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        as_trumps = super().explain(rules, reply)
        return as_trumps._replace(reason=rule_words.draw(rules))


@dataclass(frozen=True)
class BeforeTheDraw(Position):
    topics: ClassVar[tuple[Topic, ...]] = (Topic.DRAW, Topic.TRUMPS)
    trumps: Trumps
    holding: Cards

    def table(self) -> Table:
        return Table(self.trumps.suit, rows=(Row(self.holding, _("You hold")),))


class WhatMayBeKept(BeforeTheDraw):
    def answer(self, reading: Reading) -> Answer:
        return (reading.keeping(),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return tuple(Keeping)

    def ask(self, rules: Rules, choices: Choices) -> Question:
        labels: dict[str, str] = {
            Keeping.TRUMPS: _("Only trumps"),
            Keeping.POINT_CARDS: _("Only point cards"),
            Keeping.ANYTHING: _("Any that I like"),
        }
        return Question(
            _("Which cards may you keep?"),
            self.table(),
            options=labeled(choices, labels.__getitem__),
            details=(_("It is time to discard, and you are not the robber."),),
        )

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        faults: dict[str, str] = {
            Keeping.TRUMPS: _("A plain card may stay too, if you want it."),
            Keeping.POINT_CARDS: _("A card need not score to be kept."),
            Keeping.ANYTHING: _("Every plain card has to go, even an ace."),
        }
        only_trumps = reply.solution == (Keeping.TRUMPS,)
        return Explanation(
            _("Only trumps.") if only_trumps else _("Any that you like."),
            rule_words.draw(rules),
            self.table(),
            "" if reply.is_right else faults[reply.given[0]],
        )


class WhatMayBeRobbed(BeforeTheDraw):
    def answer(self, reading: Reading) -> Answer:
        return (reading.robbing(),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return tuple(Robbing)

    def ask(self, rules: Rules, choices: Choices) -> Question:
        labels: dict[str, str] = {
            Robbing.TOP_OF_STOCK: _("The top of the stock, unseen"),
            Robbing.STOCK: _("All the stock"),
            Robbing.STOCK_AND_DISCARDS: _("Stock and all discards"),
        }
        prompt = _("You are the robber. What may you take from?")
        return Question(prompt, self.table(), options=labeled(choices, labels.__getitem__))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        faults: dict[str, str] = {
            Robbing.TOP_OF_STOCK: _("The others draw unseen, but the robber looks and chooses."),
            Robbing.STOCK: _("What the others threw away is yours to take as well."),
            Robbing.STOCK_AND_DISCARDS: _("What the others threw away stays face down."),
        }
        only_stock = reply.solution == (Robbing.STOCK,)
        return Explanation(
            _("All the stock.") if only_stock else _("Stock and discards."),
            rule_words.robbing(rules),
            self.table(),
            "" if reply.is_right else faults[reply.given[0]],
        )


@dataclass(frozen=True)
class Refill(BeforeTheDraw):
    """The learner is first to be refilled, and keeps the trumps and any plain ace named."""

    plain_kept: Cards = ()

    def answer(self, reading: Reading) -> Answer:
        kept = {*reading.trumps(self.trumps.suit).among(self.holding), *self.plain_kept}
        return (str(reading.refill(len(kept))),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return numbers(likely, dice)

    def ask(self, rules: Rules, choices: Choices) -> Question:
        if plain := self.plain_kept:
            story = say(_("You keep your trumps and %(cards)s. You draw first."), cards=plain)
        else:
            story = _("You keep just your trumps, and you draw first.")
        return Question(
            _("How many cards do you get?"),
            self.table(),
            options=labeled(choices),
            details=(story,),
        )

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        trumps, holding = self.trumps, self.holding
        kept = trumps.among(holding) + self.plain_kept
        facts = {"kept": len(kept), "size": rules.trick_count, "count": reply.solution[0]}
        reason = _("You keep %(kept)d, and are refilled to %(size)d.") % facts
        fault = _("With %(given)s more you would hold %(held)d.")
        fault %= {"given": reply.given[0], "held": len(kept) + int(reply.given[0])}
        marks = dict.fromkeys(without(holding, kept), Mark(Look.DIM))
        return Explanation(
            _("You get %(count)s.") % facts,
            sentences(trump_words.off_card_notes(trumps, kept), reason),
            self.table().marked(marks | dict.fromkeys(kept, Mark(Look.GOOD, _("kept")))),
            "" if reply.is_right else fault,
        )


class TooManyTrumps(BeforeTheDraw):
    mode = Mode.MANY
    topics = (Topic.DRAW,)

    def answer(self, reading: Reading) -> Answer:
        return any_order(reading.buriable(self.trumps.suit, self.holding))

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return codes(self.holding)

    def ask(self, rules: Rules, choices: Choices) -> Question:
        holding = self.holding
        story = _("After the draw you hold %(count)d trumps.") % {"count": len(holding)}
        prompt = _("Tap every card that you may bury")
        return Question(prompt, self.table(), holding, mode=self.mode, details=(story,))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        trumps, holding, count = self.trumps, self.holding, len(reply.solution)
        errors = misjudged(trumps, holding, reply)
        return Explanation(
            cards_to_choose_from(count),
            rule_words.burying(rules),
            self.table().marked(tapped_marks(holding, reply, _("yes"))),
            faults_in(errors, reply, lambda card: trump_words.card_worth(trumps, card)),
        )


class WhoRobs(AfterTheAuction):
    topics = (Topic.DRAW,)

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.robber(self.auction.dealer, self.bidder)),)

    def ask(self, rules: Rules, choices: Choices) -> Question:
        return Question(
            _("Who robs the stock?"), self.table(), options=labeled(choices, seat_label)
        )

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        robber, picked = Seat(reply.solution[0]), Seat(reply.given[0])
        if picked is self.bidder:
            fault = _("Winning the auction does not make a robber at this table.")
        elif picked is self.auction.dealer:
            fault = _("Dealing does not make a robber at this table.")
        elif picked is YOU:
            fault = _("You neither dealt nor won the auction.")
        else:
            fault = _("%(seat)s neither dealt nor won the auction.") % {"seat": seat_name(picked)}
        fact = _("You rob.") if robber is YOU else _("%(seat)s robs.")
        return Explanation(
            fact % {"seat": seat_name(robber)},
            rule_words.who_robs(rules),
            self.table(),
            "" if reply.is_right else fault,
        )


def _is_to_six(rules: Rules) -> bool:
    return rules.draw is Draw.SIX


def _kept(brief: Brief) -> CardsKept:
    return CardsKept(brief.trumps, dealt_holding(brief))


def _may_keep(brief: Brief) -> WhatMayBeKept:
    return WhatMayBeKept(brief.trumps, dealt_holding(brief))


def _may_rob(brief: Brief) -> WhatMayBeRobbed:
    return WhatMayBeRobbed(brief.trumps, dealt_holding(brief))


def _refill(brief: Brief) -> Refill:
    holding = dealt_holding(brief)
    plain = () if _is_to_six(brief.rules) else without(holding, brief.trumps.ladder)
    aces = tuple(card for card in plain if card.rank is Rank.ACE)
    return Refill(brief.trumps, holding, aces[:1])


def _too_many(brief: Brief) -> TooManyTrumps:
    trumps, dice = brief.trumps, brief.dice
    size = brief.rules.trick_count + brief.by_level(1, 1, 2)
    scoring = dice.some(trumps.point_cards, dice.between(2, 5))
    rest = dice.some(without(trumps.ladder, trumps.point_cards), size - len(scoring))
    return TooManyTrumps(trumps, in_pack_order(scoring + rest))


def _who_robs(brief: Brief) -> WhoRobs:
    return WhoRobs(won_auction(brief), brief.trumps)


KIND = DrillKind(
    "the-draw",
    gettext_lazy("The draw"),
    gettext_lazy("Keep, discard, refill and rob."),
    "4C QH",
    (
        Aim(ladder.OffPedroIsPlain, skills.DRAW, _kept, only_if=_is_to_six),
        Aim(ladder.OtherJackIsTrump, skills.DRAW, _kept, only_if=_is_to_six),
        Aim(draw.MayKeepPlainCards, skills.DRAW, _may_keep),
        Aim(draw.MayKeepOnlyTrumps, skills.DRAW, _may_keep),
        Aim(draw.EveryDiscardIsReplaced, skills.DRAW, _refill, 2),
        Aim("refill", skills.DRAW, _refill, 4, lambda rules: rules.draw is Draw.SEVEN),
        Aim("robbing", skills.ROBBING, _may_rob, only_if=_is_to_six),
        Aim(draw.DiscardsAreGone, skills.ROBBING, _may_rob),
        Aim(draw.DealerRobs, skills.ROBBER, _who_robs, 2),
        Aim(draw.BidderRobs, skills.ROBBER, _who_robs, 3),
        Aim("decoy", skills.ROBBER, _who_robs),
        Aim(draw.AnyTrumpMayBeBuried, skills.BURYING, _too_many, 2),
    ),
)
