"""The facts behind a card: the first that is true of it, the most telling first."""

from collections.abc import Sequence

from pedro_site.engine import Card, Play
from pedro_site.engine.scoring import makers_score
from pedro_site.engine.trumps import Role

from .advice import WeighedOption
from .facts import Reason, Why
from .knowledge import Knowledge, Prospect, no_points_left
from .playout import LONG_TRUMPS

_FEW = 2  # Cards that could beat ours.
_MORE_OFTEN = 0.05


def play_reason(knowledge: Knowledge, card: Card, options: Sequence[WeighedOption] = ()) -> Reason:
    """`options`, if there are any, begin with this card's."""
    play = Prospect(knowledge, card)
    if found := _nothing_at_stake(play):
        return found
    if not play.before.cards:
        found = _leading_a_winner(play) if play.is_sure else _leading(play)
    elif play.is_ahead:
        found = _going_ahead(play)
    elif not play.points:
        found = _holding_back(play, options)
    elif play.is_sure:
        found = Reason(Why.FEED_PARTNER, play.before.winning_card, number=play.points)
    return found or _risking(play) or Reason(Why.NUMBERS)


def _nothing_at_stake(play: Prospect) -> Reason | None:
    view = play.knowledge.view
    assert view.contract
    if no_points_left(view):
        return Reason(Why.NO_POINTS_LEFT)
    rules, bid, makers = view.rules, view.contract.bid, view.contract.bidder.side
    is_lost = rules.pack_points - view.taken[makers.other] < bid
    if is_lost and makers_score(rules, bid, 1) < makers_score(rules, bid, 0):
        is_ours = makers is play.partner.side
        return Reason(Why.OUR_BID_IS_LOST if is_ours else Why.THEIR_BID_IS_LOST, bid=bid)
    dangers = play.theirs + play.before.cards
    is_at_risk = any(play.worth(card) and play.above(card, dangers) for card in play.kept)
    if not (play.points or play.pot or play.richest(play.out) or is_at_risk):
        return Reason(Why.POINTS_ARE_SAFE)
    return None


def _leading_a_winner(play: Prospect) -> Reason:
    card = play.card
    if play.partner_may_feed:
        return Reason(Why.LEAD_TOP_TRUMP, card)
    if play.binds and card in play.trumps:
        if prey := play.richest(play.theirs):
            return Reason(Why.LEAD_TO_CATCH, card, other=prey)
        if play.exposed:
            return Reason(Why.LEAD_TO_CLEAR, card, other=play.exposed)
    return Reason(Why.BRING_HOME if play.points else Why.TAKE_THE_LEAD, card, number=play.points)


def _leading(play: Prospect) -> Reason | None:
    card, kept, is_trump = play.card, play.kept, play.card in play.trumps
    if play.points:
        return None
    if is_trump and play.binds and len(play.beaters) == 1:
        return Reason(Why.FORCE_OUT, card, other=play.beaters[0])
    if is_trump and play.binds and len(kept) + 1 >= LONG_TRUMPS:
        return Reason(Why.DRAW_TRUMPS, number=len(kept) + 1)
    suit = play.after.suit_led
    if not is_trump and (play.partner, suit) in play.knowledge.voids and play.partner_may_feed:
        return Reason(Why.LEAD_FOR_A_RUFF, suit=suit)
    if found := _saving_the_top(play):
        return found
    if play.exposed in play.trumps.pedros:
        return Reason(Why.HOLD_POINTS_BACK, play.exposed)
    if is_trump and (found := _cinching(play)):
        return found
    is_last_of_suit = sum(play.trumps.suit_of(each) is suit for each in play.legal) == 1
    if kept and not is_trump and is_last_of_suit and play.binds:
        return Reason(Why.EMPTY_A_SUIT, card, suit=suit)
    if play.exposed:
        return Reason(Why.HOLD_POINTS_BACK, play.exposed)
    if kept and play.above(card, kept) and play.above(kept[0], play.out):
        return Reason(Why.HOLD_TRUMPS_BACK, kept[0], other=play.out[0])
    if not kept and not is_trump:
        return Reason(Why.NO_TRUMPS_TO_LEAD, card)
    return Reason(Why.GO_AHEAD, card, play.threat)


def _going_ahead(play: Prospect) -> Reason | None:
    card, before, pot = play.card, play.before, play.pot
    if play.is_sure:
        if pot >= max(1, play.points) and not play.knowledge.is_ours_for_sure(before):
            return Reason(Why.CAPTURE_POINTS, card, number=pot + play.points)
        if play.points and play.trumps.role(card) is not Role.HIGH:
            return Reason(Why.BRING_HOME, card, number=play.points)
        if play.partner_may_feed:
            return Reason(Why.WIN_FOR_PARTNER, card)
        return _cinching(play) or Reason(Why.TAKE_THE_LEAD, card)
    assert play.threat
    if card in play.trumps.pedros and before.cards[0] not in play.trumps and play.binds:
        possible = play.knowledge.may_hold(play.threat)
        if any(play.trumps.suit_of(each) is before.suit_led for each in possible):
            return Reason(Why.SLIP_PEDRO_HOME, card, play.threat)
    if pot >= max(1, play.points):
        if play.is_partners:
            return Reason(Why.GUARD_POINTS, before.winning_card, play.threat, pot)
        return Reason(Why.FIGHT_FOR_POINTS, before.winning_card, before.winner, pot)
    return _cinching(play) or (None if play.points else Reason(Why.GO_AHEAD, card, play.threat))


