"""Tap every trump in this holding."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pedro_site.engine import Rules
from pedro_site.engine.cards import Cards
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Row, Table
from pedro_site.wording import trumps as words
from pedro_site.wording.names import sentences

from .. import skills
from ..beliefs import Topic, ladder
from ..dice import Dice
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
)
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

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return codes(self.holding)

    def skill_missed(self, answer: Answer) -> skills.Skill:
        errors = {*answer} ^ {*codes(self.trumps.among(self.holding))}
        if self.trumps.card(Role.OFF_PEDRO).code in errors:
            return skills.OFF_PEDRO
        is_about_the_jack = self.trumps.card(Role.OFF_JACK).code in errors
        return skills.OTHER_JACK if is_about_the_jack else skills.LOOK_ALIKES

    def ask(self, rules: Rules, choices: Choices) -> Question:
        return Question(_("Tap every trump"), self.table(), self.holding, mode=self.mode)

    def table(self) -> Table:
        return Table(self.trumps.suit, rows=(Row(self.holding, _("You hold")),))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        trumps, holding = self.trumps, self.holding
        count = len(reply.solution)
        fact = ngettext("You hold %(count)d trump.", "You hold %(count)d trumps.", count)
        errors = misjudged(trumps, holding, reply)
        reason = sentences(
            words.trump_is(trumps.suit),
            words.off_card_notes(trumps, [card for card in holding if card not in errors]),
        )
        if reply.is_right:
            notes = filter(None, (words.look_alike_note(trumps, card) for card in holding))
            reason = sentences(reason, next(notes, ""))
        return Explanation(
            fact % {"count": count},
            reason,
            self.table().marked(tapped_marks(holding, reply, _("trump"))),
            faults_in(errors, reply, lambda card: words.why_trump_or_not(trumps, card)),
        )


def _holding(brief: Brief) -> FreshHolding:
    return FreshHolding(brief.trumps, dealt_holding(brief))


KIND = DrillKind(
    "spot-the-trumps",
    gettext_lazy("Spot the trumps"),
    gettext_lazy("Some are hiding in another suit."),
    "5C 5S",
    (
        Aim("plain", skills.LOOK_ALIKES, _holding),
        Aim(ladder.OffPedroIsPlain, skills.OFF_PEDRO, _holding, 3),
        Aim(ladder.OffJackIsPlain, skills.OTHER_JACK, _holding, 3),
        Aim(ladder.OtherJackIsTrump, skills.OTHER_JACK, _holding, 2),
        Aim(ladder.AnyFiveOrJack, skills.LOOK_ALIKES, _holding, 2),
        Aim(ladder.WholeColor, skills.LOOK_ALIKES, _holding),
    ),
)
