"""Discarding, refilling, robbing and burying."""

from dataclasses import replace
from typing import TypeVar

from django.utils.translation import gettext as _

from pedro_site.engine import Seat
from pedro_site.engine.cards import without
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_words
from pedro_site.wording import trumps as trump_words
from pedro_site.wording.names import all_cards, seat_name, sentences

from ..questions.kinds import the_draw as positions
from ..questions.reading import Keeping, Robbing
from .auction import seat_label
from .base import Explanation, Reply, Scene, faults_in, misjudged, tapped_marks
from .tricks import cards_to_choose_from
from .trumps import SpotTheTrumps

P = TypeVar("P", bound=positions.BeforeTheDraw)


class CardsKept(SpotTheTrumps):
    def ask(self) -> Question:
        details = (_("Trump is named, and it is time to discard."),)
        return replace(super().ask(), prompt=_("Tap every card that you keep"), details=details)

    def explain(self, reply: Reply) -> Explanation:
        as_trumps = super().explain(reply)
        return as_trumps._replace(reason=rule_words.draw(self.rules))


class WithHolding(Scene[P]):
    def table(self) -> Table:
        return Table(self.position.trumps.suit, rows=(Row(self.position.holding, _("You hold")),))


class WhatMayBeKept(WithHolding[positions.WhatMayBeKept]):
    def ask(self) -> Question:
        labels: dict[str, str] = {
            Keeping.TRUMPS: _("Only trumps"),
            Keeping.POINT_CARDS: _("Only point cards"),
            Keeping.ANYTHING: _("Any that I like"),
        }
        return Question(
            _("Which cards may you keep?"),
            self.table(),
            options=self.options(labels.__getitem__),
            details=(_("It is time to discard, and you are not the robber."),),
        )

    def explain(self, reply: Reply) -> Explanation:
        faults: dict[str, str] = {
            Keeping.TRUMPS: _("A plain card may stay too, if you want it."),
            Keeping.POINT_CARDS: _("A card need not score to be kept."),
            Keeping.ANYTHING: _("Every plain card has to go, even an ace."),
        }
        only_trumps = reply.solution == (Keeping.TRUMPS,)
        return Explanation(
            _("Only trumps.") if only_trumps else _("Any that you like."),
            rule_words.draw(self.rules),
            self.table(),
            "" if reply.is_right else faults[reply.given[0]],
        )


class WhatMayBeRobbed(WithHolding[positions.WhatMayBeRobbed]):
    def ask(self) -> Question:
        labels: dict[str, str] = {
            Robbing.TOP_OF_STOCK: _("The top of the stock, unseen"),
            Robbing.STOCK: _("All the stock"),
            Robbing.STOCK_AND_DISCARDS: _("Stock and all discards"),
        }
        prompt = _("You are the robber. What may you take from?")
        return Question(prompt, self.table(), options=self.options(labels.__getitem__))

    def explain(self, reply: Reply) -> Explanation:
        faults: dict[str, str] = {
            Robbing.TOP_OF_STOCK: _("The others draw unseen, but the robber looks and chooses."),
            Robbing.STOCK: _("What the others threw away is yours to take as well."),
            Robbing.STOCK_AND_DISCARDS: _("What the others threw away stays face down."),
        }
        only_stock = reply.solution == (Robbing.STOCK,)
        return Explanation(
            _("All the stock.") if only_stock else _("Stock and discards."),
            rule_words.robbing(self.rules),
            self.table(),
            "" if reply.is_right else faults[reply.given[0]],
        )


class Refill(WithHolding[positions.Refill]):
    def ask(self) -> Question:
        if plain := self.position.plain_kept:
            story = _("You keep your trumps and the %(cards)s. You draw first.")
        else:
            story = _("You keep just your trumps, and you draw first.")
        return Question(
            _("How many cards do you get?"),
            self.table(),
            options=self.options(),
            details=(story % {"cards": all_cards(plain)},),
        )

    def explain(self, reply: Reply) -> Explanation:
        trumps, holding = self.position.trumps, self.position.holding
        kept = trumps.among(holding) + self.position.plain_kept
        facts = {"kept": len(kept), "size": self.rules.trick_count, "count": reply.solution[0]}
        reason = _("You keep %(kept)d, and are refilled to %(size)d.") % facts
        fault = _("With %(given)s more you would hold %(held)d.")
        fault %= {"given": reply.given[0], "held": len(kept) + int(reply.given[0])}
        marks = dict.fromkeys(without(holding, kept), Mark(Look.DIM))
        return Explanation(
            _("You get %(count)s.") % facts,
            sentences(trump_words.off_card_notes(trumps, kept), reason),
            self.table().marked(marks | dict.fromkeys(kept, Mark(Look.GOOD, _("kept")))),
            "" if reply.is_right else fault,
        )


class WhatMayBeBuried(WithHolding[positions.TooManyTrumps]):
    def ask(self) -> Question:
        holding = self.position.holding
        story = _("After the draw you hold %(count)d trumps.") % {"count": len(holding)}
        prompt = _("Tap every card that you may bury")
        return Question(prompt, self.table(), holding, mode=self.position.mode, details=(story,))

    def explain(self, reply: Reply) -> Explanation:
        trumps, holding, count = self.position.trumps, self.position.holding, len(reply.solution)
        errors = misjudged(trumps, holding, reply)
        return Explanation(
            cards_to_choose_from(count),
            rule_words.burying(self.rules),
            self.table().marked(tapped_marks(holding, reply, _("yes"))),
            faults_in(errors, reply, lambda card: trump_words.card_worth(trumps, card)),
        )


class WhoRobs(Scene[positions.WhoRobs]):
    def ask(self) -> Question:
        table = Table.of_auction(self.position.auction, trump=self.position.trumps.suit)
        return Question(_("Who robs the stock?"), table, options=self.options(seat_label))

    def explain(self, reply: Reply) -> Explanation:
        robber, picked = Seat(reply.solution[0]), Seat(reply.given[0])
        if picked is self.position.bidder:
            fault = _("Winning the auction does not make a robber at this table.")
        elif picked is self.position.auction.dealer:
            fault = _("Dealing does not make a robber at this table.")
        elif picked is YOU:
            fault = _("You neither dealt nor won the auction.")
        else:
            fault = _("%(seat)s neither dealt nor won the auction.") % {"seat": seat_name(picked)}
        fact = _("You rob.") if robber is YOU else _("%(seat)s robs.")
        return Explanation(
            fact % {"seat": seat_name(robber)},
            rule_words.who_robs(self.rules),
            self.ask().table,
            "" if reply.is_right else fault,
        )
