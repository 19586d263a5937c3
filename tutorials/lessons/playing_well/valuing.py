"""What a holding is worth, and how much to bid on it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rules, Suit
from pedro_site.engine.rules import SetCost
from pedro_site.viewpoint import YOU

from ... import situations
from ...advice_tasks import best_bid, best_suit
from ...steps import Lesson, Screen, Step


def side_cards(rules: Rules) -> Screen:
    bid = rules.max_bid - 5
    view = situations.in_auction(rules, "AS KD KC QH 9H 3C 8D 7S 4C", f"pass {bid}")
    return Screen(
        _("Only trumps count"),
        _(
            "This course is advice, not rules. Every *point card* is a trump, "
            "so value one suit at a time and ignore the rest."
        ),
        best_bid(
            view,
            _("East has bid %(bid)d. What do you say?") % {"bid": bid},
            right="pass",
            reason=_("Your high cards are scattered. No one suit has both height and length."),
            faults=dict.fromkeys(
                (str(bid + 1), str(bid + 2)),
                _("Whichever suit you name, you hold too few trumps for that."),
            ),
        ),
    )


def height(rules: Rules) -> Screen:
    view = situations.in_auction(rules, "AS KS QS 8H 7H 4H 3H 9C 7D", "7 pass pass pass", YOU)
    return Screen(
        _("Height before length"),
        _(
            "Judge a suit by its top cards before you count its length. "
            "They win the tricks that hold the points."
        ),
        best_suit(
            view,
            _("You won the bid. Which suit do you name?"),
            right=Suit.SPADES,
            reason=_("With spades as *trump*, nothing can beat your A♠, K♠ or Q♠."),
            fault=lambda suit: (
                _("You have more hearts, but they are small, and none of them scores.")
                if suit is Suit.HEARTS
                else _("You have next to nothing in that suit.")
            ),
        ),
    )


def just_enough(rules: Rules) -> Screen:
    # With the jack as well, it could pay to go for the double.
    jack = "9C" if rules.has_draw and rules.doubles(rules.max_bid) else "JH"
    holding = f"AH KH {jack} 8H 3H 9S 6C 7S 4D"
    return Screen(
        _("Bid just enough"),
        _("Several trumps with the ace and king are worth a bid."),
        best_bid(
            situations.in_auction(rules, holding, "7 pass pass"),
            _("West bid 7, and you speak last. What do you say?"),
            right="8",
            reason=_("Nobody can outbid you now, and you still score all that you take."),
            faults={
                "pass": _("That lets West name trump, and your fine hearts may go to waste."),
                "12": _("That makes you more likely to be *set*, and gains nothing."),
            },
        ),
    )


def partners_bid(rules: Rules) -> Screen:
    view = situations.in_auction(rules, "KH 9H 8H 9C 9D 6C 7S 4D 3S", "pass 8 pass")
    return Screen(
        _("Trust your partner"),
        _("Your *partner* bids for you both. Go higher only with a far better suit of your own."),
        best_bid(
            view,
            _("North, your partner, bid 8. What do you say?"),
            right="pass",
            reason=_("North has a suit that is worth 8. Your hearts are only fair."),
            faults=dict.fromkeys(
                ("9", "10"), _("Your side would need more points, in what may be a worse suit.")
            ),
        ),
    )


LESSON = Lesson(
    "valuing",
    gettext_lazy("Valuing a hand"),
    gettext_lazy("Which suit, how high, and when to pass"),
    (
        Step(
            "side-cards",
            side_cards,
            applies=lambda rules: (
                not rules.plays_only_trumps or (rules.set is SetCost.BID and rules.jack == 1)
            ),
        ),
        Step("height", height, applies=lambda rules: rules.must_follow or not rules.has_draw),
        Step("just-enough", just_enough, applies=lambda rules: rules.must_follow),
        Step("partners-bid", partners_bid, applies=lambda rules: rules.must_follow),
    ),
    recap=lambda rules: (
        _("Value one suit at a time, by its top cards first."),
        _("When you speak last, bid no more than you need."),
    ),
    drill="what-would-you-bid",
)