def _cinching(play: Prospect) -> Reason | None:
    seat = play.open_to_a_pedro(play.before)
    is_above = play.above(play.trumps.pedros[0], (play.card,))
    return Reason(Why.CINCH, seat=seat) if seat and is_above else None


def _risking(play: Prospect) -> Reason | None:
    """A point card on a trick that may be lost."""
    card, is_ours = play.card, play.after.winner.side is play.partner.side
    if not play.points:
        return None
    if play.points == min(map(play.worth, play.legal)):
        return Reason(Why.RISK_THE_LEAST, card)
    if is_ours and len(play.beaters) <= _FEW:
        return Reason(Why.FEW_CAN_BEAT_IT, card, cards=play.beaters)
    higher = play.above(card, play.theirs)
    guards = [each for each in play.kept if each not in play.trumps.pedros]
    is_short = len(guards) < len(higher) and play.knowledge.view.rules.must_follow
    if is_short and (is_ours or play.partner_may_win):
        why = Why.PARTNER_MAY_SAVE_IT if play.partner_may_win else Why.BEST_CHANCE
        return Reason(why, card, cards=higher[: len(guards) + 1])
    if card not in play.trumps.pedros and (better := play.above(card, play.kept)):
        return Reason(Why.GIVE_UP_A_POINT, card, number=play.points, other=better[0])
    return _cinching(play) if play.is_ahead else None


def _holding_back(play: Prospect, options: Sequence[WeighedOption]) -> Reason | None:
    """A card that scores nothing and does not go ahead."""
    best, knowledge = play.before.winning_card, play.knowledge
    if play.is_sure:
        return Reason(Why.PARTNER_HAS_THE_TRICK, best)
    if play.is_partners:
        if play.exposed in play.legal:
            return Reason(Why.NOT_SAFE_YET, best, play.threat, other=play.exposed)
        return Reason(Why.PARTNER_IS_AHEAD, best)
    if not play.winners:
        # A Low found among the discards belongs to whoever threw it away.
        if play.trumps.role(play.card) is Role.LOW and knowledge.view.low_holder is knowledge.seat:
            return Reason(Why.LOW_IS_SAFE)
        is_least = play.card not in play.trumps or not any(
            play.above(each, (play.card,)) and not play.worth(each) for each in play.legal
        )
        return Reason(Why.CANNOT_WIN, best) if is_least else None
    if play.winners == (play.exposed,) and not Prospect(knowledge, play.winners[0]).is_sure:
        return Reason(Why.HOLD_POINTS_BACK, play.exposed)
    if play.pot:
        return _ducking(play, options)
    if play.winners[-1] not in play.trumps:
        return Reason(Why.PLAIN_WINS_NOTHING, play.winners[-1])
    return _saving_the_top(play) or Reason(Why.NOTHING_TO_WIN, play.winners[-1])


def _saving_the_top(play: Prospect) -> Reason | None:
    prey = play.richest(play.out)
    if prey and play.kept and not play.above(play.kept[0], play.out):
        return Reason(Why.SAVE_TOP_TRUMP, play.kept[0], other=prey)
    return None


def _ducking(play: Prospect, options: Sequence[WeighedOption]) -> Reason | None:
    """Points are let go that a card in hand could go after."""
    saved, view = play.winners[-1], play.knowledge.view
    assert view.contract
    if play.partner_may_win:
        return Reason(Why.LEAVE_IT_TO_PARTNER, saved, number=play.pot)
    prey = play.richest(tuple(card for card in play.out if play.above(card, (saved,))))
    if prey and play.worth(prey) >= play.worth(*filter(None, [play.exposed])):
        why, is_ours = Why.DUCK, view.contract.bidder.side is play.partner.side
        fights = [Play(card) for card in play.winners]
        if rival := next((each for each in options if each.action in fights), None):
            gain = options[0].made - rival.made
            if (gain if is_ours else -gain) > _MORE_OFTEN:
                why = Why.DUCK_TO_MAKE if is_ours else Why.DUCK_TO_SET
        return Reason(why, saved, number=play.pot, other=prey)
    if play.exposed and play.exposed != saved:
        return Reason(Why.KEEP_A_GUARD, saved, number=play.pot, other=play.exposed)
    return None
