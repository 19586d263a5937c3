"""How many trumps are still out, and which of them is highest."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pedro_site.engine import Card, Rules
from pedro_site.engine.cards import Cards, without
from pedro_site.ui.answers import Answer
from pedro_site.ui.cards import Look, Mark, dimmed
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording.names import say, sentences

from .. import skills
from ..model import Aim, Brief, DrillKind, Explanation, Reply, codes
from ..reading import Reading
from ..watching import OTHERS, Watched, varied

TRUMPS_OFFERED = 7


class TrumpsWatched(Watched):
    @property
    def unseen(self) -> Cards:
        """With those that the others buried, as nobody saw which they were."""
        return self.trumps.among(self.knowledge.unseen)

    @property
    def still_out(self) -> int:
        return len(self.unseen) - self.buried_by_others

    @property
    def is_fair(self) -> bool:
        """Once all three have shown that they hold none, unused trumps are no longer out."""
        voids = self.knowledge.voids
        return not self.still_out or any((seat, self.trumps.suit) not in voids for seat in OTHERS)

    def what_to_watch(self) -> str:
        task = _("Keep track of the %(count)d trumps. The tricks will be taken away.")
        return task % {"count": len(self.trumps.ladder)}

    @property
    def story(self) -> str:
        if self.may_be_unused:
            return _("Any trump that you have not seen is out, though it may be unused.")
        return _("A trump is out if one of the other three still holds it.")

    def trumps_again(self, marks: dict[Card, Mark]) -> Table:
        plain = dimmed(without(self.view.played, self.trumps.ladder))
        label = _("Still out, or buried") if self.buried_by_others else _("Still out")
        rows = (Row(self.unseen, label, fan=True),) if self.unseen else ()
        return self.tricks_again(plain | marks, *rows)


class HowMany(TrumpsWatched):
    prompt = gettext_lazy("How many trumps are still out?")

    def answer(self, reading: Reading) -> Answer:
        return (str(self.still_out),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        view, trumps, count = self.view, self.trumps, self.still_out
        fact = ngettext("%(count)d is still out.", "%(count)d are still out.", count)
        buried = self.buried_by_others + view.players[YOU].buried.size
        sums = (
            (_("Trumps in the pack: %(count)d."), len(trumps.ladder)),
            (_("Played: %(count)d."), len(trumps.among(view.played))),
            (_("In your hand: %(count)d."), len(trumps.among(view.holding))),
            (_("Buried: %(count)d."), buried),
            (_("Left when you robbed: %(count)d."), len(self.left_behind)),
        )
        reason = sentences(*(line % {"count": number} for line, number in sums if number))
        return Explanation(fact % {"count": count}, reason, self.trumps_again({}))

    def fault(self, rules: Rules, reply: Reply) -> str:
        seen = without(self.trumps.off_cards, self.unseen)
        is_too_many = int(reply.given[0]) > self.still_out
        return say(_("Did you count %(cards)s?"), cards=seen) if seen and is_too_many else ""


class WhichIsHighest(TrumpsWatched):
    prompt = gettext_lazy("Which is the highest trump still out?")

    def offered(self) -> Cards:
        """The top of the ladder, whatever was played."""
        return without(self.trumps.ladder, self.view.holding)[:TRUMPS_OFFERED]

    @property
    def is_fair(self) -> bool:
        """Only a point card is sure not to have been buried."""
        if not (self.still_out and self.unseen[0] in self.offered() and super().is_fair):
            return False
        return not self.buried_by_others or self.unseen[0] in self.trumps.point_cards

    def answer(self, reading: Reading) -> Answer:
        return codes(self.unseen[:1])

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        highest, given, ladder = self.unseen[0], Card.parse(reply.given[0]), self.trumps.ladder
        above = ladder[: ladder.index(highest)]
        reason = (
            say(_("You have seen every trump above it: %(cards)s."), cards=above)
            if above
            else _("It is the top trump, and it has not been played.")
        )
        marks = {given: Mark(Look.PICKED), highest: Mark(Look.GOOD)}
        fact = say(_("It is %(card)s."), card=highest)
        return Explanation(fact, reason, self.trumps_again(marks))

    def fault(self, rules: Rules, reply: Reply) -> str:
        card = Card.parse(reply.given[0])
        if card in self.unseen:
            return say(_("%(card)s is lower."), card=card)
        if card in self.view.played:
            return self.when_played(card)
        return say(_("You put %(card)s out of play yourself."), card=card)

    def lesson_step(self) -> str:
        return "counting-trumps/top-trump"


def _how_many(brief: Brief) -> HowMany:
    return varied(brief, lambda view: [HowMany(view)], lambda each: each.still_out)


def _highest(brief: Brief) -> WhichIsHighest:
    def place(position: WhichIsHighest) -> int:
        return position.offered().index(position.unseen[0])

    return varied(brief, lambda view: [WhichIsHighest(view)], place)


KIND = DrillKind(
    "trumps-still-out",
    gettext_lazy("Count the trumps"),
    gettext_lazy("Watch a few tricks. What is still out?"),
    "KS 8S",
    (Aim("how-many", skills.TRUMPS_OUT, _how_many), Aim("highest", skills.TRUMPS_OUT, _highest)),
    is_scheduled=False,
    is_slow=True,
)
