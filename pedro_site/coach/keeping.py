"""Choosing what to keep in the draw."""

from collections.abc import Sequence
from functools import cached_property

from pedro_site.engine import Keep, View
from pedro_site.engine.cards import PACK, shuffled

from .clues import sampler_as_dealt, sampler_as_held
from .compact import bits, compact_rules
from .knowledge import Knowledge
from .playout import TrickStart, Turns, play_from_deal, play_out, trim, won_by_holding
from .sampling import Sampler
from .trials import Decision, Payoff

_TO_KEEP_A_PLAIN_CARD = 0.6  # Points.


class _KeepDecision(Decision[Keep]):
    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        assert view.keep_choice
        assert view.contract
        self._choice, self._contract = view.keep_choice, view.contract
        self._knowledge = Knowledge(view)
        self._rules = compact_rules(view.rules, self._knowledge.trumps.suit)
        self._turns = Turns.of(view.rules, view.dealer, view.contract.bidder)


class DiscardDecision(_KeepDecision):
    """Keeping any cards, before a refill from the stock."""

    def candidates(self) -> Sequence[Keep]:
        """Drawing nothing can pay only by leaving the stock to a partner who robs it."""
        trumps, everything = self._knowledge.trumps.among(self.view.holding), self.view.holding
        kept = (trumps, everything) if self.view.robber is self.seat.partner else (trumps,)
        return list(dict.fromkeys(map(Keep, kept)))

    def handicap(self, action: Keep) -> float:
        return 0 if action == self.candidates()[0] else _TO_KEEP_A_PLAIN_CARD

    def simulate(self, actions: Sequence[Keep], deals: int) -> list[list[Payoff]]:
        rules, pack = self._rules, self._rules.mask(PACK)
        # The stock is random, so the order of drawing is not important. With the chooser last,
        # the others draw the same cards whatever is kept, and the choices compare closely.
        *others, robber = self._turns.draw
        others.sort(key=self.place.__eq__)
        turns = Turns(self._turns.leader, (*others, robber))
        choices = [rules.mask(keep.cards) for keep in actions]
        results: list[list[Payoff]] = [[] for _ in actions]
        for dealt in self._sampler.deals(deals, self.rng):
            stock = shuffled(bits(pack - sum(dealt)), self.rng)
            kept = [holding & rules.trumps for holding in dealt]
            for choice, payoffs in zip(choices, results, strict=True):
                kept[self.place] = choice
                won = play_from_deal(self.view.rules, rules, turns, dealt, kept, stock)
                payoffs.append(self.stakes.payoff(self._contract, rules.count(won)))
        return results

    @cached_property
    def _sampler(self) -> Sampler:
        return sampler_as_dealt(self._knowledge, self._rules)


class RobDecision(_KeepDecision):
    """Picking a final holding, once the other three have drawn."""

    def candidates(self) -> Sequence[Keep]:
        """The best trumps, then the top of the longest plain suit, so as to trump the others."""
        rules, choice, size = self._rules, self._choice, self._choice.sizes[-1]
        pool = rules.mask(choice.required + choice.optional)
        trumps = pool & rules.trumps
        if trumps.bit_count() > size:
            # A Low that somebody has held is scored already, and is then only the weakest trump.
            scored = rules.dealt_low & ~rules.mask(self.view.stock.cards)
            return [Keep(rules.cards(trim(rules, trumps & ~scored, size)))]
        suits = sorted(
            (pool & suit for suit in rules.plain_suits), key=lambda s: (s.bit_count(), s)
        )
        plain = [card for suit in suits for card in bits(suit)][::-1]
        return [Keep(rules.cards(trumps | sum(plain[: size - trumps.bit_count()])))]

    def simulate(self, actions: Sequence[Keep], deals: int) -> list[list[Payoff]]:
        view, rules, size = self.view, self._rules, self.view.rules.trick_count
        # Whoever threw a Low away has scored it, so finding it among the discards earns nothing.
        not_ours = rules.mask(view.discards.cards)
        choices = [trim(rules, rules.mask(keep.cards), size) for keep in actions]
        results: list[list[Payoff]] = [[] for _ in actions]
        for deal in sampler_as_held(self._knowledge, rules).deals(deals, self.rng):
            holdings = [trim(rules, cards, size) for cards in deal]
            for choice, payoffs in zip(choices, results, strict=True):
                deal[self.place], holdings[self.place] = choice & ~not_ours, choice
                scored = won_by_holding(rules, deal, view.low_holder)
                start = TrickStart(self._turns.leader, rules.trumps & sum(holdings), won=scored)
                won = play_out(rules, start, holdings)
                payoffs.append(self.stakes.payoff(self._contract, rules.count(won)))
        return results
