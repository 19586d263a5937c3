"""Bidding when this hand can end the game."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rules, Tally, View
from pedro_site.engine.rules import Finish

from ... import situations
from ...advice_tasks import best_bid, bids_can_be_counted_on
from ...steps import Lesson, Screen, Step


def stop_them(rules: Rules) -> Screen:
    totals = Tally(rules.target - 4, rules.target - 4)
    holding = f"AH 9H 8H {'9C' if rules.has_draw else 'QH'} 9D 6C 7S 4D 3S"
    view = situations.in_auction(rules, holding, "pass pass 7", totals=totals)
    return Screen(
        _("Do not let them win"),
        _("The game is to %(target)d. If their bid would win it, outbid them even on weak cards.")
        % {"target": rules.target},
        best_bid(
            view,
            _("East has bid 7. What do you say?"),
            right="8",
            reason=_("You may be set, but if you make 8 the game is yours."),
            faults={
                "pass": _("East names trump, and wins the game by making 7."),
                "11": _("Making 8 wins the game too, and is much easier."),
            },
        ),
    )


def _one_point_to_go(rules: Rules, holding: str) -> View:
    totals = Tally(rules.target - 1, rules.target - 20)
    return situations.in_auction(rules, holding, "pass pass 9", totals=totals)


def sit_tight(rules: Rules) -> Screen:
    return Screen(
        _("Nearly there? Take no risk"),
        _("The game is to %(target)d. You score what you take even when they have the bid.")
        % {"target": rules.target},
        best_bid(
            _one_point_to_go(rules, "AH KH 9H 8H AS AD AC 4D 3S"),
            _("East has bid 9. What do you say?"),
            right="pass",
            reason=_("Whatever East names, you hold its ace. That one point wins the game."),
            faults={"10": _("You might be *set*, and lose a game that was as good as won.")},
        ),
    )


def bid_to_win(rules: Rules) -> Screen:
    return Screen(
        _("Nearly there? You must bid"),
        _("At this table, reaching %(target)d is not enough. You win only by making a bid.")
        % {"target": rules.target},
        best_bid(
            _one_point_to_go(rules, "AH KH QH JH 5H 8H 9C 4D 3S"),
            _("East has bid 9. What do you say?"),
            right="10",
            reason=_("Good hearts are your chance. Make 10 and the game is yours."),
            faults={
                "pass": _("Points alone cannot win here, and a pass gives them time to catch up.")
            },
        ),
    )


LESSON = Lesson(
    "bidding-to-the-score",
    gettext_lazy("Bidding to the score"),
    gettext_lazy("When this hand can end the game"),
    (
        Step("stop-them", stop_them, applies=bids_can_be_counted_on),
        Step("sit-tight", sit_tight, applies=lambda rules: rules.finish is not Finish.MUST_BID),
        Step(
            "bid-to-win",
            bid_to_win,
            applies=lambda rules: rules.finish is Finish.MUST_BID and rules.must_follow,
        ),
    ),
    recap=lambda rules: (
        _("Look at the score before you bid."),
        *(
            (_("If their bid would win the game, outbid them even on weak cards."),)
            if bids_can_be_counted_on(rules)
            else ()
        ),
    ),
    drill="what-would-you-bid",
)
