"""What do you keep or bury, how many do you get, and who robs."""

from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rank, Rules, Seat
from pedro_site.engine.cards import Cards, in_pack_order, without
from pedro_site.engine.rules import Draw
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.cards import dimmed, ringed
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_words
from pedro_site.wording import trumps as trump_words
from pedro_site.wording.names import say, seat_name, sentences

from .. import skills
from ..beliefs import draw, ladder
from ..marking import faults_in, tapped_marks
from ..materials import dealt_holding
from ..model import Aim, Brief, DrillKind, Explanation, Labels, Reply, any_order
from ..reading import Area, Keeping, Reading, Robbing
from ..skills import draws_to_six
from .auction import AfterTheAuction
from .legal_plays import cards_to_choose_from
from .spot_the_trumps import CardsHeld, FreshHolding


class CardsKept(FreshHolding):
    """Where every plain card must go, the cards kept are the trumps."""

    prompt = gettext_lazy("Tap every card that you keep")
    story = gettext_lazy("Trump is named, and it is time to discard.")

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        return super().explain(rules, reply)._replace(reason=rule_words.draw(rules))


class WhatMayBeKept(CardsHeld):
    areas = (Area.DRAW,)
    prompt = gettext_lazy("Which cards may you keep?")
    story = gettext_lazy("It is time to discard, and you are not the robber.")

    def options(self) -> Labels:
        return {
            Keeping.TRUMPS: _("Only trumps"),
            Keeping.POINT_CARDS: _("Only point cards"),
            Keeping.ANYTHING: _("Any that I like"),
        }

    def answer(self, reading: Reading) -> Answer:
        return (reading.keeping(),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = _("Only trumps.") if rules.keeps_only_trumps else _("Any that you like.")
        return Explanation(fact, rule_words.draw(rules))

    def fault(self, rules: Rules, reply: Reply) -> str:
        return {
            Keeping.TRUMPS: _("A plain card may stay too, if you want it."),
            Keeping.POINT_CARDS: _("A card need not score to be kept."),
            Keeping.ANYTHING: _("Every plain card has to go, even an ace."),
        }[Keeping(reply.given[0])]


class WhatMayBeRobbed(CardsHeld):
    areas = (Area.DRAW,)
    prompt = gettext_lazy("You are the robber. What may you take from?")

    def options(self) -> Labels:
        return {
            Robbing.TOP_OF_STOCK: _("The top of the stock, unseen"),
            Robbing.STOCK: _("All the stock"),
            Robbing.STOCK_AND_DISCARDS: _("Stock and all discards"),
        }

    def answer(self, reading: Reading) -> Answer:
        return (reading.robbing(),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = _("Stock and discards.") if rules.robs_discards else _("All the stock.")
        return Explanation(fact, rule_words.robbing(rules))

    def fault(self, rules: Rules, reply: Reply) -> str:
        return {
            Robbing.TOP_OF_STOCK: _("The others draw unseen, but the robber looks and chooses."),
            Robbing.STOCK: _("What the others threw away is yours to take as well."),
            Robbing.STOCK_AND_DISCARDS: _("What the others threw away stays face down."),
        }[Robbing(reply.given[0])]


@dataclass(frozen=True)
class Refill(CardsHeld):
    """The learner is first to be refilled, and keeps the trumps and any plain ace named."""

    areas = (Area.DRAW, Area.TRUMPS)
    prompt = gettext_lazy("How many cards do you get?")
    plain_kept: Cards = ()

    @property
    def story(self) -> str:
        if plain := self.plain_kept:
            return say(_("You keep your trumps and %(cards)s. You draw first."), cards=plain)
        return _("You keep just your trumps, and you draw first.")

    @property
    def kept(self) -> Cards:
        return self.trumps.among(self.holding) + self.plain_kept

    def answer(self, reading: Reading) -> Answer:
        kept = {*reading.trumps(self.trumps.suit).among(self.holding), *self.plain_kept}
        return (str(reading.refill(len(kept))),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        kept = self.kept
        facts = {"kept": len(kept), "size": rules.trick_count, "count": reply.solution[0]}
        reason = _("You keep %(kept)d, and are refilled to %(size)d.") % facts
        marks = dimmed(without(self.holding, kept))
        return Explanation(
            _("You get %(count)s.") % facts,
            sentences(trump_words.off_card_notes(self.trumps, kept), reason),
            self.table().marked(marks | ringed(kept, _("kept"))),
        )

    def fault(self, rules: Rules, reply: Reply) -> str:
        facts = {"given": reply.given[0], "held": len(self.kept) + int(reply.given[0])}
        return _("With %(given)s more you would hold %(held)d.") % facts


class TooManyTrumps(CardsHeld):
    mode = Mode.MANY
    areas = (Area.DRAW,)
    prompt = gettext_lazy("Tap every card that you may bury")

    @property
    def story(self) -> str:
        return _("After the draw you hold %(count)d trumps.") % {"count": len(self.holding)}

    def offered(self) -> Cards:
        return self.holding

    def answer(self, reading: Reading) -> Answer:
        return any_order(reading.buriable(self.trumps.suit, self.holding))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = cards_to_choose_from(len(reply.solution))
        table = self.table().marked(tapped_marks(self.holding, reply, _("yes")))
        return Explanation(fact, rule_words.burying(rules), table)

    def fault(self, rules: Rules, reply: Reply) -> str:
        why = partial(trump_words.card_worth, self.trumps)
        return faults_in(self.trumps, self.holding, reply, why)


class WhoRobs(AfterTheAuction):
    areas = (Area.DRAW,)
    prompt = gettext_lazy("Who robs the stock?")

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.robber(self.auction.dealer, self.bidder)),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        robber = Seat(reply.solution[0])
        fact = _("You rob.") if robber is YOU else _("%(seat)s robs.")
        return Explanation(fact % {"seat": seat_name(robber)}, rule_words.who_robs(rules))

    def fault(self, rules: Rules, reply: Reply) -> str:
        picked = Seat(reply.given[0])
        if picked is self.bidder:
            return _("Winning the auction does not make a robber at this table.")
        if picked is self.auction.dealer:
            return _("Dealing does not make a robber at this table.")
        if picked is YOU:
            return _("You neither dealt nor won the auction.")
        return _("%(seat)s neither dealt nor won the auction.") % {"seat": seat_name(picked)}


def _refill(brief: Brief) -> Refill:
    holding = dealt_holding(brief)
    plain = () if draws_to_six(brief.rules) else without(holding, brief.trumps.ladder)
    aces = tuple(card for card in plain if card.rank is Rank.ACE)
    return Refill(brief.trumps, holding, aces[:1])


def _too_many(brief: Brief) -> TooManyTrumps:
    trumps, dice = brief.trumps, brief.dice
    size = brief.rules.trick_count + brief.by_level(1, 1, 2)
    scoring = dice.some(trumps.point_cards, dice.between(2, 5))
    rest = dice.some(without(trumps.ladder, trumps.point_cards), size - len(scoring))
    return TooManyTrumps(trumps, in_pack_order(scoring + rest))


KIND = DrillKind(
    "the-draw",
    gettext_lazy("The draw"),
    gettext_lazy("Keep, discard, refill and rob."),
    "4C QH",
    (
        Aim(ladder.OffPedroIsPlain, skills.DRAW, CardsKept.propose, only_if=draws_to_six),
        Aim(ladder.OtherJackIsTrump, skills.DRAW, CardsKept.propose, only_if=draws_to_six),
        Aim(draw.MayKeepPlainCards, skills.DRAW, WhatMayBeKept.propose),
        Aim(draw.MayKeepOnlyTrumps, skills.DRAW, WhatMayBeKept.propose),
        Aim(draw.EveryDiscardIsReplaced, skills.DRAW, _refill, 2),
        Aim("refill", skills.DRAW, _refill, 4, lambda rules: rules.draw is Draw.SEVEN),
        Aim("robbing", skills.ROBBING, WhatMayBeRobbed.propose, only_if=draws_to_six),
        Aim(draw.DiscardsAreGone, skills.ROBBING, WhatMayBeRobbed.propose),
        Aim(draw.DealerRobs, skills.ROBBER, WhoRobs.propose, 2),
        Aim(draw.BidderRobs, skills.ROBBER, WhoRobs.propose, 3),
        Aim("decoy", skills.ROBBER, WhoRobs.propose),
        Aim(draw.AnyTrumpMayBeBuried, skills.BURYING, _too_many, 2),
    ),
)
