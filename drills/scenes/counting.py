"""How many points some tricks hold."""

from django.utils.translation import gettext as _

from pedro_site.engine.cards import Cards, without
from pedro_site.engine.points import Award, award
from pedro_site.engine.trumps import Role
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import US
from pedro_site.wording import trumps as words
from pedro_site.wording.names import card_name, points_phrase, sentences
from pedro_site.wording.scoring import who_gets

from ..questions.kinds.count_the_points import WonTricks
from .base import Explanation, Reply, Scene
from .low import who_was_dealt_low


class CountThePoints(Scene[WonTricks]):
    def ask(self) -> Question:
        won = self.position
        if won.side is US:
            prompt, details = _("How many points for us?"), [_("Your side won these tricks.")]
        else:
            took = _("Your side took %(points)s. All of their points are in these tricks.")
            prompt = _("How many points for them?")
            details = [took % {"points": points_phrase(won.other_side_took or 0)}]
        if won.low_holder:
            details.append(who_was_dealt_low(won.trumps, won.low_holder))
        if won.high_is_out:
            high = card_name(won.trumps.card(Role.HIGH))
            details.append(_("Nobody held the %(card)s.") % {"card": high})
        return Question(
            prompt, self.table(), options=self.options(), details=(sentences(*details),)
        )

    def table(self) -> Table:
        rows = tuple(Row(trick.cards) for trick in self.position.tricks)
        return Table(self.position.trumps.suit, rows=rows)

    def explain(self, reply: Reply) -> Explanation:
        trumps, lost_low = self.position.trumps, self.lost_low()
        counted = without(self.position.cards, [lost_low.card] if lost_low else [])
        scoring = tuple(card for card in trumps.among(counted) if trumps.points(card))
        marks = {card: Mark(Look.GOOD, f"+{trumps.points(card)}") for card in scoring}
        return Explanation(
            _("That is %(points)s.") % {"points": points_phrase(int(reply.solution[0]))},
            sentences(words.adding_up(trumps, counted), who_gets(lost_low) if lost_low else ""),
            self.table().marked(dict.fromkeys(self.position.cards, Mark(Look.DIM)) | marks),
            "" if reply.is_right else self.fault(reply),
        )

    def lost_low(self) -> Award | None:
        """The award of a 2 that is in these tricks, and yet scores for the other side."""
        won = self.position
        low = award(self.rules, won.trumps, Role.LOW, won.tricks[0].winner, won.low_holder)
        return low if won.low_holder and low.side is not won.side else None

    def fault(self, reply: Reply) -> str:
        won, excess = self.position, int(reply.given[0]) - int(reply.solution[0])
        error = _("You counted %(points)s too many.") if excess > 0 else _("You missed %(points)s.")
        notes = [words.card_worth(won.trumps, card) for card in self.mispriced(reply)]
        if won.high_is_out and excess > 0:
            notes.append(who_gets(award(self.rules, won.trumps, Role.HIGH, None)))
        if won.other_side_took == self.rules.pack_points - int(reply.given[0]):
            notes.append(_("Not every point card was in play, so count and do not subtract."))
        return sentences(error % {"points": points_phrase(abs(excess))}, *notes[:2])

    def mispriced(self, reply: Reply) -> Cards:
        trumps, belief = self.position.trumps, reply.belief
        return tuple(
            card
            for card in self.position.cards
            if belief and belief.card_points(trumps.suit, card) != trumps.points(card)
        )
