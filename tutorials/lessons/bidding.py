"""Bidding, naming trump, and who leads."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.auction import FirstLead, ThreePasses
from pedro_site.engine import Bid, Rules, Seat, Suit
from pedro_site.engine.staging import auction_of
from pedro_site.ui.cards import tagged
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.auction import why_may_not_bid
from pedro_site.wording.names import say, sentences, suit_label

from .. import examples
from ..steps import Lesson, Screen, Step
from ..tasks import choose_one, like_a_drill, numbers

_GOOD_HEARTS = "AH QH JH 10H 7H 6S AD 8D 9C"


def points_not_tricks(rules: Rules) -> Screen:
    auction = auction_of(rules, YOU.right, "8 pass pass pass")
    text = _(
        "Before play you may *bid*: promise how many points your side will take. "
        "Take them, and the bid is *made*. "
        'Some write-ups say "tricks" but mean points.'
    )
    table = Table.of_auction(auction, *examples.in_hand(rules, _GOOD_HEARTS))
    return Screen(_("A bid is a promise"), text, table)


def go_higher(rules: Rules) -> Screen:
    auction = auction_of(rules, Seat.WEST, "pass 8")
    lowest, held = auction.legal_points[0], examples.in_hand(rules, _GOOD_HEARTS)

    def fault(points: int) -> str:
        bid = Bid(points)
        return _("Less will do.") if bid in auction.legal_bids else why_may_not_bid(auction, bid)

    text = sentences(rule.auction_order(), rule.bid_range(rules))
    task = choose_one(
        _("What is your lowest possible bid?"),
        Table.of_auction(auction, *held),
        numbers(lowest - 2, lowest + 1),
        right=lowest,
        reason=sentences(_("%(bid)d is enough.") % {"bid": lowest}, rule.naming_trump()),
        fault=fault,
        shown_after=Table.of_auction(auction.apply(Bid(lowest)), *held),
    )
    return Screen(_("Outbid them"), text, task)


def dealer_ties(rules: Rules) -> Screen:
    auction, top = auction_of(rules, YOU, f"pass pass {rules.max_bid}"), {"bid": rules.max_bid}
    task = choose_one(
        _("You dealt. May you bid %(bid)d?") % top,
        Table.of_auction(auction, *examples.in_hand(rules, "AH KH QH JH 10H 5H 2H 8D 9C")),
        {"yes": _("Yes"), "no": _("No")},
        right="yes" if auction.dealer_may_tie else "no",
        reason=_("Bid %(bid)d, and you are the one who names trump.") % top,
        fault=_("This is the one bid that may be equaled."),
    )
    return Screen(_("The dealer's privilege"), rule.switch_sentence(rules, "dealer-ties"), task)


def name_trump(rules: Rules) -> Screen:
    held = examples.dealt(rules, "AS KS 8S 5C QH 9H 4D 7D 3H")
    trumps_held = {suit: rules.trumps(suit).among(held) for suit in Suit}
    best = max(Suit, key=lambda suit: len(trumps_held[suit]))
    table = Table(rows=(Row(held, _("You hold")),))
    text = _(
        "You have won the *auction*, so your side are the *makers* and you name trump. "
        "Choose the suit that gives you the most trumps, and count the off-cards too."
    )
    task = choose_one(
        _("Which suit do you name?"),
        table,
        {suit: suit_label(suit) for suit in Suit},
        right=best,
        reason=say(
            _("With %(suit)s, your trumps are %(cards)s."), suit=best, cards=trumps_held[best]
        ),
        fault=lambda suit: say(
            _("You may name %(suit)s, but you would have fewer trumps."), suit=suit
        ),
        shown_after=replace(table, trump=best, marks=tagged(trumps_held[best], _("trump"))),
    )
    return Screen(_("Name trump"), text, task)


def all_pass(rules: Rules) -> Screen:
    held = examples.in_hand(rules, "9S 4S QH 7H 8C 3C 6D 10D 3D")
    task = like_a_drill(rules, ThreePasses(auction_of(rules, YOU, "pass pass pass")), rows=held)
    return Screen(_("When nobody bids"), rule.all_pass(rules), task)


def first_lead(rules: Rules) -> Screen:
    auction = auction_of(rules, Seat.NORTH, "7 8 pass pass")
    position = FirstLead(auction, examples.usual_trumps(rules))
    task = like_a_drill(rules, position, rows=examples.in_hand(rules, _GOOD_HEARTS))
    return Screen(_("The first lead"), rule.first_lead(rules), task)


LESSON = Lesson(
    "bidding",
    gettext_lazy("Bidding"),
    gettext_lazy("The auction, naming trump, and who leads"),
    (
        Step("points-not-tricks", points_not_tricks),
        Step("go-higher", go_higher, depends_on=("min-bid", "jack=3")),
        Step(
            "dealer-ties",
            dealer_ties,
            ("dealer-ties",),
            lambda rules: rules.dealer_ties,
            tonight_for="dealer-ties",
        ),
        Step("name-trump", name_trump),
        Step("all-pass", all_pass, depends_on=("all-pass",), tonight_for="all-pass"),
        Step("first-lead", first_lead, depends_on=("lead",)),
    ),
    recap=lambda rules: (rule.auction_order(), rule.all_pass(rules), rule.first_lead(rules)),
    drill="auction",
)
