"""What one seat can work out for certain from its view."""

from functools import cached_property, lru_cache

from pedro_site.engine import Card, Contract, Rules, Seat, Suit, Tally, View, score_hand
from pedro_site.engine.cards import PACK, Cards, without
from pedro_site.engine.points import AwardReason, award, possible_counts
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Trumps


def acting_seat(view: View) -> Seat:
    if view.seat is None or view.seat is not view.to_act:
        raise ValueError("A player needs the view of the seat to act.")
    return view.seat


def opponents_bid_would_win(view: View) -> bool:
    """Whether the other side holds the bid, and is sure to win the game by making it."""
    contract = view.auction.highest
    if contract is None or contract.bidder.side is acting_seat(view).side:
        return False
    return would_win(view.rules, view.totals, contract)


@lru_cache(maxsize=256)
def would_win(rules: Rules, totals: Tally, contract: Contract) -> bool:
    """Whether these makers are sure to win the game by making their bid."""
    side = contract.bidder.side
    made = (count for count in possible_counts(rules) if count[side] >= contract.bid)
    return all(score_hand(rules, contract, count, totals).winner is side for count in made)


def points_at_stake(rules: Rules, trumps: Trumps, card: Card) -> int:
    """What this card earns the side that wins it: nothing, if it scores for its first holder."""
    role = trumps.role(card)
    if role and award(rules, trumps, role, Seat.SOUTH).reason is AwardReason.CAPTURED:
        return rules.points(role)
    return 0


def may_play(rules: Rules, trick: Trick, card: Card, also_held: Card) -> bool:
    return card in PlayChoice(rules, trick, (card, also_held)).cards


class Knowledge:
    """For any one seat, once trump is named."""

    def __init__(self, view: View) -> None:
        assert view.seat
        assert view.trumps
        self.view, self.seat, self.trumps = view, view.seat, view.trumps

    @cached_property
    def plays(self) -> tuple[tuple[Trick, Seat, Card], ...]:
        """Each card played so far, with the trick as it stood just before."""
        view = self.view
        return tuple(
            (trick.before(card), seat, card)
            for trick in (*view.tricks, view.trick)
            if trick
            for seat, card in trick.plays
        )

    @cached_property
    def voids(self) -> frozenset[tuple[Seat, Suit]]:
        """Who has shown that they hold no card of a suit."""
        voids = {(seat, self.trumps.suit) for seat in self.view.out}
        for trick, seat, card in self.plays:
            # A card that was not allowed beside one of the suit led shows that there was none.
            if trick.suit_led and not may_play(self.view.rules, trick, card, trick.cards[0]):
                voids.add((seat, trick.suit_led))
        return frozenset(voids)

    @cached_property
    def unseen(self) -> Cards:
        view, own = self.view, self.view.players[self.seat]
        piles = (own.holding, own.discarded, own.buried, view.stock, view.discards)
        return without(PACK, view.played + tuple(card for pile in piles for card in pile.cards))

    @cached_property
    def robbable(self) -> Cards:
        """This seat's discards that the robber may be holding."""
        view = self.view
        if not view.rules.robs_discards or view.robber in (None, self.seat):
            return ()
        if not view.players[view.robber].from_discards.size:
            return ()
        return without(view.players[self.seat].discarded.cards, view.played)

    def may_hold(self, seat: Seat) -> Cards:
        """Every card that another seat could have in hand."""
        return self._possible[seat]

    @cached_property
    def _possible(self) -> dict[Seat, Cards]:
        return {
            seat: tuple(
                card
                for card in self.unseen + (self.robbable if seat is self.view.robber else ())
                if (seat, self.trumps.suit_of(card)) not in self.voids
            )
            for seat in self.seat.clockwise[1:]
        }

    def trumps_with(self, *seats: Seat) -> Cards:
        """The trumps that these other seats may hold."""
        return self.trumps.among({card for seat in seats for card in self.may_hold(seat)})

    def opponents_to_come(self, trick: Trick) -> tuple[Seat, ...]:
        return tuple(seat for seat in trick.to_come if seat.side is not self.seat.side)

    def is_ours_for_sure(self, trick: Trick) -> bool:
        """Whether our side is winning this trick, and no opponent still to play can change it."""
        return trick.winner.side is self.seat.side and not any(
            self.beaters(trick, seat) for seat in self.opponents_to_come(trick)
        )

    def beaters(self, trick: Trick, seat: Seat) -> Cards:
        """The cards that another seat could have, and that would take this trick."""
        trumps, best = self.trumps, trick.winning_card
        return tuple(
            card
            for card in self.may_hold(seat)
            if trumps.power(card) > trumps.power(best) and trick.add(card).winning_card == card
        )


def no_points_left(view: View) -> bool:
    """Whether this seat can be sure, during the tricks, that none of them will win a point."""
    if not view.trick:
        return False
    knowledge = Knowledge(view)
    in_play = view.holding + view.trick.cards + knowledge.trumps_with(*knowledge.seat.clockwise[1:])
    return not any(points_at_stake(view.rules, knowledge.trumps, card) for card in in_play)


class Prospect:
    """What playing one card would do, as far as its player can tell."""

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
        # The trumps that the player is left with.
        self.kept = self.trumps.among(each for each in view.holding if each != card)

    def worth(self, *cards: Card) -> int:
        return sum(points_at_stake(self.knowledge.view.rules, self.trumps, card) for card in cards)

    def richest(self, cards: Cards) -> Card | None:
        """The point card that is worth most, if there is one."""
        return max(filter(self.worth, cards), key=self.worth, default=None)

    def above(self, card: Card, cards: Cards) -> Cards:
        return tuple(each for each in cards if self.trumps.power(each) > self.trumps.power(card))

    @cached_property
    def out(self) -> Cards:
        """The trumps that the other three may hold."""
        return self.knowledge.trumps_with(*self.knowledge.seat.clockwise[1:])

    @cached_property
    def theirs(self) -> Cards:
        """The trumps that the other side may hold."""
        return self.knowledge.trumps_with(self.partner.left, self.partner.right)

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
