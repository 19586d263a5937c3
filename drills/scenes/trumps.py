"""Which cards are trumps, and in what order."""

from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Card, Rank
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Row, Table
from pedro_site.wording import trumps as words
from pedro_site.wording.names import card_name, sentences

from ..questions.kinds.spot_the_trumps import FreshHolding
from ..questions.kinds.trump_order import LooseTrumps
from .base import Explanation, Reply, Scene, faults_in, misjudged, tapped_marks


class SpotTheTrumps(Scene[FreshHolding]):
    def ask(self) -> Question:
        return Question(
            _("Tap every trump"), self.table(), self.position.holding, mode=self.position.mode
        )

    def table(self) -> Table:
        return Table(self.position.trumps.suit, rows=(Row(self.position.holding, _("You hold")),))

    def explain(self, reply: Reply) -> Explanation:
        trumps, holding = self.position.trumps, self.position.holding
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


class TrumpOrder(Scene[LooseTrumps]):
    def ask(self) -> Question:
        table = Table(self.position.trumps.suit, rows=(Row(self.position.cards),))
        prompt = _("Tap these trumps from high to low")
        return Question(prompt, table, self.position.cards, mode=self.position.mode)

    def explain(self, reply: Reply) -> Explanation:
        trumps = self.position.trumps
        ordered = trumps.among(self.position.cards)
        table = Table(trumps.suit, rows=(Row(ordered, _("From high to low")),))
        if reply.is_right:
            trickiest = max(
                ordered, key=lambda card: (card in trumps.off_cards, trumps.points(card))
            )
            return Explanation(
                _("That is the order."), words.place_on_ladder(trumps, trickiest), table
            )
        given = map(Card.parse, reply.given)
        lower, higher = next(pair for pair in pairwise(given) if trumps.among(pair) != pair)
        facts = {"lower": card_name(lower), "higher": card_name(higher)}
        marks = {higher: Mark(Look.GOOD, _("higher")), lower: Mark(Look.PICKED, _("lower"))}
        if higher in trumps.off_cards:
            reason = words.place_on_ladder(trumps, higher)
        elif lower in trumps.off_cards or lower.rank is Rank.FIVE:
            reason = words.why_outranks(trumps, higher, lower)
        else:
            reason = _("Trump's own suit keeps the usual order, from the ace down to the 2.")
        return Explanation(
            _("The %(higher)s beats the %(lower)s.") % facts,
            reason,
            table.marked(marks),
            _("You had those two the other way round."),
        )
