"""Choosing a card to play, and what to bury under it."""

from collections.abc import Sequence
from functools import cache, cached_property, partial

from pedro_site.engine import Play, View
from pedro_site.engine.cards import without
from pedro_site.engine.seats import SEATS
from pedro_site.engine.trumps import Role

from .beginner import beginners_card, burying_the_weakest
from .clues import sampler_as_held
from .compact import above, bits, compact_rules, highest, lowest
from .knowledge import Knowledge, Prospect
from .playout import TrickStart, Won, follow, lead, play_out, trim, won_by_holding
from .sampling import Sampler
from .trials import Decision, Payoff

# Handicaps for what a teacher would frown at.
_TO_BREAK_A_HABIT = 0.1
_TO_RISK_A_POINT, _TO_RISK_A_PEDRO = 0.6, 1.5
_TO_TAKE_A_CHANCE, _TO_GIVE_IT_AWAY = 0.3, 1.5  # Times the risk, when following.
_TO_WASTE_THE_ACE = 1.0
_TO_DRAW_NO_TRUMPS = 0.6


class PlayDecision(Decision[Play]):
    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        assert view.play_choice
        self._choice, self._trick = view.play_choice, view.play_choice.trick
        self._knowledge = knowledge = Knowledge(view)
        self._rules = rules = compact_rules(view.rules, knowledge.trumps.suit)
        self._prospect = cache(partial(Prospect, knowledge))
        self._legal = rules.mask(self._choice.cards)
        # Little hangs on a choice between plain cards.
        self.most_deals = 96 if self._legal & rules.trumps else 48
        played = {seat: rules.bit[card] for seat, card in self._trick.plays}
        order = self._trick.chairs
        self._opening = [played.get(seat, 0) for seat in order[: order.index(self.seat)]]
        self._elsewhere = rules.mask(knowledge.unseen + knowledge.robbable)
        self._shown_out = tuple((seat, knowledge.trumps.suit) in knowledge.voids for seat in SEATS)

    def candidates(self) -> Sequence[Play]:
        """The habitual card, then the cheapest first. Of cards that touch, only one is tried."""
        rules, cards = self._rules, [self._habitual]
        holding = rules.mask(self.view.holding)
        is_idle = self._opening and not holding & rules.trumps
        if not is_idle and (holding | self._elsewhere | sum(self._opening)) & rules.scoring:
            sensible = self._legal & ~self._middling() & ~self._wasted()
            for card in sorted(bits(sensible), key=rules.points.__getitem__):
                if not any(self._are_equal(card, other) for other in cards):
                    cards.append(card)
        return [burying_the_weakest(self._choice, rules.card[card]) for card in cards]

    def rivals(self, advised: Play) -> Sequence[Play]:
        habitual, *others = self.candidates()
        naive = burying_the_weakest(self._choice, beginners_card(self._choice))
        bit = self._rules.bit
        plays = dict.fromkeys([habitual, naive, *others])
        return [play for play in plays if not self._are_equal(bit[play.card], bit[advised.card])]

    def handicap(self, action: Play) -> float:
        habitual = self._rules.card[self._habitual]
        if action.card == habitual:
            return 0
        play, habit = self._prospect(action.card), self._prospect(habitual)
        return max(_TO_BREAK_A_HABIT, _frown(play, habit))

    def simulate(self, actions: Sequence[Play], deals: int) -> list[list[Payoff]]:
        rules, place = self._rules, self.place
        sample = [self._prepare(deal) for deal in self._sampler.deals(deals, self.rng)]

        @cache
        def payoff(won: Won) -> Payoff:
            found = self.stakes.payoff(self.view.contract, rules.count(won))
            return found._replace(ours=rules.cards(won[place & 1]))

        results = []
        for action in actions:
            opening = [*self._opening, rules.bit[action.card]]
            own = rules.mask(without(self.view.holding, action.buried))
            payoffs = []
            for start, holdings in sample:
                holdings[place] = own
                payoffs.append(payoff(play_out(rules, start, holdings, opening)))
            results.append(payoffs)
        return results

    @cached_property
    def _sampler(self) -> Sampler:
        return sampler_as_held(self._knowledge, self._rules)

    @cached_property
    def _start(self) -> TrickStart:
        rules, view, won = self._rules, self.view, [0, 0]
        for trick in view.tricks:
            won[SEATS.index(trick.winner) & 1] |= rules.mask(trick.cards) & rules.scoring
        unplayed = rules.trumps & (self._elsewhere | rules.mask(view.holding + self._trick.cards))
        leader = SEATS.index(self._trick.leader)
        return TrickStart(leader, unplayed, self._shown_out, (won[0], won[1]))

    @cached_property
    def _shown(self) -> list[int]:
        plays = self._knowledge.plays
        return [self._rules.mask(card for _, who, card in plays if who is seat) for seat in SEATS]

    def _prepare(self, holdings: list[int]) -> tuple[TrickStart, list[int]]:
        """Credit a Low that scores for its holder, and let the other seats bury."""
        rules, start, size = self._rules, self._start, self.view.rules.trick_count
        if rules.dealt_low:
            held = [now | shown for now, shown in zip(holdings, self._shown, strict=True)]
            low = won_by_holding(rules, held, self.view.low_holder)
            start = TrickStart(*start[:3], (start.won[0] | low[0], start.won[1] | low[1]))
        return start, [
            trim(rules, cards, size) if cards.bit_count() > size else cards for cards in holdings
        ]

    @cached_property
    def _habitual(self) -> int:
        rules, trick, shown_out = self._rules, self._trick, self._shown_out
        place, out = self.place, self._elsewhere & rules.trumps
        if not trick.cards:
            is_opposed = not (shown_out[place ^ 1] and shown_out[place ^ 3])
            return lead(rules, self._legal, out, is_opposed)
        is_threatened = self.seat.left in trick.to_come and not shown_out[(place + 1) & 3]
        return follow(
            rules,
            self._legal,
            led=self._opening[0],
            best=rules.bit[trick.winning_card],
            is_ours=trick.winner is self.seat.partner,
            pot=rules.pot(sum(self._opening)),
            out=out,
            threats=out if is_threatened else 0,
            partner_is_to_come=self.seat.partner in trick.to_come and not shown_out[place ^ 2],
        )

    def _middling(self) -> int:
        """The plain cards that are neither the lowest of their suit nor of use for winning."""
        rules, trick, middling = self._rules, self._trick, 0
        for suit in rules.plain_suits:
            cards = self._legal & suit
            top = highest(cards)
            if trick.cards:
                is_useful = top & rules.beaters[rules.bit[trick.winning_card]]
            else:
                is_useful = top > self._elsewhere & suit
            middling |= cards & ~lowest(cards) & ~(top if is_useful else 0)
        return middling

    def _wasted(self) -> int:
        """The trumps that do nothing which a higher lead, or a weaker loser, would not do."""
        rules, trick, partner = self._rules, self._trick, self.seat.partner
        if not trick.cards:
            tops = self._legal & rules.trumps & above(self._elsewhere & rules.trumps)
            return tops ^ highest(tops)
        losers = self._legal & ~rules.beaters[rules.bit[trick.winning_card]]
        may_be_ours = trick.winner is partner or (
            partner in trick.to_come and self._knowledge.beaters(trick, partner)
        )
        return sum(
            card
            for card in bits(losers & rules.trumps & ~(rules.scoring if may_be_ours else 0))
            if any(rules.points[less] <= rules.points[card] for less in bits(losers & (card - 1)))
        )

    def _are_equal(self, one: int, other: int) -> bool:
        rules = self._rules
        between = max(one, other) - min(one, other)
        rivals = (self._elsewhere | sum(self._opening)) & rules.suit[one] & between
        return (
            bool(other & rules.suit[one])
            and not rivals
            and rules.points[one] == rules.points[other]
        )


def _frown(play: Prospect, habit: Prospect) -> float:
    knowledge, trumps, on_table = play.knowledge, play.trumps, play.before.cards
    is_pedro_out = any(pedro in knowledge.unseen for pedro in trumps.pedros)
    if not on_table:
        could_draw = habit.is_sure and is_pedro_out and knowledge.view.rules.must_follow
        return 0 if play.is_sure else _risk(play) + _TO_DRAW_NO_TRUMPS * could_draw
    if habit.is_sure and habit.points:
        return _risk(habit)
    if play.points and not play.is_sure:
        return _risk(play) * (_TO_GIVE_IT_AWAY if play.is_lost else _TO_TAKE_A_CHANCE)
    is_wasted = trumps.role(play.card) is Role.HIGH and is_pedro_out and not trumps.worth(on_table)
    return _TO_WASTE_THE_ACE * is_wasted


def _risk(play: Prospect) -> float:
    if play.card in play.trumps.pedros:
        return _TO_RISK_A_PEDRO
    return _TO_RISK_A_POINT * min(2, play.points)
