"""The facts for a choice, or against it. Each is checked on the engine, from the seat's view."""

from dataclasses import replace

from pedro_site.engine import Action, Bid, Contract, Keep, NameTrump, Play, Suit, View
from pedro_site.engine.cards import without
from pedro_site.engine.rules import Follow
from pedro_site.engine.scoring import makers_score

from .advice import LIKELY, Advice, BidChances, WeighedOption
from .facts import Reason, Why
from .knowledge import Knowledge, Prospect, acting_seat, opponents_bid_would_win, would_win
from .play_reasons import play_reason

_VERY_LIKELY = 0.75
_NOTICEABLY = 0.05  # More often.


def reasoned(
    view: View, action: Action, options: tuple[WeighedOption, ...], chances: tuple[BidChances, ...]
) -> Advice:
    match action:
        case Bid():
            return replace(_bid_advice(view, action, chances[0]), options=options, chances=chances)
        case NameTrump(suit):
            return Advice(action, count(view, suit), options, chances)
        case Keep():
            return Advice(action, _keep_reason(view, action), options)
        case Play(card, buried):
            details = (Reason(Why.BURY_THE_LOWEST, cards=buried),) if buried else ()
            reason = play_reason(Knowledge(view), card, options)
            return Advice(action, reason, options, details=details)


def count(view: View, suit: Suit, why: Why = Why.BEST_SUIT) -> Reason:
    """The trumps held in a suit. Pedros are guarded when the other trumps outnumber them."""
    trumps = view.rules.trumps(suit)
    held = trumps.among(view.holding)
    pedros = sum(card in trumps.pedros for card in held)
    return Reason(why, suit=suit, cards=held, number=pedros if len(held) > 2 * pedros else 0)


def _bid_advice(view: View, bid: Bid, chances: BidChances) -> Advice:
    """What is held and how far it goes; or what matters more just now, and then what is held."""
    lowest = view.auction.legal_points[0]
    points = bid.points or lowest
    held, chance = count(view, chances.suit), chances.by_bid[points]
    details = [Reason(Why.CHANCE, suit=chances.suit, bid=points, chance=chance)]
    if bid.points == lowest and view.seat is view.dealer and not view.auction.forced_bid:
        details.append(Reason(Why.LOWEST_BID_IS_ENOUGH))
    elif points > lowest and not view.rules.doubles(points):
        details.append(Reason(Why.SHUT_THEM_OUT, bid=lowest))
    if pressing := _pressing(view, bid, chances.suit):
        return Advice(bid, pressing, also=held, details=tuple(details))
    outlook = _bidding(view, points, chance) if bid.points else _passing(view, points, chance)
    return Advice(bid, held, also=outlook, details=tuple(details))


def _pressing(view: View, bid: Bid, suit: Suit) -> Reason | None:
    seat, auction, points = acting_seat(view), view.auction, bid.points
    if auction.highest and opponents_bid_would_win(view):
        why = Why.STOP_THEM_GOING_OUT if points else Why.TRY_TO_SET_THEM
        theirs = auction.highest
        return Reason(why, seat=theirs.bidder, bid=theirs.bid, number=auction.legal_points[0])
    if points is None or view.rules.doubles(points):
        return None
    if points == auction.forced_bid:
        return Reason(Why.FORCED_BID)
    if auction.partner_has_the_bid:
        return Reason(Why.RAISE_PARTNER, suit=suit)
    if not would_win(view.rules, view.totals, Contract(seat, points)):
        return None
    is_there = view.totals[seat.side] >= view.rules.target > view.totals[seat.side.other]
    return Reason(Why.MUST_BID_TO_WIN if is_there else Why.BID_TO_GO_OUT, bid=points)


def _bidding(view: View, points: int, chance: float) -> Reason:
    if view.rules.doubles(points):
        return Reason(Why.DOUBLED_BID, bid=points, number=makers_score(view.rules, points, points))
    if chance >= _VERY_LIKELY:
        return Reason(Why.LIKELY_TO_MAKE, bid=points)
    return Reason(Why.FAIR_CHANCE if chance >= LIKELY else Why.WORTH_A_TRY, bid=points)


def _passing(view: View, lowest: int, chance: float) -> Reason:
    highest = view.auction.highest
    if view.auction.partner_has_the_bid:
        return Reason(Why.PARTNER_HAS_THE_BID, bid=lowest)
    if chance < LIKELY:
        return Reason(Why.UNLIKELY_TO_MAKE, bid=lowest)
    if highest:
        return Reason(Why.DEFEND_INSTEAD, seat=highest.bidder, bid=lowest)
    return Reason(Why.NOT_WORTH_THE_RISK, bid=lowest)


def _keep_reason(view: View, keep: Keep) -> Reason:
    assert view.keep_choice
    assert view.trumps
    on_offer = view.trumps.among(view.keep_choice.required + view.keep_choice.optional)
    plain = [card for card in keep.cards if card not in view.trumps]
    if len(on_offer) > len(keep.cards):
        return Reason(Why.TAKE_BEST_TRUMPS, number=len(on_offer))
    if view.seat is view.robber:
        is_one_suit = len({card.suit for card in plain}) == 1 and view.rules.follow is Follow.SUIT
        if is_one_suit:
            return Reason(Why.TAKE_ONE_PLAIN_SUIT)
        return Reason(Why.FILL_UP if view.rules.keeps_only_trumps else Why.TAKE_EVERY_TRUMP)
    if plain:
        return Reason(Why.LEAVE_STOCK_TO_PARTNER)
    return Reason(Why.KEEP_TRUMPS if on_offer else Why.NO_TRUMPS_TO_KEEP)


def fault(view: View, advice: Advice, action: Action) -> Reason | None:
    """What goes wrong with a choice that is worse than the advised one."""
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
