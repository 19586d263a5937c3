"""The facts behind a card: the first that is true of it, the most telling first."""

from pedro_site.engine import Card
from pedro_site.engine.cards import PACK, Cards
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role

from .advice import Reason, Why
from .habits import LONG_TRUMPS
from .knowledge import Knowledge, may_play, no_points_left, points_at_stake


def play_reason(knowledge: Knowledge, card: Card) -> Reason:
    if no_points_left(knowledge.view):
        return Reason(Why.NO_POINTS_LEFT)
    play = _Play(knowledge, card)
    if not play.before.cards:
        found = _leading(play)
    elif play.after.winning_card == card:
        found = _going_ahead(play)
    else:
        found = None
    return found or _giving(play) or _holding_back(play) or Reason(Why.NUMBERS)


class _Play:
    def __init__(self, knowledge: Knowledge, card: Card) -> None:
        view = knowledge.view
        assert view.play_choice
        self.knowledge, self.card, self.trumps = knowledge, card, knowledge.trumps
        self.legal = view.play_choice.cards
        self.before: Trick = view.play_choice.trick
        self.after = self.before.add(card)
        self.points, self.pot = self.worth((card,)), self.worth(self.before.cards)
        self.is_sure = knowledge.is_ours_for_sure(self.after)
        self.partner = knowledge.seat.partner
        self.is_partners = bool(self.before.cards) and self.before.winner is self.partner
        self.opponents = knowledge.opponents_to_come(self.after)
        others = knowledge.seat.clockwise[1:]
        self.out = self.trumps.among({card for seat in others for card in knowledge.may_hold(seat)})

    def worth(self, cards: Cards) -> int:
        return sum(points_at_stake(self.knowledge.view.rules, self.trumps, card) for card in cards)

    def pedros_among(self, cards: Cards) -> Cards:
        return tuple(card for card in self.trumps.pedros if card in cards)

    def binds(self, trick: Trick) -> bool:
        """Whether someone who can follow this lead is kept from playing any other suit."""
        lead = trick.cards[0]
        others = (c for c in PACK if self.trumps.suit_of(c) is not trick.suit_led)
        return not any(may_play(self.knowledge.view.rules, trick, c, lead) for c in others)

    def is_top(self, card: Card) -> bool:
        return self.trumps.among((card, *self.out))[:1] == (card,)

    @property
    def partner_may_feed(self) -> bool:
        is_to_come = self.partner in self.after.to_come
        return is_to_come and bool(self.pedros_among(self.knowledge.may_hold(self.partner)))


def _leading(play: _Play) -> Reason | None:
    if play.is_top(play.card) and play.partner_may_feed:
        return Reason(Why.LEAD_TOP_TRUMP)
    if play.is_sure and play.points:
        return Reason(Why.LEAD_SURE_POINTS, number=play.points)
    if play.points:
        return None
    knowledge, held = play.knowledge, play.trumps.among(play.legal)
    opposed = any(play.trumps.among(knowledge.may_hold(seat)) for seat in play.opponents)
    if play.card in held and len(held) >= LONG_TRUMPS and opposed and play.binds(play.after):
        return Reason(Why.DRAW_TRUMPS, number=len(held))
    for pedro in play.pedros_among(held):
        if not knowledge.is_ours_for_sure(play.before.add(pedro)):
            return Reason(Why.HOLD_PEDRO_BACK, pedro)
    followers = tuple(c for c in play.legal if play.trumps.suit_of(c) is play.after.suit_led)
    if held and followers == (play.card,) and play.card not in held and play.binds(play.after):
        return Reason(Why.EMPTY_A_SUIT, play.card)
    return None


def _going_ahead(play: _Play) -> Reason | None:
    knowledge, before = play.knowledge, play.before
    was_sure = knowledge.is_ours_for_sure(before)
    if play.is_sure and play.pot >= max(1, play.points) and not was_sure:
        return Reason(Why.CAPTURE_POINTS, number=play.pot + play.points)
    if play.is_sure and play.points and play.trumps.role(play.card) is not Role.HIGH:
        return Reason(Why.BRING_HOME, number=play.points)
    if play.is_sure and play.card in play.trumps and play.partner_may_feed:
        return Reason(Why.WIN_FOR_PARTNER)
    if (
        play.pedros_among((play.card,))
        and before.cards[0] not in play.trumps
        and play.binds(before)
    ):
        [seat] = play.opponents
        if any(play.trumps.suit_of(card) is before.suit_led for card in knowledge.may_hold(seat)):
            return Reason(Why.SLIP_PEDRO_HOME, seat=seat)
    if play.pot and not play.is_sure and not play.is_partners:
        return Reason(Why.FIGHT_FOR_POINTS, before.winning_card, before.winner, play.pot)
    for seat in play.opponents:
        threats = play.pedros_among(knowledge.may_hold(seat))
        was_open = any(before.add(pedro).winning_card == pedro for pedro in threats)
        if was_open and play.trumps.power(play.card) > play.trumps.power(play.trumps.pedros[0]):
            return Reason(Why.CINCH, seat=seat)
    return None


def _giving(play: _Play) -> Reason | None:
    if play.is_partners and play.after.winner is play.partner and play.is_sure:
        why = Why.FEED_PARTNER if play.points else Why.PARTNER_HAS_THE_TRICK
        return Reason(why, play.before.winning_card, play.partner, play.points)
    # A Low found among the discards belongs to whoever threw it away.
    is_ours = play.knowledge.view.low_holder is play.knowledge.seat
    if play.trumps.role(play.card) is Role.LOW and is_ours and not play.points:
        return Reason(Why.LOW_IS_SAFE)
    return None


def _holding_back(play: _Play) -> Reason | None:
    before = play.before
    if not before.cards or play.after.winning_card == play.card:
        return None
    winners = [card for card in play.legal if before.add(card).winning_card == card]
    if not winners and not play.is_partners:
        costs = [play.worth((card,)) for card in play.legal]
        if not play.points:
            return Reason(Why.CANNOT_WIN, before.winning_card, before.winner)
        if play.points == min(costs):
            return Reason(Why.LOSE_THE_LEAST, before.winning_card, before.winner)
    if play.pot or play.points:
        return None
    top = next((card for card in play.trumps.among(winners) if play.is_top(card)), None)
    if top and play.pedros_among(play.out):
        return Reason(Why.SAVE_TOP_TRUMP, top)
    return Reason(Why.NOTHING_TO_WIN) if winners and play.after.is_whole else None
