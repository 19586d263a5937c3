"""Choosing a card to play, and what to bury under it."""

from collections.abc import Sequence
from functools import cached_property

from pedro_site.engine import Action, Play, View
from pedro_site.engine.cards import without
from pedro_site.engine.seats import SEATS

from . import habits
from .clues import sampler_as_held
from .compact import bits, compact_rules, highest, lowest
from .knowledge import Knowledge
from .manners import play_handicap
from .playout import TrickStart, holders_points, play_out
from .stakes import Payoff
from .trials import Decision


class PlayDecision(Decision):
    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        assert view.play_choice
        self._choice, self._trick = view.play_choice, view.play_choice.trick
        self._knowledge = knowledge = Knowledge(view)
        # Little hangs on a choice between plain cards.
        self.most_deals = 96 if knowledge.trumps.among(self._choice.cards) else 48
        suit = knowledge.trumps.suit
        self._rules = rules = compact_rules(view.rules, suit)
        self._sampler = sampler_as_held(knowledge, rules)
        played = {seat: rules.bit[card] for seat, card in self._trick.plays}
        order = self._trick.leader.clockwise
        self._opening = [played.get(seat, 0) for seat in order[: order.index(self.seat)]]
        self._elsewhere = rules.mask(knowledge.unseen + knowledge.robbable)

        taken, shown = [0, 0], [0] * len(SEATS)
        for trick in view.tricks:
            points = sum(rules.points[rules.bit[card]] for card in trick.cards)
            taken[SEATS.index(trick.winner) & 1] += points
        for _, seat, card in knowledge.plays:
            shown[SEATS.index(seat)] |= rules.bit[card]
        self._shown = shown
        self._start = TrickStart(
            leader=SEATS.index(self._trick.leader),
            unplayed=rules.trumps
            & (self._elsewhere | rules.mask(view.holding + self._trick.cards)),
            shown_out=tuple((seat, suit) in knowledge.voids for seat in SEATS),
            taken=(taken[0], taken[1]),
        )

    def candidates(self) -> Sequence[Action]:
        """The habitual card, then the cheapest first. Of cards that touch, only one is tried."""
        rules, legal = self._rules, self._rules.mask(self._choice.cards)
        cards = [self._habitual]
        for card in sorted(bits(legal & ~self._middling(legal)), key=rules.points.__getitem__):
            if not any(self._are_equal(card, other) for other in cards):
                cards.append(card)
        return [self._play(card) for card in cards]

    def handicap(self, action: Action) -> float:
        assert isinstance(action, Play)
        return play_handicap(self._knowledge, action.card, self._rules.card[self._habitual])

    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        rules, place = self._rules, SEATS.index(self.seat)
        payoff, contract = self.stakes.payoff, self.view.contract
        sample = [self._prepare(deal) for deal in self._sampler.deals(deals, self.rng)]
        results = []
        for action in actions:
            assert isinstance(action, Play)
            opening = [*self._opening, rules.bit[action.card]]
            own = rules.mask(without(self.view.holding, action.buried))
            payoffs = []
            for start, holdings in sample:
                holdings[place] = own
                payoffs.append(payoff(contract, play_out(rules, start, holdings, opening)))
            results.append(payoffs)
        return results

    def _prepare(self, holdings: list[int]) -> tuple[TrickStart, list[int]]:
        """Credit a Low that scores for its holder, and let the other seats bury."""
        rules, start, size = self._rules, self._start, self.view.rules.trick_count
        if rules.holders_points:
            held = [now | shown for now, shown in zip(holdings, self._shown, strict=True)]
            extra = holders_points(rules, held, self.view.low_holder)
            taken = start.taken[0] + extra[0], start.taken[1] + extra[1]
            start = TrickStart(start.leader, start.unplayed, start.shown_out, taken)
        return start, [
            habits.trim(rules, cards, size) if cards.bit_count() > size else cards
            for cards in holdings
        ]

    @cached_property
    def _habitual(self) -> int:
        legal = self._rules.mask(self._choice.cards)
        rules, trick, shown_out = self._rules, self._trick, self._start.shown_out
        place, out = SEATS.index(self.seat), self._elsewhere & rules.trumps
        if not trick.cards:
            return habits.lead(
                rules, legal, out, not (shown_out[place ^ 1] and shown_out[place ^ 3])
            )
        is_last = self.seat.left not in trick.to_come
        return habits.follow(
            rules,
            legal,
            best=rules.bit[trick.winning_card],
            is_ours=trick.winner is self.seat.partner,
            pot=sum(rules.points[rules.bit[card]] for card in trick.cards),
            out=out,
            threats=0 if is_last or shown_out[(place + 1) & 3] else out,
            threats_may_be_stuck=not rules.allowed[self._opening[0]] & rules.trumps,
        )

    def _middling(self, legal: int) -> int:
        """The plain cards that are neither the lowest of their suit nor of use for winning."""
        rules, trick, middling = self._rules, self._trick, 0
        for suit in rules.plain_suits:
            cards = legal & suit
            top = highest(cards)
            if trick.cards:
                is_useful = top & rules.beaters[rules.bit[trick.winning_card]]
            else:
                is_useful = top > self._elsewhere & suit
            middling |= cards & ~lowest(cards) & ~(top if is_useful else 0)
        return middling

    def _are_equal(self, one: int, other: int) -> bool:
        rules = self._rules
        between = max(one, other) - min(one, other)
        rivals = (self._elsewhere | sum(self._opening)) & rules.suit[one] & between
        return (
            bool(other & rules.suit[one])
            and not rivals
            and rules.points[one] == rules.points[other]
        )

    def _play(self, bit: int) -> Play:
        card = self._rules.card[bit]
        spare = self._rules.cards(self._rules.mask(self._choice.buriable) & ~bit)
        return Play(card, spare[: self._choice.surplus])
