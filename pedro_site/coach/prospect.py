"""What playing one card would do, as far as its player can tell."""

from functools import cached_property

from pedro_site.engine import Card, Seat
from pedro_site.engine.cards import PACK, Cards
from pedro_site.engine.tricks import Trick

from .knowledge import Knowledge, may_play, points_at_stake


class Prospect:
    def __init__(self, knowledge: Knowledge, card: Card) -> None:
        view = knowledge.view
        assert view.play_choice
        self.knowledge, self.card, self.trumps = knowledge, card, knowledge.trumps
        self.legal = view.play_choice.cards
        self.before: Trick = view.play_choice.trick
        self.after = self.before.add(card)
        self.points, self.pot = self.worth(card), self.worth(*self.before.cards)
        self.is_ahead = self.after.winning_card == card
        self.is_sure = knowledge.is_ours_for_sure(self.after)
        self.partner = knowledge.seat.partner
        self.is_partners = bool(self.before.cards) and self.before.winner is self.partner
        self.opponents = knowledge.opponents_to_come(self.after)
        self.out = self.trumps_with(*knowledge.seat.clockwise[1:])
        # The trumps that the player is left with.
        self.kept = self.trumps.among(each for each in view.holding if each != card)

    def worth(self, *cards: Card) -> int:
        return sum(points_at_stake(self.knowledge.view.rules, self.trumps, card) for card in cards)

    def richest(self, cards: Cards) -> Card | None:
        """The point card that is worth most, if there is one."""
        return max(filter(self.worth, cards), key=self.worth, default=None)

    def trumps_with(self, *seats: Seat) -> Cards:
        """The trumps that these other seats may hold."""
        return self.trumps.among({card for seat in seats for card in self.knowledge.may_hold(seat)})

    def above(self, card: Card, cards: Cards) -> Cards:
        return tuple(each for each in cards if self.trumps.power(each) > self.trumps.power(card))

    def is_top(self, card: Card) -> bool:
        return card in self.trumps and not self.above(card, self.out)

    @cached_property
    def theirs(self) -> Cards:
        """The trumps that the other side may hold."""
        return self.trumps_with(self.partner.left, self.partner.right)

    @cached_property
    def exposed(self) -> Card | None:
        """The richest point card kept that the other side may be able to beat."""
        return self.richest(tuple(card for card in self.kept if self.above(card, self.theirs)))

    @cached_property
    def winners(self) -> Cards:
        """The legal cards that would go ahead, the weakest first."""
        ahead = (card for card in self.legal if self.before.add(card).winning_card == card)
        return tuple(sorted(ahead, key=self.trumps.power))

    @cached_property
    def threat(self) -> Seat | None:
        """The next opponent who may be able to take the trick."""
        return next((s for s in self.opponents if self.knowledge.beaters(self.after, s)), None)

    @cached_property
    def beaters(self) -> Cards:
        """What an opponent might take the trick with."""
        found = {c for seat in self.opponents for c in self.knowledge.beaters(self.after, seat)}
        return self.trumps.arrange(found)

    @cached_property
    def binds(self) -> bool:
        """Whether someone who can follow the lead is kept from playing any other suit."""
        trick, rules = self.after, self.knowledge.view.rules
        others = (card for card in PACK if self.trumps.suit_of(card) is not trick.suit_led)
        return not any(may_play(rules, trick, card, trick.cards[0]) for card in others)

    @property
    def partner_may_feed(self) -> bool:
        return self.partner in self.after.to_come and self.may_hold_a_pedro(self.partner)

    @property
    def partner_may_win(self) -> bool:
        """With a card that is still to come."""
        is_to_come = self.partner in self.after.to_come
        return is_to_come and bool(self.knowledge.beaters(self.after, self.partner))

    @property
    def is_lost(self) -> bool:
        return self.after.winner.side is not self.partner.side and not self.partner_may_win

    def may_hold_a_pedro(self, seat: Seat) -> bool:
        return any(pedro in self.knowledge.may_hold(seat) for pedro in self.trumps.pedros)

    def open_to_a_pedro(self, trick: Trick) -> Seat | None:
        """An opponent still to play who might take this trick with one."""
        for seat in self.opponents:
            if not trick.cards:
                if self.may_hold_a_pedro(seat):
                    return seat
            elif set(self.trumps.pedros) & set(self.knowledge.beaters(trick, seat)):
                return seat
        return None
