"""The coach's advice in a player's words. "You" is the seat being advised, whichever that is."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pedro_site.coach import Advice, Why
from pedro_site.engine import Action, Bid, Card, Keep, NameTrump, Play, Suit, View

from .chances import percent
from .names import all_cards, card_name, points_phrase, seat_name, sentences, suit_name

_FACTS = {
    Why.ONLY_CHOICE: gettext_lazy("The rules leave you no other choice."),
    Why.FORCED_BID: gettext_lazy("You may not pass, so bid as little as you can."),
    Why.STOP_THEM_GOING_OUT: gettext_lazy(
        "If %(seat)s makes %(number)d, the other side wins the game, so take the bid away."
    ),
    Why.PARTNER_HAS_THE_BID: gettext_lazy(
        "Your partner already has the bid, and your cards will help to make it."
    ),
    Why.LOWEST_BID_IS_ENOUGH: gettext_lazy(
        "Nobody bids after you, and a higher bid would score no more."
    ),
    Why.KEEP_TRUMPS: gettext_lazy(
        "Only trumps score, and each card you throw away is a chance to draw another."
    ),
    Why.NO_TRUMPS_TO_KEEP: gettext_lazy(
        "You have no trumps, so draw as many new cards as you can."
    ),
    Why.LEAVE_STOCK_TO_PARTNER: gettext_lazy(
        "Your partner robs the stock, so any trump that you leave there can still help your side."
    ),
    Why.TAKE_EVERY_TRUMP: gettext_lazy("That gives you every trump on offer."),
    Why.TAKE_ONE_PLAIN_SUIT: gettext_lazy(
        "That gives you every trump on offer and only one other suit, so you can trump the rest."
    ),
    Why.NO_POINTS_LEFT: gettext_lazy("There are no points left to win, so any card will do."),
    Why.LEAD_TOP_TRUMP: gettext_lazy(
        "No other player can beat it, so your partner can safely put a Pedro on it."
    ),
    Why.LEAD_SURE_POINTS: gettext_lazy("Neither opponent can beat it, and it is worth %(points)s."),
    Why.DRAW_TRUMPS: gettext_lazy(
        "You hold %(number)d trumps, and leading one makes the others spend theirs."
    ),
    Why.EMPTY_A_SUIT: gettext_lazy(
        "It is your last card of that suit, so you can trump the suit when it is led again."
    ),
    Why.HOLD_PEDRO_BACK: gettext_lazy(
        "Your %(card)s could be caught by a higher trump, so keep it for a safer moment."
    ),
    Why.FEED_PARTNER: gettext_lazy(
        "Your partner's %(card)s is sure to win the trick, so give it %(points)s."
    ),
    Why.BRING_HOME: gettext_lazy(
        "No opponent can beat it now, so it brings %(points)s safely home."
    ),
    Why.CAPTURE_POINTS: gettext_lazy("It makes sure of the trick, and of %(points)s with it."),
    Why.SLIP_PEDRO_HOME: gettext_lazy(
        "%(seat)s has to follow suit if they can, so this is a chance to get your Pedro home."
    ),
    Why.FIGHT_FOR_POINTS: gettext_lazy(
        "%(seat)s is winning %(points)s with the %(card)s, so go above it."
    ),
    Why.WIN_FOR_PARTNER: gettext_lazy(
        "No opponent can beat it, and your partner, who plays after you, may have a Pedro to add."
    ),
    Why.CINCH: gettext_lazy("A Pedro is still out and %(seat)s plays after you: go above the 5."),
    Why.SAVE_TOP_TRUMP: gettext_lazy(
        "This trick holds no points to win and a Pedro is still out, so save your %(card)s."
    ),
    Why.LOW_IS_SAFE: gettext_lazy(
        "Low is already yours, whoever wins the 2, so it needs no guarding."
    ),
    Why.PARTNER_HAS_THE_TRICK: gettext_lazy(
        "Your partner's %(card)s is sure to win the trick, so there is no need to beat it."
    ),
    Why.CANNOT_WIN: gettext_lazy(
        "No card you may play beats %(seat)s's %(card)s, so throw one that costs nothing."
    ),
    Why.LOSE_THE_LEAST: gettext_lazy(
        "No card you may play beats %(seat)s's %(card)s, so risk as few points as you can."
    ),
    Why.NOTHING_TO_WIN: gettext_lazy("This trick holds no points to win, so you can let it go."),
}


def judgment_note() -> str:
    return _("This is the coach's judgment, not a rule.")


def action_name(action: Action) -> str:
    """To go inside a sentence: "a bid of 8", "the 5♦"."""
    match action:
        case Bid(None):
            return _("a pass")
        case Bid(points):
            return _("a bid of %(bid)d") % {"bid": points}
        case NameTrump(suit):
            return _("naming %(suit)s") % {"suit": suit_name(suit)}
        case Keep(()):
            return _("keeping nothing")
        case Keep(cards):
            return _("keeping the %(cards)s") % {"cards": all_cards(cards)}
        case Play(card, buried):
            name = _("the %(card)s with the %(buried)s buried") if buried else _("the %(card)s")
            return name % {"card": card_name(card), "buried": all_cards(buried)}


def suggestion(view: View, action: Action) -> str:
    match action:
        case Bid(None):
            return _("Pass.")
        case Bid(points):
            return _("Bid %(bid)d.") % {"bid": points}
        case NameTrump(suit):
            return _("Name %(suit)s.") % {"suit": suit_name(suit)}
        case Keep(()):
            return _("Keep nothing.")
        case Keep(cards):
            assert view.trumps
            return _("Keep the %(cards)s.") % {"cards": all_cards(view.trumps.arrange(cards))}
        case Play(card, buried):
            if buried:
                text = _("Play the %(card)s, and bury the %(buried)s.")
            elif view.trick and not view.trick.cards:
                text = _("Lead the %(card)s.")
            else:
                text = _("Play the %(card)s.")
            return text % {"card": card_name(card), "buried": all_cards(buried)}


def reason(view: View, advice: Advice) -> str:
    """The fact behind the advice, or else the numbers. A bid also gets its chance."""
    action, found = advice.action, advice.reason
    fact = _FACTS.get(found.why, "") % {
        "card": found.card and card_name(found.card),
        "seat": found.seat and seat_name(found.seat),
        "number": found.number,
        "points": points_phrase(found.number),
    }
    numbers = _numbers(advice) if found.why is Why.NUMBERS else ""
    if isinstance(action, Play):
        return _play_reason(view, action.card, found.why, fact or numbers)
    if found.why is Why.BEST_SUIT:
        # The bid's hint gave its chance. One from fresh deals would seem to contradict it.
        return _trump_length(view, advice.chances[0].suit)
    if isinstance(action, Bid) and advice.chances and found.why is not Why.PARTNER_HAS_THE_BID:
        return sentences(_chance(advice, action), fact, numbers)
    return fact or numbers


def comparison(advice: Advice, action: Action) -> str:
    """How another action did beside the advised one. Nothing if it was not tried."""
    other = advice.option(action)
    if other is None or action == advice.action:
        return ""
    best = advice.options[0]
    facts = {"best": action_name(best.action), "other": action_name(action)}
    if other.is_near_equal:
        return _("Simulated play showed no clear gap between %(best)s and %(other)s.") % facts
    better, worse = (best, other) if other.loss > 0 else (other, best)
    facts = {"better": action_name(better.action), "worse": action_name(worse.action)}
    more, fewer = (round(100 * (option.win_chance or 0)) for option in (better, worse))
    if more > fewer:
        return _(
            "In simulated play, %(better)s won about %(more)d games in 100, "
            "and %(worse)s about %(fewer)d."
        ) % (facts | {"more": more, "fewer": fewer})
    return _(
        "In simulated play, %(better)s did about %(gap).1f points a hand better than %(worse)s."
    ) % (facts | {"gap": better.lead - worse.lead})


def _numbers(advice: Advice) -> str:
    if len(advice.options) < 2:
        return _("There is little to choose between your cards here.")
    rival = advice.options[1]
    if not rival.is_near_equal:
        return comparison(advice, rival.action)
    close = _("It is close: %(other)s did about as well in simulated play.")
    return close % {"other": action_name(rival.action)}


def _play_reason(view: View, card: Card, why: Why, fact: str) -> str:
    assert view.trumps
    if why is Why.ONLY_CHOICE:
        is_last = len(view.holding) == 1
        return _("It is your last card.") if is_last else _("It is the only card you may play.")
    if why is Why.LEAD_TOP_TRUMP and (top := view.trumps.among(view.holding)[0]) != card:
        return sentences(_("It is as good as your %(card)s.") % {"card": card_name(top)}, fact)
    return fact


def _trump_length(view: View, suit: Suit) -> str:
    held = view.rules.trumps(suit).among(view.holding)
    if off_cards := [card for card in held if card.suit is not suit]:
        text = ngettext(
            "It is your best suit: %(count)d trump, counting the %(cards)s.",
            "It is your best suit: %(count)d trumps, counting the %(cards)s.",
            len(held),
        )
    else:
        text = ngettext(
            "It is your best suit, with %(count)d trump.",
            "It is your best suit, with %(count)d trumps.",
            len(held),
        )
    return text % {"count": len(held), "cards": all_cards(off_cards)}


def _chance(advice: Advice, action: Bid) -> str:
    chances = advice.chances[0]
    bid = action.points or min(chances.by_bid)
    facts = {"suit": suit_name(chances.suit), "bid": bid, "chance": percent(chances.by_bid[bid])}
    if advice.reason.why is Why.UNLIKELY_TO_MAKE:
        return (
            _("Even in %(suit)s, your best suit, your chance of making %(bid)d is only %(chance)s.")
            % facts
        )
    return (
        _("With %(suit)s as trump, your estimated chance of making %(bid)d is %(chance)s.") % facts
    )
