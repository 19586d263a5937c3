"""The draw, learned by doing it. Every result comes from a real hand."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from drills.questions.kinds.the_draw import Refill, WhoRobs
from pedro_site.engine import Card, Hand, Keep, Phase, Rules, Seat, Suit
from pedro_site.engine.cards import Cards, parse_cards, without
from pedro_site.engine.rules import Draw, Robs
from pedro_site.engine.staging import auction_of, stage
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Role
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.cards import tagged
from pedro_site.ui.questions import Feedback, Question, answer_marks, headline
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import say, sentences
from pedro_site.wording.trumps import card_worth, off_card_note, off_card_notes, why_trump_or_not

from .. import examples
from ..steps import Lesson, Screen, Step, Task
from ..tasks import like_a_drill, tap_one

_YOUR_CARDS = "KH 8H 5D AS 9S 7C QD 3C 4D"


def fresh_cards(rules: Rules) -> Screen:
    """A draw in one tap: the other trumps are kept already."""
    trumps = rules.trumps(Suit.SPADES)
    hand = _first_to_draw(rules, trumps.suit, "KS 8S 5C AH 5H QC 9D 7D 3C", "JS 6D 10C 3S")
    held = hand.deal.holdings[YOU]
    five, kept = trumps.card(Role.OFF_PEDRO), without(trumps.among(held), trumps.off_cards)
    drawn = hand.apply(Keep((*kept, five))) if hand.to_act is YOU else hand
    task = tap_one(
        say(_("You keep your %(suit)s. Tap the one other trump"), suit=trumps.suit),
        Table(trumps.suit, rows=(Row(held, _("You hold")),), marks=tagged(kept, _("keep"))),
        without(held, kept),
        right=(five,),
        tag=_("keep"),
        reason=off_card_note(trumps, five),
        fault=lambda card: why_trump_or_not(trumps, card),
        shown_after=_holding_after(drawn),
    )
    return Screen(_("The draw"), rule.draw(rules), task)


def discard(rules: Rules) -> Screen:
    if rules.draw is Draw.SIX:
        text = _("Every card that is not a trump must go, even an ace. Look twice at each 5.")
    else:
        text = _("You may keep whatever you like, but it is trumps that win points. Keep them all.")
    hand = _first_to_draw(rules, examples.USUAL_TRUMP, _YOUR_CARDS, "JH 6S 10C 3H")
    return Screen(_("Discard"), text, _discarding(hand))


def refill(rules: Rules) -> Screen:
    held = examples.dealt(rules, "QH 3H KS 8S 10C 6C 9D 4S 2C")
    text = sentences(
        _("The cards left over from the deal are the *stock*."),
        rule.refilling(),
        _("You are brought up to %(size)d.") % {"size": rules.trick_count},
    )
    task = like_a_drill(rules, Refill(examples.usual_trumps(rules), held))
    return Screen(_("Refill"), text, task)


def robber(rules: Rules) -> Screen:
    auction = auction_of(rules, Seat.WEST, "pass 8 pass pass")
    position = WhoRobs(auction, examples.usual_trumps(rules))
    elsewhere = _("At most other tables the dealer robs, so ask.")
    text = sentences(
        _("One lucky player, the *robber*, chooses their new cards."),
        rule.who_robs(rules),
        elsewhere if rules.robs is Robs.BIDDER else "",
    )
    task = like_a_drill(rules, position, rows=examples.in_hand(rules, _YOUR_CARDS))
    return Screen(_("The robber"), text, task)


def rob(rules: Rules) -> Screen:
    # The others hold enough trumps to leave a stock that fits on one line.
    others = ("KH 6H 4H", "JH 10H 3H", "9H 8H") if rules.draw is Draw.SIX else ("KH 6H", "JH", "9H")
    bottom = "AS 5D 10C 7D 2H 4C" + ("" if rules.draw is Draw.SIX else " QS")
    hand = _robbers_turn(rules, others, bottom, examples.usual_trumps(rules).among)
    return Screen(_("Rob the stock"), rule.robbing(rules), _robbing(hand))


def exchange(rules: Rules) -> Screen:
    trumps = examples.usual_trumps(rules)
    mislaid = trumps.card(Role.OFF_PEDRO)
    hand = _robbers_turn(
        rules,
        ("KH 6H 5D", "JH 10H", "9H"),
        "",
        keep=lambda held: trumps.arrange(without(held, [mislaid]))[:5],
    )
    view = hand.view(YOU)
    rows = (
        Row(view.discards.cards, _("The discards")),
        Row(trumps.arrange(view.holding), _("You hold"), fan=True),
    )
    text = _("As robber, you may also swap any of your cards for one that somebody threw away.")
    task = tap_one(
        _("One of these is a gift. Tap it"),
        Table(trumps.suit, rows=rows),
        view.discards.cards,
        right=trumps.among(view.discards.cards),
        tag=_("yours"),
        reason=sentences(
            off_card_notes(trumps, view.discards.cards),
            _("Somebody forgot that. Take it, and give up a plain card."),
        ),
        fault=lambda card: why_trump_or_not(trumps, card),
    )
    return Screen(_("Search the discards"), text, task)


def bury(rules: Rules) -> Screen:
    trumps = examples.usual_trumps(rules)
    lead, *rest = held = parse_cards("AH KH 10H 8H 5D 3H 2H")
    choice = PlayChoice(rules, Trick(trumps, YOU), held)
    task = tap_one(
        say(_("You lead %(card)s. Tap a card to bury under it"), card=lead),
        Table.of_trick(choice.trick.add(lead), Row(tuple(rest), _("You hold"))),
        tuple(rest),
        right=choice.buriable,
        tag=_("yes"),
        reason=_(
            "Any trump that scores nothing may go, and the lowest is missed least. "
            "A buried card plays no part in the trick."
        ),
        fault=lambda card: card_worth(trumps, card),
    )
    return Screen(_("One trump too many"), rule.burying(rules), task)


def _discarding(hand: Hand) -> Task:
    """The learner is first to draw in this hand, and is not the robber."""
    rules, trumps = hand.rules, examples.usual_trumps(hand.rules)
    held = hand.deal.holdings[YOU]
    table = Table(trumps.suit, rows=(Row(held, _("You hold")),))
    may_choose = hand.phase is Phase.DRAW and hand.to_act is YOU

    def mark(answer: Answer) -> Feedback:
        kept = tuple(map(Card.parse, answer))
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


def _robbing(hand: Hand) -> Task:
    """It is the learner's turn as robber. They keep their trumps, and fill up from the stock."""
    rules, trumps, view = hand.rules, examples.usual_trumps(hand.rules), hand.view(YOU)
    kept, stock = trumps.among(view.holding), view.stock.cards
    wanted = rules.trick_count - len(kept)
    rows = (Row(stock, _("The rest of the stock")), Row(kept, _("You keep"), fan=True))
    table = Table(trumps.suit, rows=rows)

    def mark(answer: Answer) -> Feedback:
        taken = tuple(map(Card.parse, answer))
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
        shown = table.marked(tagged(trumps.among(stock), _("trump")))
        return Feedback(False, headline(False), (fault,), shown)

    prompt = ngettext(
        "Tap %(count)d card to take, a trump if you can",
        "Tap %(count)d cards to take, trumps first",
        wanted,
    )
    return Task(Question(prompt % {"count": wanted}, table, stock, mode=Mode.MANY), mark)


