"""Tap these trumps from high to low."""

from collections.abc import Iterable
from dataclasses import dataclass

from pedro_site.engine import Card, Rank
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer, Mode

from .. import skills
from ..beliefs import Topic, ladder
from ..dice import Dice
from ..model import Aim, Brief, Kind, Position, codes
from ..reading import Reading

_TELLING_RANKS = (Rank.QUEEN, Rank.JACK, Rank.TEN, Rank.SIX, Rank.FIVE, Rank.FOUR)


@dataclass(frozen=True)
class LooseTrumps(Position):
    mode = Mode.ORDER
    topics = (Topic.RANK,)
    trumps: Trumps
    cards: Cards

    def answer(self, reading: Reading) -> Answer:
        return codes(reading.trumps(self.trumps.suit).among(self.cards))

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return codes(self.cards)


def _scattered(brief: Brief, cards: Iterable[Card], rest: Iterable[Card]) -> LooseTrumps:
    chosen = list(cards)
    chosen += brief.dice.some(without(rest, chosen), brief.by_level(4, 5, 6) - len(chosen))
    chosen = brief.dice.shuffled(chosen)
    if tuple(chosen) == brief.trumps.among(chosen):
        chosen.append(chosen.pop(0))
    return LooseTrumps(brief.trumps, tuple(chosen))


def _around_a_disputed_pair(brief: Brief) -> LooseTrumps:
    trumps, dice = brief.trumps, brief.dice
    pair = dice.pick(ladder.disputed_pairs(trumps, brief.believed_trumps))
    # The neighbors of the jacks and the 5s test other beliefs in the same breath.
    telling = [card for card in trumps.ladder if card.rank in _TELLING_RANKS]
    return _scattered(brief, [*pair, *dice.some(without(telling, pair), 1)], trumps.ladder)


def _plain(brief: Brief) -> LooseTrumps:
    return _scattered(brief, [], brief.trumps.ladder)


KIND = Kind(
    "trump-order",
    (
        Aim("plain", skills.PEDRO_RANK, _plain),
        Aim(ladder.PedroBeatsSix, skills.PEDRO_RANK, _around_a_disputed_pair, 2),
        Aim(ladder.OffPedroAbovePedro, skills.PEDRO_RANK, _around_a_disputed_pair, 2),
        Aim(ladder.OffPedroIsLowest, skills.PEDRO_RANK, _around_a_disputed_pair, 2),
        Aim(ladder.JacksOnTop, skills.JACK_RANK, _around_a_disputed_pair, 2),
        Aim(ladder.OffJackAboveJack, skills.JACK_RANK, _around_a_disputed_pair, 2),
        Aim(ladder.OffJackBelowTen, skills.JACK_RANK, _around_a_disputed_pair, 2),
    ),
)
