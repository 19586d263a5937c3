"""Each rule, said once, as it stands at one table."""

from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import Draw, Finish, Follow

from .names import all_of, role_name, sentences
from .switches import SWITCH_WORDS

# The rules that are just what a switch says.
bid_range = SWITCH_WORDS["min-bid"].sentence
all_pass = SWITCH_WORDS["all-pass"].sentence
draw = SWITCH_WORDS["draw"].sentence
who_robs = SWITCH_WORDS["robs"].sentence
off_jack = SWITCH_WORDS["off-jack"].sentence
first_lead = SWITCH_WORDS["lead"].sentence
following = SWITCH_WORDS["follow"].sentence
low = SWITCH_WORDS["low"].sentence
being_set = SWITCH_WORDS["set"].sentence
target = SWITCH_WORDS["target"].sentence


def switch_sentence(rules: Rules, switch: str) -> str:
    return SWITCH_WORDS[switch].sentence(rules)


def players() -> str:
    return _("Four play, in two sides, with partners across. Use one pack of 52, with no jokers.")


def deal(rules: Rules) -> str:
    return _("Each player is dealt %(count)d cards.") % {"count": rules.cards_dealt}


def dealing(rules: Rules) -> str:
    if rules.draw is Draw.SIX:
        return _("Shuffle, and deal clockwise, three at a time.")
    return _("Shuffle, and deal clockwise.")


def misdeal() -> str:
    return _("A wrong number of cards is a misdeal: shuffle and deal again.")


def next_dealer() -> str:
    return _("Pick a dealer at random. After every hand the deal moves to the left.")


def hand_in_order(rules: Rules) -> str:
    if rules.has_draw:
        return _("Every hand goes the same way: deal, bid, name trump, draw, play, count, score.")
    return _("Every hand goes the same way: deal, bid, name trump, play, count, score.")


def auction_order() -> str:
    return _("Bidding goes round once, from the dealer's left. Pass, or beat the last bid.")


def bid_meaning() -> str:
    return _("A bid is the number of points that your side promises to take, never tricks.")


def naming_trump() -> str:
    return _("The highest bidder names trump.")


def robbing(rules: Rules) -> str:
    if rules.draw is Draw.SIX:
        sentence = _(
            "The robber looks through the rest of the stock, must take every trump in it, "
            "and makes up %(size)d with any other cards."
        )
    else:
        sentence = _(
            "The robber keeps any %(size)d out of their own cards, "
            "the rest of the stock and all the discards."
        )
    return sentence % {"size": rules.trick_count}


def refilling() -> str:
    return _("Refills come from the top of the stock, clockwise from the dealer's left.")


def burying(rules: Rules) -> str:
    return _(
        "With more than %(size)d trumps, bury the extra ones under your card in the first trick. "
        "Point cards may not be buried."
    ) % {"size": rules.trick_count}


def stock_runs_out() -> str:
    return _("If the stock runs out, take back your own discards, highest first.")


def off_pedro() -> str:
    return _("The other 5 of trump's color, the off-pedro, is a trump just below Pedro.")


def off_cards() -> str:
    return _("An off-card has left its printed suit: it leads and follows as a trump.")


def plain_suits() -> str:
    return _("The other suits run from the ace down to the 2.")


def only_trumps(rules: Rules) -> str:
    if rules.off_jack:
        return _("Outside trump's own suit, only the 5 and the jack of the same color are trumps.")
    return _("Outside trump's own suit, only the 5 of the same color is a trump.")


def pedro_rank() -> str:
    return _("The Pedros rank as 5s: below the 6 and above the 4, with Pedro over the off-pedro.")


def jack_rank(rules: Rules) -> str:
    if rules.off_jack:
        return _("Trumps run ace, king, queen, Jack, off-jack, then 10.")
    return _("Trumps run ace, king, queen, Jack, then 10.")


def no_need_to_trump() -> str:
    return _("Nobody has to trump: with none of the suit led, any card will do.")


def point_cards(rules: Rules) -> str:
    worth = (f"{role_name(role)} {rules.points(role)}" for role in rules.roles)
    return _("Only these trumps score: %(cards)s.") % {"cards": all_of(worth)}


def trumping_in(rules: Rules) -> str:
    if rules.plays_only_trumps:
        return following(rules)
    if rules.follow is Follow.SUIT:
        return _("You may not trump while you can follow suit.")
    return _("You may trump even when you could follow suit.")


def highest_trump_wins() -> str:
    return _("The highest trump wins the trick.")


def winning_a_trick() -> str:
    return sentences(highest_trump_wins(), _("With no trump, the highest of the suit led wins."))


def next_lead() -> str:
    return _("The winner leads to the next trick.")


def leading(rules: Rules) -> str:
    if rules.plays_only_trumps:
        return _("Any trump may be led. If the player due to lead is out, the lead passes left.")
    return _("Any card may be led. Nobody has to trump, or to win.")


def hiding_trumps() -> str:
    return _(
        "Plain cards only hide how many trumps you have. Say you are out when your turn comes."
    )


def last_trumps() -> str:
    return _("The hand ends when no trump is left, so the last tricks may be of one card.")


def capturing() -> str:
    return _("A point card scores for the side that wins it in a trick.")


def pack_points(rules: Rules) -> str:
    return _("There are %(points)d points in the pack.") % {"points": rules.pack_points}


def drawn_low() -> str:
    return _("A 2 of trump that comes in the draw scores for whoever draws it.")


def out_of_play(rules: Rules) -> str:
    if rules.all_points_in_play:
        return _("After the draw every trump is in play, so all %(points)d points are taken.") % {
            "points": rules.pack_points
        }
    return _("A point card that nobody held scores for nobody. No other card takes its place.")


def making_the_bid() -> str:
    return _("Take at least your bid, and your side scores all that it took.")


def other_side() -> str:
    return _("The side that did not win the bid always scores what it took.")


def cinching() -> str:
    return _("Taking every point in the pack is cinching it. That alone earns no bonus.")


def close_finish(rules: Rules) -> str:
    finish = switch_sentence(rules, "finish")
    if rules.finish is not Finish.GOES_OUT:
        return finish
    otherwise = _("Otherwise, if both reach %(target)d, play another hand.")
    return sentences(finish, otherwise % {"target": rules.target})
