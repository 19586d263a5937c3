"""Tasks in which the learner makes a draw, and sees the holding that it gives."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Card, Hand, Keep, Phase
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.rules import Draw
from pedro_site.engine.trumps import Role
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.questions import Feedback, Question, answer_marks, headline
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import say, sentences
from pedro_site.wording.trumps import off_card_note, off_card_notes, why_trump_or_not

from . import examples
from .steps import Task
from .tasks import tap_one


def keeping_the_off_pedro(hand: Hand) -> Task:
    """A draw in one tap: the other trumps are kept already. The learner is first to draw."""
    assert hand.trumps
    trumps, held = hand.trumps, hand.deal.holdings[YOU]
    five, kept = trumps.card(Role.OFF_PEDRO), without(trumps.among(held), trumps.off_cards)
    drawn = hand.apply(Keep((*kept, five))) if hand.to_act is YOU else hand
    return tap_one(
        say(_("You keep your %(suit)s. Tap the one other trump"), suit=trumps.suit),
        Table(
            trumps.suit, rows=(Row(held, _("You hold")),), marks=examples.tagged(kept, _("keep"))
        ),
        without(held, kept),
        right=(five,),
        tag=_("keep"),
        reason=off_card_note(trumps, five),
        fault=lambda card: why_trump_or_not(trumps, card),
        shown_after=_holding_after(drawn),
    )


def discarding(hand: Hand) -> Task:
    """The learner is first to draw in this hand, and is not the robber."""
    rules, trumps = hand.rules, examples.usual_trumps(hand.rules)
    held = hand.deal.holdings[YOU]
    table = Table(trumps.suit, rows=(Row(held, _("You hold")),))
    may_choose = hand.phase is Phase.DRAW and hand.to_act is YOU

    def mark(answer: Answer) -> Feedback:
        kept = _cards(answer)
        thrown_trumps = without(trumps.among(held), kept)
        plain_kept = () if may_choose else without(kept, trumps.ladder)
        if errors := thrown_trumps + plain_kept:
            shown = table.marked(answer_marks(answer, trumps.among(held), _("keep"), held))
            advice = _("That is allowed, but you would miss a trump.")
            reasons = (
                why_trump_or_not(trumps, errors[0]),
                advice if may_choose else rule.draw(rules),
            )
            return Feedback(False, headline(False), reasons, shown)
        drawn = hand.apply(Keep(kept)) if may_choose else hand
        new = without(drawn.holdings[YOU], held)
        reason = (
            _("The rest go face down, and the stock gives you %(cards)s.")
            if new
            else _("You keep them all, and so you get no new cards.")
        )
        reasons = (off_card_notes(trumps, kept), say(reason, cards=new))
        return Feedback(True, headline(True), reasons, _holding_after(drawn))

    return Task(Question(_("Tap the cards that you keep"), table, held, mode=Mode.MANY), mark)


def robbing(hand: Hand) -> Task:
    """It is the learner's turn as robber. They keep their trumps, and fill up from the stock."""
    rules, trumps, view = hand.rules, examples.usual_trumps(hand.rules), hand.view(YOU)
    kept, stock = trumps.among(view.holding), view.stock.cards
    wanted = rules.trick_count - len(kept)
    rows = (Row(stock, _("The rest of the stock")), Row(kept, _("You keep"), fan=True))
    table = Table(trumps.suit, rows=rows)

    def mark(answer: Answer) -> Feedback:
        taken = _cards(answer)
        if left := without(trumps.among(stock), taken):
            may_leave = _("You may leave a trump, but you would miss it.")
            must_take = _("The robber must take every trump.")
            duty = may_leave if rules.draw is Draw.SEVEN else must_take
            fault = sentences(why_trump_or_not(trumps, left[0]), duty)
        elif len(taken) != wanted:
            facts = {"held": len(kept) + len(taken), "size": rules.trick_count}
            fault = _("That would leave you with %(held)d cards, and you need %(size)d.") % facts
        else:
            found = say(_("You found %(cards)s."), cards=trumps.among(taken))
            reasons = (sentences(found, off_card_notes(trumps, taken)),)
            robbed = hand.apply(Keep(kept + taken))
            return Feedback(True, headline(True), reasons, _holding_after(robbed))
        shown = table.marked(examples.tagged(trumps.among(stock), _("trump")))
        return Feedback(False, headline(False), (fault,), shown)

    prompt = ngettext(
        "Tap %(count)d card to take, a trump if you can",
        "Tap %(count)d cards to take, trumps first",
        wanted,
    )
    return Task(Question(prompt % {"count": wanted}, table, stock, mode=Mode.MANY), mark)


def _cards(answer: Answer) -> Cards:
    return tuple(map(Card.parse, answer))


def _holding_after(hand: Hand) -> Table:
    assert hand.trumps
    trumps, view = hand.trumps, hand.view(YOU)
    marks = examples.tagged(view.players[YOU].from_stock.cards, _("new"))
    row = Row(trumps.arrange(view.holding), _("Now you hold"))
    return Table(trumps.suit, rows=(row,), marks=marks)
