"""Tap every trump in this holding."""

from dataclasses import dataclass
from functools import partial
from typing import Self

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pedro_site.engine import Rules
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.table import Row, Table
from pedro_site.wording import trumps as words
from pedro_site.wording.names import sentences

from .. import skills
from ..beliefs import ladder
from ..marking import faults_in, misjudged, tapped_marks
from ..materials import dealt_holding
from ..model import Aim, Brief, DrillKind, Explanation, Position, Reply, any_order, codes
from ..reading import Area, Reading


@dataclass(frozen=True)
class CardsHeld(Position):
    trumps: Trumps
    holding: Cards

    @classmethod
    def propose(cls, brief: Brief) -> Self:
        return cls(brief.trumps, dealt_holding(brief))

    def table(self) -> Table:
        return Table(self.trumps.suit, rows=(Row(self.holding, _("You hold")),))


class FreshHolding(CardsHeld):
    mode = Mode.MANY
    areas = (Area.TRUMPS,)
    prompt = gettext_lazy("Tap every trump")

    def offered(self) -> Cards:
        return self.holding

    def answer(self, reading: Reading) -> Answer:
        return any_order(reading.trumps(self.trumps.suit).among(self.holding))

    def skill_missed(self, answer: Answer) -> skills.Skill:
        errors = {*answer} ^ {*codes(self.trumps.among(self.holding))}
        if self.trumps.card(Role.OFF_PEDRO).code in errors:
            return skills.OFF_PEDRO
        is_about_the_jack = self.trumps.card(Role.OFF_JACK).code in errors
        return skills.OTHER_JACK if is_about_the_jack else skills.LOOK_ALIKES

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        trumps, holding, count = self.trumps, self.holding, len(reply.solution)
        fact = ngettext("You hold %(count)d trump.", "You hold %(count)d trumps.", count)
        well_judged = without(holding, misjudged(trumps, holding, reply))
        reason = sentences(words.trump_is(trumps.suit), words.off_card_notes(trumps, well_judged))
        if reply.is_right:
            notes = filter(None, (words.look_alike_note(trumps, card) for card in holding))
            reason = sentences(reason, next(notes, ""))
        table = self.table().marked(tapped_marks(holding, reply, _("trump")))
        return Explanation(fact % {"count": count}, reason, table)

    def fault(self, rules: Rules, reply: Reply) -> str:
        why = partial(words.why_trump_or_not, self.trumps)
        return faults_in(self.trumps, self.holding, reply, why)


KIND = DrillKind(
    "spot-the-trumps",
    gettext_lazy("Spot the trumps"),
    gettext_lazy("Some are hiding in another suit."),
    "5C 5S",
    (
        Aim("plain", skills.LOOK_ALIKES, FreshHolding.propose),
        Aim(ladder.OffPedroIsPlain, skills.OFF_PEDRO, FreshHolding.propose, 3),
        Aim(ladder.OffJackIsPlain, skills.OTHER_JACK, FreshHolding.propose, 3),
        Aim(ladder.OtherJackIsTrump, skills.OTHER_JACK, FreshHolding.propose, 2),
        Aim(ladder.AnyFiveOrJack, skills.LOOK_ALIKES, FreshHolding.propose, 2),
        Aim(ladder.WholeColor, skills.LOOK_ALIKES, FreshHolding.propose),
    ),
)
