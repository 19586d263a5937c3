"""A sentence for each of the coach's facts. "You" is the seat being advised, whichever that is."""

from collections.abc import Iterator

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from pedro_site.coach import Reason, Why
from pedro_site.engine import Rank

from .names import our_sides, points_phrase, say

_SENTENCES = {
    Why.ONLY_CHOICE: _("The rules leave you no other choice."),
    Why.NUMBERS: _("No rule of thumb settles this, but it did best over many trial deals."),
    # The auction
    Why.BEST_SUIT: _("Your best suit is %(suit)s: %(count)s."),
    Why.CHANCE: _("With %(suit)s as trump, your chance of making %(bid)d is %(chance)s."),
    Why.LIKELY_TO_MAKE: _("That should make %(bid)d."),
    Why.FAIR_CHANCE: _("That gives a fair chance of making %(bid)d."),
    Why.WORTH_A_TRY: _("That may fall short of %(bid)d, but passing is likely to cost more."),
    Why.UNLIKELY_TO_MAKE: _("That is unlikely to make %(bid)d."),
    Why.NOT_WORTH_THE_RISK: _("That might make %(bid)d, but it is not worth the risk of a set."),
    Why.DEFEND_INSTEAD: _("That might make %(bid)d, but you do better to play against %(seat)s."),
    Why.PARTNER_HAS_THE_BID: _("That is not enough to take the bid from your partner."),
    Why.RAISE_PARTNER: _("It is worth taking the bid from your partner, so as to name %(suit)s."),
    Why.FORCED_BID: _("You may not pass, so bid as little as you can."),
    Why.DOUBLED_BID: _("That is worth the risk of %(bid)d, which wins or loses %(points)s."),
    Why.STOP_THEM_GOING_OUT: _(
        "If %(seat)s makes %(bid)d, the other side wins the game, so take the bid away."
    ),
    Why.TRY_TO_SET_THEM: _(
        "If %(seat)s makes %(bid)d, the other side wins the game, "
        "but setting them is a better chance than bidding %(number)d."
    ),
    Why.MUST_BID_TO_WIN: _("Your side has points enough, but can win only by making a bid."),
    Why.BID_TO_GO_OUT: _("Make %(bid)d, and your side wins the game."),
    Why.LOWEST_BID_IS_ENOUGH: _("Nobody bids after you, so there is no need to go higher."),
    Why.SHUT_THEM_OUT: _("A bid of only %(bid)d would be easier for the others to top."),
    # The draw
    Why.KEEP_TRUMPS: _("Only trumps score, and any other card is better swapped for a new one."),
    Why.NO_TRUMPS_TO_KEEP: _("You have no trumps, so draw as many new cards as you can."),
    Why.LEAVE_STOCK_TO_PARTNER: _(
        "Your partner robs the stock, so any trump that you leave there can still help your side."
    ),
    Why.TAKE_EVERY_TRUMP: _("That gives you every trump on offer."),
    Why.TAKE_ONE_PLAIN_SUIT: _(
        "That gives you every trump on offer and only one other suit, so you can trump the rest."
    ),
    Why.FILL_UP: _("Plain cards score nothing, so it matters little which you take."),
    Why.TAKE_BEST_TRUMPS: _(
        "With %(trumps)s on offer, keep those with points to win, then the highest of the rest."
    ),
    Why.BURY_THE_LOWEST: _("A point card may not be buried, so bury the weakest: %(cards)s."),
    # Tricks
    Why.NO_POINTS_LEFT: _("No trick that is left can win a point, so any card will do."),
    Why.POINTS_ARE_SAFE: _(
        "The last points are in your hand and cannot be caught, so any card will do."
    ),
    Why.OUR_BID_IS_LOST: _(
        "Your bid of %(bid)d is already lost, and here a set costs the points you take, "
        "so each point hurts you whoever wins it."
    ),
    Why.THEIR_BID_IS_LOST: _(
        "Their bid of %(bid)d is already lost, and here a set costs the points they take, "
        "so each point helps you whoever wins it."
    ),
    Why.LEAD_TOP_TRUMP: _(
        "Neither opponent can beat %(card)s, so your partner can safely add a Pedro."
    ),
    Why.LEAD_TO_CATCH: _("Neither opponent can beat %(card)s, which may force out %(other)s."),
    Why.LEAD_TO_CLEAR: _(
        "Neither opponent can beat %(card)s, and each trump that you draw helps %(other)s home."
    ),
    Why.LEAD_FOR_A_RUFF: _("Your partner has no %(suit)s, and may be able to trump with a Pedro."),
    Why.DRAW_TRUMPS: _("You hold %(trumps)s, and leading one makes the others spend theirs."),
    Why.FORCE_OUT: _("Only %(other)s beats %(card)s, so you win the trick or drive that card out."),
    Why.HOLD_POINTS_BACK: _("A higher trump could catch %(card)s, so wait for a safer trick."),
    Why.HOLD_TRUMPS_BACK: _("%(other)s has not been played, so keep %(card)s back for now."),
    Why.EMPTY_A_SUIT: _("With %(card)s gone you have no more %(suit)s, and can trump that suit."),
    Why.NO_TRUMPS_TO_LEAD: _("You have no trumps, so %(card)s risks no points of yours."),
    Why.FEED_PARTNER: _("Your partner is sure to win with %(card)s, so add %(points)s."),
    Why.BRING_HOME: _("No opponent can beat %(card)s now, so that brings %(points)s safely home."),
    Why.CAPTURE_POINTS: _("%(card)s makes sure of the trick, and of %(points)s."),
    Why.SLIP_PEDRO_HOME: _(
        "%(seat)s has to follow suit if they can, so this is a chance to get %(card)s home."
    ),
    Why.FIGHT_FOR_POINTS: _("%(seat)s is winning %(points)s with %(card)s, so go higher."),
    Why.GUARD_POINTS: _("%(seat)s could beat %(card)s and take %(points)s, so go higher."),
    Why.WIN_FOR_PARTNER: _(
        "No opponent can beat %(card)s, and your partner plays after you and may add a Pedro."
    ),
    Why.CINCH: _("A Pedro is still out and %(seat)s plays after you: go above the 5."),
    Why.TAKE_THE_LEAD: _("No opponent can beat %(card)s, so your side leads to the next trick."),
    Why.GO_AHEAD: _("%(card)s risks no points, and %(seat)s must spend a better card to win."),
    Why.FEW_CAN_BEAT_IT: _(
        "This trick can be lost only to %(cards)s, so it is a good moment to risk %(card)s."
    ),
    Why.BEST_CHANCE: _(
        "%(card)s could fall under %(cards)s anyway, so take this chance while your side is ahead."
    ),
    Why.PARTNER_MAY_SAVE_IT: _(
        "%(card)s could fall under %(cards)s anyway, "
        "so take this chance while your partner has still to play."
    ),
    Why.RISK_THE_LEAST: _("Each card you may play is worth points, so risk as few as you can."),
    Why.GIVE_UP_A_POINT: _("Risk %(points)s with %(card)s, and save %(other)s for a richer trick."),
    Why.DUCK: _("Let %(points)s go, and save %(card)s to catch %(other)s."),
    Why.DUCK_TO_SET: _(
        "Let %(points)s go and save %(card)s to catch %(other)s: "
        "that is your better chance to set the bid."
    ),
    Why.DUCK_TO_MAKE: _(
        "Let %(points)s go and save %(card)s to catch %(other)s: "
        "that is your better chance to make the bid."
    ),
    Why.KEEP_A_GUARD: _("Let %(points)s go, since you need %(card)s to guard %(other)s."),
    Why.LEAVE_IT_TO_PARTNER: _("Your partner plays after you and may win this, so save %(card)s."),
    Why.SAVE_TOP_TRUMP: _("%(card)s is the top trump now, and is best saved to catch %(other)s."),
    Why.LOW_IS_SAFE: _("You cannot win this trick, and Low is yours whoever takes the 2."),
    Why.PARTNER_HAS_THE_TRICK: _("Your partner is sure to win with %(card)s, so play low."),
    Why.PARTNER_IS_AHEAD: _("Your partner is ahead with %(card)s, so save your better cards."),
    Why.NOT_SAFE_YET: _("%(seat)s could still beat %(card)s, so hold %(other)s back."),
    Why.CANNOT_WIN: _(
        "Nothing you may play beats %(card)s, so throw the weakest that scores nothing."
    ),
    Why.NOTHING_TO_WIN: _("This trick holds no points yet, so save %(card)s for one that does."),
    Why.PLAIN_WINS_NOTHING: _("Only a trump can win points, so %(card)s would gain nothing here."),
    # What goes wrong with a worse choice
    Why.BID_TOO_HIGH: _("With these cards, the chance of making %(bid)d is %(chance)s."),
    Why.BID_RISKS_A_DOUBLE: _(
        "A bid of %(bid)d loses %(points)s if it fails, and the chance of making it is %(chance)s."
    ),
    Why.BID_MORE_THAN_NEEDED: _("A bid of %(bid)d scores no more than %(number)d, and risks more."),
    Why.BID_TOO_LOW: _("These cards are worth %(number)d, and %(bid)d sells them short."),
    Why.OUTBIDS_PARTNER: _(
        "That takes the bid from your partner, and your side then needs %(bid)d."
    ),
    Why.LETS_THEM_GO_OUT: _("A pass lets %(seat)s win the game by making %(bid)d."),
    Why.PASSES_GOOD_CARDS: _(
        "A pass gives up naming trump, when your chance of making %(bid)d is %(chance)s."
    ),
    Why.WEAKER_SUIT: _("You are weaker in %(suit)s: %(count)s."),
    Why.KEEPS_WRONG_CARDS: _("You kept %(cards)s in place of %(others)s."),
    Why.KEEPS_PLAIN_CARDS: _("By keeping %(cards)s you had fewer chances to draw a trump."),
    Why.DROPS_TRUMPS: _("You let go of %(others)s."),
    Why.DRAWS_FROM_PARTNER: _("By throwing %(others)s away you left less of the stock to rob."),
    Why.BURIES_TOO_HIGH: _("Burying %(cards)s leaves you with weaker trumps."),
    Why.GIVES_POINTS: _("%(card)s falls under %(other)s, and gives the other side %(points)s."),
    Why.RISKS_POINTS: _("%(card)s puts %(points)s on a trick that the other side can win."),
    Why.MISSES_POINTS: _("%(card)s leaves %(points)s open to the other side."),
    Why.MISSES_SAFE_TRICK: _(
        "%(card)s passes up a safe trick for %(other)s, which may be caught later."
    ),
    Why.LETS_A_PEDRO_WIN: _("After %(card)s, %(seat)s could win the trick with a Pedro."),
    Why.WASTES_A_TRUMP: _("%(card)s gains little here, and could win or guard points later."),
    Why.DRAWS_NO_TRUMPS: _("%(card)s may lose the lead, while %(other)s is sure to keep it."),
    Why.LOSES_IT_LATER: _("After %(card)s, the other side ends up with %(other)s more often."),
    # What happened, with all cards seen
    Why.TRICK_MADE_THE_BID: _("%(side)s won %(points)s here, which made the bid of %(bid)d sure."),
    Why.TRICK_SET_THE_BID: _(
        "%(side)s won %(points)s here, and then the bid of %(bid)d could not be made."
    ),
    Why.BID_WAS_OUT_OF_REACH: _(
        "The bid of %(bid)d was lost from the start: the makers could get only %(points)s."
    ),
    Why.PEDRO_OUT_OF_PLAY: _("%(card)s was out of play, and scored for nobody."),
    Why.PEDRO_WON_ITS_TRICK: _("%(side)s brought %(card)s home: it won trick %(number)d itself."),
    Why.PEDRO_WAS_FED: _(
        "%(side)s brought %(card)s home in trick %(number)d, "
        "when one partner added it to the other's winner, %(other)s."
    ),
    Why.PEDRO_WAS_RESCUED: _(
        "%(side)s brought %(card)s home in trick %(number)d: a partner then won with %(other)s."
    ),
    Why.PEDRO_WAS_FORCED: _(
        "%(side)s caught %(card)s with %(other)s in trick %(number)d: "
        "its holder had only a Pedro to play."
    ),
    Why.PEDRO_WAS_CAUGHT: _(
        "%(side)s caught %(card)s in trick %(number)d, by playing %(other)s after it."
    ),
    Why.PEDRO_WAS_THROWN: _(
        "%(side)s caught %(card)s in trick %(number)d: it was thrown under %(other)s by choice."
    ),
    # Luck
    Why.POINTS_OUT_OF_PLAY: _("Nobody could score %(cards)s, which left %(points)s out of play."),
    Why.STUCK_WITH_THE_BID: _("Everyone else passed, so your side had to bid."),
    Why.THEY_HELD_THE_TOP: _("The other side held %(cards)s."),
    Why.THEY_HELD_BOTH_PEDROS: _("The other side held both Pedros."),
    Why.THEY_HELD_MOST_TRUMPS: _("The other side held %(trumps)s, far more than yours."),
    Why.PARTNER_WAS_SHORT: _("Your partner held %(trumps)s."),
    Why.PEDRO_HAD_NO_GUARD: _("%(card)s ran out of guards, and had to fall."),
}