def _holding_after(hand: Hand) -> Table:
    assert hand.trumps
    trumps, view = hand.trumps, hand.view(YOU)
    marks = tagged(view.players[YOU].from_stock.cards, _("new"))
    row = Row(trumps.arrange(view.holding), _("Now you hold"))
    return Table(trumps.suit, rows=(row,), marks=marks)


def _first_to_draw(rules: Rules, trump: Suit, cards: str, top: str) -> Hand:
    auction = auction_of(rules, YOU.right, "pass pass 8 pass")
    return stage(auction, {YOU: examples.dealt(rules, cards)}, trump, top=parse_cards(top))


def _robbers_turn(
    rules: Rules, others: tuple[str, str, str], bottom: str, keep: Callable[[Cards], Cards]
) -> Hand:
    """The learner has dealt and won the auction, and so robs at any table."""
    held = dict(zip(YOU.clockwise[1:], map(parse_cards, others), strict=True))
    held[YOU] = examples.dealt(rules, "AH QH 7H 9S 4S KC 8C 6D 3D")
    auction = auction_of(rules, YOU, "pass 7 pass 8")
    hand = stage(auction, held, examples.USUAL_TRUMP, bottom=parse_cards(bottom))
    while (seat := hand.to_act) and seat is not YOU:
        hand = hand.apply(Keep(keep(hand.holdings[seat])))
    return hand


def _draws(rules: Rules) -> bool:
    return rules.has_draw


LESSON = Lesson(
    "draw",
    gettext_lazy("The draw"),
    gettext_lazy("Discard, refill and rob the stock"),
    (
        Step("fresh-cards", fresh_cards, depends_on=("draw", "robs"), applies=_draws),
        Step("discard", discard, depends_on=("draw",), applies=_draws),
        Step("refill", refill, depends_on=("draw",), applies=_draws),
        Step("robber", robber, depends_on=("robs",), applies=_draws, tonight_for="robs"),
        Step("rob", rob, depends_on=("draw",), applies=_draws),
        Step("exchange", exchange, applies=lambda rules: rules.draw is Draw.SEVEN),
        Step("bury", bury, applies=lambda rules: rules.draw is Draw.SIX),
    ),
    recap=lambda rules: (rule.draw(rules), rule.who_robs(rules), rule.robbing(rules)),
    drill="the-draw",
)
