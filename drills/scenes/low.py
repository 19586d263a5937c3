"""Who scores Low."""

from abc import abstractmethod
from typing import TypeVar

from django.utils.translation import gettext as _

from pedro_site.engine import Seat, Side
from pedro_site.engine.points import Award, award
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_words
from pedro_site.wording.names import card_name, seat_name, sentences
from pedro_site.wording.scoring import who_gets, why_does_not_score_low

from ..questions.kinds.who_scores_low import AboutLow, LowDiscarded, LowNeverHeld, LowPlayed
from ..questions.model import us_or_them
from .base import Explanation, Reply, Scene

P = TypeVar("P", bound=AboutLow)


def who_was_dealt_low(trumps: Trumps, holder: Seat) -> str:
    facts = {"seat": seat_name(holder), "card": card_name(trumps.card(Role.LOW))}
    if holder is YOU:
        return _("You were dealt the %(card)s.") % facts
    return _("%(seat)s was dealt the %(card)s.") % facts


class WhoScoresLow(Scene[P]):
    @abstractmethod
    def story(self) -> str: ...

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def award(self) -> Award: ...

    @abstractmethod
    def fault(self, given: str) -> str: ...

    def ask(self) -> Question:
        labels = {"us": _("Us"), "them": _("Them"), "nobody": _("Nobody")}
        options = self.options(labels.__getitem__)
        return Question(
            _("Who scores Low?"), self.table(), options=options, details=(self.story(),)
        )

    def explain(self, reply: Reply) -> Explanation:
        facts = {"us": _("We score it."), "them": _("They score it."), "nobody": _("Nobody does.")}
        low = self.award()
        table = self.table().marked({low.card: Mark(Look.NOTED, _("Low"))}).with_winner()
        fault = "" if reply.is_right else self.fault(reply.given[0])
        return Explanation(facts[reply.solution[0]], who_gets(low), table, fault)


class Played(WhoScoresLow[LowPlayed]):
    def story(self) -> str:
        trick, holder = self.position.trick, self.position.holder
        dealt = who_was_dealt_low(trick.trumps, holder)
        if trick.seat_of(self.award().card) is holder:
            return dealt
        return sentences(dealt, _("It was discarded, and the robber picked it up."))

    def table(self) -> Table:
        return Table.of_trick(self.position.trick)

    def award(self) -> Award:
        trick = self.position.trick
        return award(self.rules, trick.trumps, Role.LOW, trick.winner, self.position.holder)

    def fault(self, given: str) -> str:
        side = {us_or_them(side): side for side in Side}.get(given)
        return why_does_not_score_low(self.rules, self.position.trick, self.position.holder, side)


class Discarded(WhoScoresLow[LowDiscarded]):
    def story(self) -> str:
        dealt = who_was_dealt_low(self.position.trumps, self.position.holder)
        return sentences(dealt, _("It was discarded in the draw, and never played."))

    def table(self) -> Table:
        discards = Row((self.award().card,), _("Left among the discards"))
        return Table(self.position.trumps.suit, rows=(discards,))

    def award(self) -> Award:
        return award(self.rules, self.position.trumps, Role.LOW, None, self.position.holder)

    def fault(self, given: str) -> str:
        return rule_words.low(self.rules)


class NeverHeld(WhoScoresLow[LowNeverHeld]):
    def story(self) -> str:
        seat = self.position.seat
        facts = {
            "low": card_name(self.award().card),
            "card": card_name(self.position.next_lowest),
            "seat": seat_name(seat),
        }
        if seat is YOU:
            sentence = _("Nobody held the %(low)s. You held the %(card)s, and won a trick with it.")
        else:
            sentence = _(
                "Nobody held the %(low)s. %(seat)s held the %(card)s, and won a trick with it."
            )
        return sentence % facts

    def table(self) -> Table:
        rows = (
            Row((self.award().card,), _("Left in the pack")),
            Row((self.position.next_lowest,), _("Lowest trump played")),
        )
        return Table(self.position.trumps.suit, rows=rows)

    def award(self) -> Award:
        return award(self.rules, self.position.trumps, Role.LOW, None)

    def fault(self, given: str) -> str:
        card = card_name(self.position.next_lowest)
        return _("The %(card)s does not take its place.") % {"card": card}
