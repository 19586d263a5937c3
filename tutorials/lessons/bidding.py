"""Bidding, naming trump, and who leads."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.auction import FirstLead, MadeOrSet, ThreePasses, YourBid
from pedro_site.engine import Contract, Rules, Seat, Suit, Tally
from pedro_site.engine.staging import auction_of
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import all_cards, sentences, suit_label, suit_name

from .. import examples
from ..steps import Lesson, Scene, Step
from ..tasks import choose_one, like_a_drill

_GOOD_HEARTS = "AH QH JH 10H 7H 6S AD 8D 9C"


def go_higher(rules: Rules) -> Scene:
    return Scene(
        _("The auction"),
        sentences(
            _("Before play, you may *bid*: promise how many points your side will take."),
            rule.bid_range(rules),
            rule.auction_order(),
            rule.naming_trump(),
        ),
        like_a_drill(
            rules,
            YourBid(auction_of(rules, Seat.WEST, "pass 7")),
            rows=examples.in_hand(rules, _GOOD_HEARTS),
        ),
    )


def points_not_tricks(rules: Rules) -> Scene:
    tricks_won = Tally(2, rules.trick_count - 2)
    return Scene(
        _("Points, not tricks"),
        sentences(
            rule.bid_meaning(),
            _("Keep the promise and the bid is *made*. Fall short and you are *set*."),
        ),
        like_a_drill(rules, MadeOrSet(Contract(YOU, 8), Tally(11, 3), tricks_won)),
    )


def name_trump(rules: Rules) -> Scene:
    held = examples.dealt(rules, "AS KS 8S 5C QH 9H 4D 7D 3H")
    trumps_held = {suit: rules.trumps(suit).among(held) for suit in Suit}
    best = max(Suit, key=lambda suit: len(trumps_held[suit]))
    table = Table(rows=(Row(held, _("You hold")),))
    return Scene(
        _("Name trump"),
        _(
            "You have won the auction, so your side are the *makers* and you name trump. "
            "Choose the suit that gives you the most trumps, and count the off-cards too."
        ),
        choose_one(
            _("Which suit do you name?"),
            table,
            {suit: suit_label(suit) for suit in Suit},
            right=best,
            reason=_("With %(suit)s you have %(count)d trumps: the %(cards)s.")
            % {
                "suit": suit_name(best),
                "count": len(trumps_held[best]),
                "cards": all_cards(trumps_held[best]),
            },
            fault=lambda suit: (
                _("You may name %(suit)s, but then only %(count)d of your cards would be trump.")
                % {"suit": suit_name(Suit(suit)), "count": len(trumps_held[Suit(suit)])}
            ),
            shown_after=replace(
                table, trump=best, marks=examples.tagged(trumps_held[best], _("trump"))
            ),
        ),
    )


def all_pass(rules: Rules) -> Scene:
    return Scene(
        _("When nobody bids"),
        rule.all_pass(rules),
        like_a_drill(
            rules,
            ThreePasses(auction_of(rules, YOU, "pass pass pass")),
            rows=examples.in_hand(rules, "9S 4S QH 7H 8C 3C 6D 10D 3D"),
        ),
    )


def first_lead(rules: Rules) -> Scene:
    auction = auction_of(rules, Seat.NORTH, "7 8 pass pass")
    return Scene(
        _("The first lead"),
        rule.first_lead(rules),
        like_a_drill(
            rules,
            FirstLead(auction, examples.usual_trumps(rules)),
            rows=examples.in_hand(rules, _GOOD_HEARTS),
        ),
    )


LESSON = Lesson(
    "bidding",
    gettext_lazy("Bidding"),
    gettext_lazy("The auction, naming trump, and who leads"),
    (
        Step("go-higher", go_higher, depends_on=("min-bid",), tonight=True),
        Step("points-not-tricks", points_not_tricks),
        Step("name-trump", name_trump),
        Step("all-pass", all_pass, depends_on=("all-pass",)),
        Step("first-lead", first_lead, depends_on=("lead",)),
    ),
    recap=lambda rules: (rule.auction_order(), rule.all_pass(rules), rule.first_lead(rules)),
    drill="auction",
)
