"""Tap every trump in this holding."""

from collections.abc import Iterable
from dataclasses import dataclass

from pedro_site.engine.cards import Cards
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer, Mode

from .. import skills
from ..beliefs import Topic, ladder
from ..dice import Dice
from ..model import Aim, Brief, Kind, Position, any_order, codes
from ..pack import dealt_holding
from ..reading import Reading


@dataclass(frozen=True)
class FreshHolding(Position):
    mode = Mode.MANY
    topics = (Topic.TRUMPS,)
    trumps: Trumps
    holding: Cards

    def answer(self, reading: Reading) -> Answer:
        return any_order(reading.trumps(self.trumps.suit).among(self.holding))

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return codes(self.holding)


def _holding(brief: Brief) -> FreshHolding:
    return FreshHolding(brief.trumps, dealt_holding(brief))


KIND = Kind(
    "spot-the-trumps",
    (
        Aim("plain", skills.LOOK_ALIKES, _holding),
        Aim(ladder.OffPedroIsPlain, skills.OFF_PEDRO, _holding, 3),
        Aim(ladder.OffJackIsPlain, skills.OTHER_JACK, _holding, 3),
        Aim(ladder.OtherJackIsTrump, skills.OTHER_JACK, _holding, 2),
        Aim(ladder.AnyFiveOrJack, skills.LOOK_ALIKES, _holding, 2),
        Aim(ladder.WholeColor, skills.LOOK_ALIKES, _holding),
    ),
)
