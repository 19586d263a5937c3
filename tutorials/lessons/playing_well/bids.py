"""What to bid: by the cards, and by the score."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rules, Suit, Tally, View
from pedro_site.engine.rules import Finish, SetCost
from pedro_site.viewpoint import YOU

from ...advice_tasks import best_bid, best_suit, bids_can_be_counted_on, must_follow
from ...examples import in_auction
from ...steps import Lesson, Screen, Step


def side_cards(rules: Rules) -> Screen:
    bid = rules.max_bid - 5
    view = in_auction(rules, "AS KD KC QH 9H 3C 8D 7S 4C", f"pass {bid}")
    text = _(
        "This course is advice, not rules. Every *point card* is a trump, "
        "so value one suit at a time and ignore the rest."
    )
    prompt = _("East has bid %(bid)d. What do you say?") % {"bid": bid}
    reason = _("Your high cards are scattered. No one suit has both height and length.")
    too_few = _("Whichever suit you name, you hold too few trumps for that.")
    faults = {str(bid + 1): too_few, str(bid + 2): too_few}
    return Screen(_("Only trumps count"), text, best_bid(view, prompt, "pass", reason, faults))


def height(rules: Rules) -> Screen:
    view = in_auction(rules, "AS KS QS 8H 7H 4H 3H 9C 7D", "7 pass pass pass", YOU)
    text = _(
        "Judge a suit by its top cards before you count its length. "
        "They win the tricks that hold the points."
    )
    task = best_suit(
        view,
        _("You won the bid. Which suit do you name?"),
        right=Suit.SPADES,
        reason=_("With spades as *trump*, nothing can beat your A♠, K♠ or Q♠."),
        fault=lambda suit: (
            _("You have more hearts, but they are small, and none of them scores.")
            if suit is Suit.HEARTS
            else _("You have next to nothing in that suit.")
        ),
    )
    return Screen(_("Height before length"), text, task)


def just_enough(rules: Rules) -> Screen:
    # With the jack as well, it could pay to go for the double.
    jack = "9C" if rules.has_draw and rules.doubles(rules.max_bid) else "JH"
    view = in_auction(rules, f"AH KH {jack} 8H 3H 9S 6C 7S 4D", "7 pass pass")
    text = _("Several trumps with the ace and king are worth a bid.")
    prompt = _("West bid 7, and you speak last. What do you say?")
    reason = _("Nobody can outbid you now, and you still score all that you take.")
    faults = {
        "pass": _("That lets West name trump, and your fine hearts may go to waste."),
        "12": _("That makes you more likely to be *set*, and gains nothing."),
    }
    return Screen(_("Bid just enough"), text, best_bid(view, prompt, "8", reason, faults))


def partners_bid(rules: Rules) -> Screen:
    view = in_auction(rules, "KH 9H 8H 9C 9D 6C 7S 4D 3S", "pass 8 pass")
    text = _("Your *partner* bids for you both. Go higher only with a far better suit of your own.")
    prompt = _("North, your partner, bid 8. What do you say?")
    reason = _("North has a suit that is worth 8. Your hearts are only fair.")
    too_high = _("Your side would need more points, in what may be a worse suit.")
    faults = {"9": too_high, "10": too_high}
    return Screen(_("Trust your partner"), text, best_bid(view, prompt, "pass", reason, faults))


VALUING = Lesson(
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
        Step("just-enough", just_enough, applies=must_follow),
        Step("partners-bid", partners_bid, applies=must_follow),
    ),
    recap=lambda rules: (
        _("Value one suit at a time, by its top cards first."),
        _("When you speak last, bid no more than you need."),
    ),
    drill="what-would-you-bid",
)


def stop_them(rules: Rules) -> Screen:
    totals = Tally(rules.target - 4, rules.target - 4)
    holding = f"AH 9H 8H {'9C' if rules.has_draw else 'QH'} 9D 6C 7S 4D 3S"
    view = in_auction(rules, holding, "pass pass 7", totals=totals)
    text = _(
        "The game is to %(target)d. If their bid would win it, outbid them even on weak cards."
    ) % {"target": rules.target}
    prompt = _("East has bid 7. What do you say?")
    reason = _("You may be set, but if you make 8 the game is yours.")
    faults = {
        "pass": _("East names trump, and wins the game by making 7."),
        "11": _("Making 8 wins the game too, and is much easier."),
    }
    return Screen(_("Do not let them win"), text, best_bid(view, prompt, "8", reason, faults))


def _one_point_to_go(rules: Rules, holding: str) -> View:
    totals = Tally(rules.target - 1, rules.target - 20)
    return in_auction(rules, holding, "pass pass 9", totals=totals)


def sit_tight(rules: Rules) -> Screen:
    view = _one_point_to_go(rules, "AH KH 9H 8H AS AD AC 4D 3S")
    text = _("The game is to %(target)d. You score what you take even when they have the bid.")
    prompt = _("East has bid 9. What do you say?")
    reason = _("Whatever East names, you hold its ace. That one point wins the game.")
    faults = {"10": _("You might be *set*, and lose a game that was as good as won.")}
    task = best_bid(view, prompt, "pass", reason, faults)
    return Screen(_("Nearly there? Take no risk"), text % {"target": rules.target}, task)


def bid_to_win(rules: Rules) -> Screen:
    view = _one_point_to_go(rules, "AH KH QH JH 5H 8H 9C 4D 3S")
    text = _("At this table, reaching %(target)d is not enough. You win only by making a bid.")
    prompt = _("East has bid 9. What do you say?")
    reason = _("Good hearts are your chance. Make 10 and the game is yours.")
    faults = {"pass": _("Points alone cannot win here, and a pass gives them time to catch up.")}
    task = best_bid(view, prompt, "10", reason, faults)
    return Screen(_("Nearly there? You must bid"), text % {"target": rules.target}, task)


TO_THE_SCORE = Lesson(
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
        _("If their bid would win the game, outbid them even on weak cards.")
        if bids_can_be_counted_on(rules)
        else "",
    ),
    drill="what-would-you-bid",
)
