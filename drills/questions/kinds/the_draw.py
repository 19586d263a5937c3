"""What do you keep or bury, how many do you get, and who robs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from pedro_site.engine import Rank, Rules
from pedro_site.engine.cards import Cards, in_pack_order, without
from pedro_site.engine.rules import Draw
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer, Mode

from .. import skills
from ..beliefs import Topic, draw, ladder
from ..dice import Dice
from ..hands import won_auction
from ..model import Aim, Brief, Kind, Position, any_order, codes
from ..options import numbers
from ..pack import dealt_holding
from ..reading import Keeping, Reading, Robbing
from .auction import AfterTheAuction
from .spot_the_trumps import FreshHolding


class CardsKept(FreshHolding):
    """Where every plain card must go, the cards kept are the trumps."""


@dataclass(frozen=True)
class BeforeTheDraw(Position):
    topics: ClassVar[tuple[Topic, ...]] = (Topic.DRAW, Topic.TRUMPS)
    trumps: Trumps
    holding: Cards


class WhatMayBeKept(BeforeTheDraw):
    def answer(self, reading: Reading) -> Answer:
        return (reading.keeping(),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return tuple(Keeping)


class WhatMayBeRobbed(BeforeTheDraw):
    def answer(self, reading: Reading) -> Answer:
        return (reading.robbing(),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return tuple(Robbing)


@dataclass(frozen=True)
class Refill(BeforeTheDraw):
    """The learner is first to be refilled, and keeps the trumps and any plain ace named."""

    plain_kept: Cards = ()

    def answer(self, reading: Reading) -> Answer:
        kept = {*reading.trumps(self.trumps.suit).among(self.holding), *self.plain_kept}
        return (str(reading.refill(len(kept))),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return numbers(likely, dice)


class TooManyTrumps(BeforeTheDraw):
    mode = Mode.MANY
    topics = (Topic.DRAW,)

    def answer(self, reading: Reading) -> Answer:
        return any_order(reading.buriable(self.trumps.suit, self.holding))

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return codes(self.holding)


class WhoRobs(AfterTheAuction):
    topics = (Topic.DRAW,)

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.robber(self.auction.dealer, self.bidder)),)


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


KIND = Kind(
    "the-draw",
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
