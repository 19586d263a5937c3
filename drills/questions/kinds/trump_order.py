"""Tap these trumps from high to low."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rank, Rules
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import Row, Table
from pedro_site.wording import trumps as words
from pedro_site.wording.names import say

from .. import skills
from ..beliefs import ladder
from ..model import Aim, Brief, DrillKind, Explanation, Position, Reply, codes
from ..reading import Area, Reading

_TELLING_RANKS = (Rank.QUEEN, Rank.JACK, Rank.TEN, Rank.SIX, Rank.FIVE, Rank.FOUR)


@dataclass(frozen=True)
class LooseTrumps(Position):
    mode = Mode.ORDER
    areas = (Area.RANK,)
    prompt = gettext_lazy("Tap these trumps from high to low")
    trumps: Trumps
    cards: Cards

    def table(self) -> Table:
        return Table(self.trumps.suit, rows=(Row(self.cards),))

    def offered(self) -> Cards:
        return self.cards

    def answer(self, reading: Reading) -> Answer:
        return codes(reading.trumps(self.trumps.suit).among(self.cards))

    def first_swap(self, answer: Answer) -> tuple[Card, Card]:
        pairs = pairwise(map(Card.parse, answer))
        return next(pair for pair in pairs if self.trumps.among(pair) != pair)

    def skill_missed(self, answer: Answer) -> skills.Skill:
        is_low_down = any(card.rank <= Rank.FIVE for card in self.first_swap(answer))
        return skills.PEDRO_RANK if is_low_down else skills.JACK_RANK

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        trumps = self.trumps
        ordered = trumps.among(self.cards)
        table = Table(trumps.suit, rows=(Row(ordered, _("From high to low")),))
        if reply.is_right:
            hardest = max(ordered, key=lambda card: (card in trumps.off_cards, trumps.points(card)))
            reason = words.place_on_ladder(trumps, hardest)
            return Explanation(_("That is the order."), reason, table)
        lower, higher = self.first_swap(reply.given)
        marks = {higher: Mark(Look.GOOD, _("higher")), lower: Mark(Look.PICKED, _("lower"))}
        if higher in trumps.off_cards:
            reason = words.place_on_ladder(trumps, higher)
        elif lower in trumps.off_cards or lower.rank is Rank.FIVE:
            reason = words.why_outranks(trumps, higher, lower)
        else:
            reason = _("Trump's own suit keeps the usual order, from the ace down to the 2.")
        fact = say(_("%(higher)s beats %(lower)s."), higher=higher, lower=lower)
        return Explanation(fact, reason, table.marked(marks))

    def fault(self, rules: Rules, reply: Reply) -> str:
        return _("You had those two the other way around.")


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


KIND = DrillKind(
    "trump-order",
    gettext_lazy("Trump order"),
    gettext_lazy("Line them up from high to low."),
    "6H 5H",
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
