"""The draw, learned by doing it. Every result comes from a real hand."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.the_draw import Refill, WhoRobs
from pedro_site.engine import Hand, Keep, Rules, Seat, Suit
from pedro_site.engine.cards import Cards, parse_cards, without
from pedro_site.engine.rules import Draw, Robs
from pedro_site.engine.staging import auction_of, stage
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Role
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import say, sentences
from pedro_site.wording.trumps import card_worth, off_card_notes, why_trump_or_not

from .. import examples
from ..draw_tasks import discarding, keeping_the_off_pedro, robbing
from ..steps import Lesson, Screen, Step
from ..tasks import like_a_drill, tap_one

_YOUR_CARDS = "KH 8H 5D AS 9S 7C QD 3C 4D"


def fresh_cards(rules: Rules) -> Screen:
    held = {YOU: examples.dealt(rules, "KS 8S 5C AH 5H QC 9D 7D 3C")}
    auction = auction_of(rules, YOU.right, "pass pass 8 pass")
    hand = stage(auction, held, Suit.SPADES, top=parse_cards("JS 6D 10C 3S"))
    return Screen(_("The draw"), rule.draw(rules), keeping_the_off_pedro(hand))


def discard(rules: Rules) -> Screen:
    if rules.draw is Draw.SIX:
        text = _("Every card that is not a trump must go, even an ace. Look twice at each 5.")
    else:
        text = _("You may keep whatever you like, but it is trumps that win points. Keep them all.")
    return Screen(_("Discard"), text, discarding(_first_to_draw(rules)))


def refill(rules: Rules) -> Screen:
    held = examples.dealt(rules, "QH 3H KS 8S 10C 6C 9D 4S 2C")
    return Screen(
        _("Refill"),
        sentences(
            _("The cards left over from the deal are the *stock*."),
            rule.refilling(),
            _("You are brought up to %(size)d.") % {"size": rules.trick_count},
        ),
        like_a_drill(rules, Refill(examples.usual_trumps(rules), held)),
    )


def robber(rules: Rules) -> Screen:
    auction = auction_of(rules, Seat.WEST, "pass 8 pass pass")
    elsewhere = _("At most other tables the dealer robs, so ask.")
    return Screen(
        _("The robber"),
        sentences(
            _("One lucky player, the *robber*, chooses their new cards."),
            rule.who_robs(rules),
            elsewhere if rules.robs is Robs.BIDDER else "",
        ),
        like_a_drill(
            rules,
            WhoRobs(auction, examples.usual_trumps(rules)),
            rows=examples.in_hand(rules, _YOUR_CARDS),
        ),
    )


def rob(rules: Rules) -> Screen:
    # The others hold enough trumps to leave a stock that fits on one line.
    others = ("KH 6H 4H", "JH 10H 3H", "9H 8H") if rules.draw is Draw.SIX else ("KH 6H", "JH", "9H")
    bottom = "AS 5D 10C 7D 2H 4C" + ("" if rules.draw is Draw.SIX else " QS")
    hand = _robbers_turn(rules, others, bottom, examples.usual_trumps(rules).among)
    return Screen(_("Rob the stock"), rule.robbing(rules), robbing(hand))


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
    return Screen(
        _("Search the discards"),
        _("As robber, you may also swap any of your cards for one that somebody threw away."),
        tap_one(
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
        ),
    )


def bury(rules: Rules) -> Screen:
    trumps = examples.usual_trumps(rules)
    lead, *rest = held = parse_cards("AH KH 10H 8H 5D 3H 2H")
    choice = PlayChoice(rules, Trick(trumps, YOU), held)
    return Screen(
        _("One trump too many"),
        rule.burying(rules),
        tap_one(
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
        ),
    )


def _first_to_draw(rules: Rules) -> Hand:
    auction = auction_of(rules, YOU.right, "pass pass 8 pass")
    held = {YOU: examples.dealt(rules, _YOUR_CARDS)}
    return stage(auction, held, examples.USUAL_TRUMP, top=parse_cards("JH 6S 10C 3H"))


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
        Step("robber", robber, depends_on=("robs",), applies=_draws),
        Step("rob", rob, depends_on=("draw",), applies=_draws),
        Step("exchange", exchange, applies=lambda rules: rules.draw is Draw.SEVEN),
        Step("bury", bury, applies=lambda rules: rules.draw is Draw.SIX),
    ),
    recap=lambda rules: (rule.draw(rules), rule.who_robs(rules), rule.robbing(rules)),
    drill="the-draw",
)
