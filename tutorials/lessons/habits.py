"""Habits for a first night. These are advice, not rules."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.coach.knowledge import points_at_stake
from pedro_site.engine import Rules, Seat, Suit
from pedro_site.engine.cards import parse_cards, without
from pedro_site.engine.rules import Draw, Low
from pedro_site.engine.trumps import Role
from pedro_site.ui.cards import tagged
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import aloud, tips
from pedro_site.wording.names import say, sentences
from pedro_site.wording.trumps import off_card_notes, why_trump_or_not

from .. import examples
from ..advice_tasks import best_bid, bids_can_be_counted_on, good_card, with_pedros
from ..steps import Lesson, Screen, Step
from ..tasks import choose_one, numbers, tap_one


def count_trumps(rules: Rules) -> Screen:
    trick = examples.trick(rules, Seat.NORTH, "AH 7H 5D 3H")
    trumps, held = trick.trumps, examples.holding("9S KH 8C JD 6D")
    seen = trumps.among(trick.cards + held)
    facts = {"all": len(trumps.ladder), "seen": len(seen), "left": len(trumps.ladder) - len(seen)}
    table = Table.of_trick(trick, Row(held, _("You hold")))
    text = (
        _("There are %(all)d trumps, not 13. Count them as they fall, off-cards and all.") % facts
    )
    task = choose_one(
        _("How many trumps can you see?"),
        table,
        numbers(3, 7),
        right=len(seen),
        reason=_("You can see %(seen)d, so %(left)d are somewhere else.") % facts,
        fault=lambda answer: (
            off_card_notes(trumps, seen)
            if answer < len(seen)
            else _("That is too many. Only the tagged cards are trumps.")
        ),
        shown_after=table.marked(tagged(seen, _("trump"))),
    )
    return Screen(_("Count the trumps"), text, task)


def bid_what_you_see(rules: Rules) -> Screen:
    needs_pedros = not bids_can_be_counted_on(rules)
    holding = "AH KH QH 8H 5H 5D 3C 7S 4D" if needs_pedros else "AH KH QH 8H 9S 6C 3C 7S 4D"
    if rules.has_draw and rules.doubles(rules.max_bid):  # Those cards could go for the double.
        holding = "AH KH 8H 7H 9S 6C 3C 7S 4D"
    view = examples.in_auction(rules, holding, "pass pass pass")
    missing = _("A point card may be out of play, and your bid stands all the same.")
    too_high = _("That needs %(bid)d of the %(all)d points, and you cannot see that many.")
    text = sentences(
        _("High trumps catch Pedros, but never bid %(most)d on a wish.") % {"most": rules.max_bid},
        "" if rules.all_points_in_play else missing,
    )
    task = best_bid(
        view,
        _("The others have passed. Which bid is sensible?"),
        right=str(view.auction.legal_points[0]),
        reason=_("Good hearts are worth a modest bid, and you still score all that you take."),
        faults={
            str(bid): too_high % {"bid": bid, "all": rules.pack_points}
            for bid in (rules.max_bid - 1, rules.max_bid)
        },
    )
    return Screen(_("Bid what you can see"), text, task)


def guard_your_points(rules: Rules) -> Screen:
    view = examples.in_play(rules, Seat.EAST, "8S 3H 5H 2H 9C KC 4C", "AH")
    trumps = examples.usual_trumps(rules)
    if rules.low is Low.CAPTURED:
        text = _("Keep your Pedros and your 2 away from tricks that the other side will win.")
    else:
        text = _(
            "Keep your Pedros away from tricks that the other side will win. "
            "Your 2 needs no care: it is yours whoever wins it."
        )
    # Where any card may be played, a small trump would be wasted too.
    costly = tuple(card for card in view.holding if points_at_stake(rules, trumps, card))
    among = () if rules.must_follow else (*parse_cards("8S"), *costly)
    task = good_card(
        view,
        _("Tap a card that gives nothing away"),
        right=without(among or view.holding, costly),
        reason=_("Nothing beats the A♥, so give it a card that costs you nothing."),
        fault=lambda card: say(
            _("That is allowed, but the other side would score %(card)s."), card=card
        ),
        among=among,
    )
    return Screen(_("Look after your Pedros"), text, task)


def feed_partner(rules: Rules) -> Screen:
    holding = with_pedros(rules, "KS 4H 7C 5D 8S 3C 9C")
    view = examples.in_play(rules, Seat.NORTH, holding, "AH 6H")
    reason = _("Nothing beats your partner's ace, so a Pedro brings home %(points)d.")
    task = good_card(
        view,
        _("Tap your best card for this trick"),
        right=examples.usual_trumps(rules).pedros,
        reason=reason % {"points": rules.points(Role.PEDRO)},
        fault=_("That is allowed, but you may not get so safe a chance again."),
    )
    return Screen(_("Feed your partner"), tips.feeding_partner(), task)


def call_the_off_cards(rules: Rules) -> Screen:
    trumps, fives = rules.trumps(Suit.CLUBS), parse_cards("5H 5S 5D")
    text = _("Once trump is named, name what joins it. It is a kindness to the whole table.")
    task = tap_one(
        _("Tap the 5 that joins the clubs"),
        Table(trumps.suit, rows=(Row(fives),)),
        fives,
        right=(trumps.card(Role.OFF_PEDRO),),
        tag=_("trump"),
        reason=_('So you say: "%(words)s"') % {"words": aloud.once_trump_is_named(trumps)},
        fault=lambda card: why_trump_or_not(trumps, card),
    )
    return Screen(_("Call the off-cards"), text, task)


def agree_the_rules(rules: Rules) -> Screen:
    says = dict.fromkeys(YOU.clockwise[1:], _("Agreed")) | {YOU: _("All agreed?")}
    text = _("Every family differs. Before the first deal, say:")
    table = Table(says=says)
    return Screen(
        _("Say it aloud"), text, table, checklist=tuple(aloud.before_the_deal(rules).values())
    )


def _a_modest_bid_is_best(rules: Rules) -> bool:
    return rules.must_follow or rules.draw is Draw.SIX or rules.low is Low.CAPTURED


LESSON = Lesson(
    "habits",
    gettext_lazy("First-night habits"),
    gettext_lazy("A little advice that will make your partner glad"),
    (
        Step("count-trumps", count_trumps, depends_on=("off-jack",)),
        Step("bid-what-you-see", bid_what_you_see, applies=_a_modest_bid_is_best),
        Step("guard-your-points", guard_your_points, depends_on=("low",)),
        Step("feed-partner", feed_partner),
        Step("call-the-off-cards", call_the_off_cards),
        Step("agree-the-rules", agree_the_rules),
    ),
)
