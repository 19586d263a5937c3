"""What goes wrong with a choice that is worse than the advised one."""

from pedro_site.engine import Action, Bid, Keep, NameTrump, Play, View
from pedro_site.engine.cards import without
from pedro_site.engine.scoring import makers_score

from .advice import LIKELY, Advice
from .facts import Reason, Why
from .knowledge import Knowledge, opponents_bid_would_win
from .prospect import Prospect
from .reasons import count

_NOTICEABLY = 0.05  # More often.


def fault(view: View, advice: Advice, action: Action) -> Reason | None:
    match action, advice.action:
        case Bid() as bid, Bid() as better:
            return _bid_fault(view, advice, bid, better)
        case NameTrump(suit), _:
            return count(view, suit, Why.WEAKER_SUIT)
        case Keep() as keep, Keep() as wanted:
            return _keep_fault(view, keep, wanted)
        case Play(card, buried), Play(best, spare):
            if card == best:
                return Reason(Why.BURIES_TOO_HIGH, cards=without(buried, spare))
            knowledge = Knowledge(view)
            play = Prospect(knowledge, card)
            return _play_fault(play, Prospect(knowledge, best)) or _fate(play, advice, action)
    return None


def _bid_fault(view: View, advice: Advice, bid: Bid, better: Bid) -> Reason:
    highest, by_bid = view.auction.highest, advice.chances[0].by_bid
    if bid.points is None:
        assert better.points
        if highest and opponents_bid_would_win(view):
            return Reason(Why.LETS_THEM_GO_OUT, seat=highest.bidder, bid=highest.bid)
        return Reason(Why.PASSES_GOOD_CARDS, bid=better.points, chance=by_bid[better.points])
    chance = by_bid[bid.points]
    if better.points and better.points > bid.points:
        return Reason(Why.BID_TOO_LOW, bid=bid.points, number=better.points)
    if view.rules.doubles(bid.points):
        cost = -makers_score(view.rules, bid.points, 0)
        return Reason(Why.BID_RISKS_A_DOUBLE, bid=bid.points, number=cost, chance=chance)
    if chance >= LIKELY and better.points:
        return Reason(Why.BID_MORE_THAN_NEEDED, bid=bid.points, number=better.points)
    if chance >= LIKELY and view.auction.partner_has_the_bid:
        return Reason(Why.OUTBIDS_PARTNER, bid=bid.points)
    return Reason(Why.BID_TOO_HIGH, bid=bid.points, chance=chance)


def _keep_fault(view: View, keep: Keep, better: Keep) -> Reason:
    assert view.trumps
    extra = view.trumps.arrange(without(keep.cards, better.cards))
    missing = view.trumps.arrange(without(better.cards, keep.cards))
    if extra and missing:
        return Reason(Why.KEEPS_WRONG_CARDS, cards=extra, others=missing)
    if extra:
        return Reason(Why.KEEPS_PLAIN_CARDS, cards=extra)
    if dropped := view.trumps.among(missing):
        return Reason(Why.DROPS_TRUMPS, others=dropped)
    return Reason(Why.DRAWS_FROM_PARTNER, others=missing)


def _play_fault(play: Prospect, better: Prospect) -> Reason | None:
    card = play.card
    if play.points > (0 if better.is_sure else better.points) and not play.is_sure:
        if play.is_lost:
            return Reason(Why.GIVES_POINTS, card, number=play.points, other=play.after.winning_card)
        return Reason(Why.RISKS_POINTS, card, number=play.points)
    if not play.is_sure and play.pot and (better.is_sure or better.is_ahead > play.is_ahead):
        return Reason(Why.MISSES_POINTS, card, number=play.pot)
    if better.is_sure and better.points > play.points and play.above(better.card, play.theirs):
        return Reason(Why.MISSES_SAFE_TRICK, card, other=better.card)
    if not play.before.cards and better.is_sure and better.binds and not play.is_sure:
        return Reason(Why.DRAWS_NO_TRUMPS, card, other=better.card)
    if (seat := play.open_to_a_pedro(play.after)) and not play.open_to_a_pedro(better.after):
        return Reason(Why.LETS_A_PEDRO_WIN, card, seat)
    gains_nothing = not play.pot or not play.is_ahead or better.is_sure
    if card in play.trumps and play.above(better.card, (card,)) and gains_nothing:
        return Reason(Why.WASTES_A_TRUMP, card)
    return None


def _fate(play: Prospect, advice: Advice, action: Action) -> Reason | None:
    """The point card that the sampled deals show to be lost by it."""
    if (worse := advice.option(action)) is None:
        return None
    drops = {
        card: ours - worse.fates.get(card, 0) for card, ours in advice.options[0].fates.items()
    }
    lost = [card for card, drop in drops.items() if drop > _NOTICEABLY]
    worst = max(lost, key=lambda card: drops[card] * play.worth(card), default=None)
    return worst and Reason(Why.LOSES_IT_LATER, play.card, other=worst)