def sentence(reason: Reason) -> str:
    return say(
        str(_SENTENCES[reason.why]),
        card=reason.card,
        other=reason.other,
        cards=reason.cards,
        others=reason.others,
        seat=reason.seat,
        side=reason.seat and our_sides()[reason.seat.side],
        suit=reason.suit,
        bid=reason.bid,
        number=reason.number,
        points=points_phrase(reason.number),
        trumps=_trumps(reason.number),
        chance=percent(reason.chance),
        count=tuple(_count(reason)) if reason.suit else (),
    )


def percent(chance: float) -> str:
    """To the nearest 5, which is about all that a sample can tell, and never a certainty."""
    rounded = 5 * round(chance * 20)
    if rounded == 0:
        return gettext("under 5%")
    if rounded == 100:
        return gettext("over 95%")
    return gettext("about %(number)d%%") % {"number": rounded}


def _trumps(count: int) -> str:
    if not count:
        return gettext("no trumps")
    return ngettext("%(count)d trump", "%(count)d trumps", count) % {"count": count}


def _count(reason: Reason) -> Iterator[str]:
    """What a player can count at the table: length, the top cards and the Pedros."""
    ranks = [card.rank for card in reason.cards]
    if off_cards := tuple(card for card in reason.cards if card.suit is not reason.suit):
        counting = gettext("%(trumps)s (counting %(cards)s)")
        yield say(counting, trumps=_trumps(len(ranks)), cards=off_cards)
    else:
        yield _trumps(len(ranks))
    if Rank.ACE in ranks:
        yield gettext("the ace")
        if Rank.KING in ranks:
            yield gettext("the king")
    elif ranks:
        yield gettext("the king without the ace") if Rank.KING in ranks else gettext("no ace")
    if reason.number:
        yield ngettext("a guarded Pedro", "two guarded Pedros", reason.number)
    elif pedros := ranks.count(Rank.FIVE):
        yield ngettext("a Pedro with few guards", "two Pedros with few guards", pedros)
