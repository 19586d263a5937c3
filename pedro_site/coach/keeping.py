"""Choosing what to keep in the draw."""

from collections.abc import Sequence

from pedro_site.engine import Action, Keep, Rank, Suit, View
from pedro_site.engine.cards import PACK, shuffled
from pedro_site.engine.seats import SEATS

from .clues import sampler_as_dealt, sampler_as_held
from .compact import bits, compact_rules
from .habits import trim
from .knowledge import Knowledge
from .manners import TO_KEEP_A_PLAIN_CARD
from .playout import TrickStart, holders_points, play_from_deal, play_out
from .stakes import Payoff
from .trials import Decision


class _KeepDecision(Decision):
    most_deals = 96

    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        assert view.keep_choice
        assert view.contract
        self._choice, self._contract = view.keep_choice, view.contract
        self._knowledge = Knowledge(view)
        self._rules = compact_rules(view.rules, self._knowledge.trumps.suit)
        self._place = SEATS.index(self.seat)

    def _kept(self, actions: Sequence[Action]) -> list[int]:
        return [self._rules.mask(action.cards) for action in actions if isinstance(action, Keep)]


class DiscardDecision(_KeepDecision):
    """Keeping any cards, before a refill from the stock."""

    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        self._sampler = sampler_as_dealt(self._knowledge, self._rules)
        self._trumps_only = Keep(self._knowledge.trumps.among(view.holding))

    def candidates(self) -> Sequence[Action]:
        trumps = self._knowledge.trumps
        with_aces = Keep(tuple(c for c in self.view.holding if c in trumps or c.rank is Rank.ACE))
        return list(dict.fromkeys([self._trumps_only, with_aces, Keep(self.view.holding)]))

    def handicap(self, action: Action) -> float:
        return 0 if action == self._trumps_only else TO_KEEP_A_PLAIN_CARD

    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        rules, pack = self._rules, self._rules.mask(PACK)
        choices = self._kept(actions)
        results: list[list[Payoff]] = [[] for _ in actions]
        for dealt in self._sampler.deals(deals, self.rng):
            stock = shuffled(bits(pack - sum(dealt)), self.rng)
            kept = [holding & rules.trumps for holding in dealt]
            for choice, payoffs in zip(choices, results, strict=True):
                kept[self._place] = choice
                taken = play_from_deal(self.view, rules, self._contract.bidder, dealt, kept, stock)
                payoffs.append(self.stakes.payoff(self._contract, taken))
        return results


class RobDecision(_KeepDecision):
    """Picking a final holding, once the other three have drawn."""

    def __init__(self, view: View, purpose: str) -> None:
        super().__init__(view, purpose)
        self._sampler = sampler_as_held(self._knowledge, self._rules)

    def candidates(self) -> Sequence[Action]:
        """The best trumps, with the highest plain cards or with as few plain suits as can be."""
        rules, choice, size = self._rules, self._choice, self._choice.sizes[-1]
        pool = rules.mask(choice.required + choice.optional)
        holdings = [trim(rules, pool, size)]
        trumps, plain = holdings[0] & rules.trumps, pool & ~rules.trumps
        wanted = size - trumps.bit_count()
        for suit in Suit:
            first = rules.mask(card for card in rules.cards(plain) if card.suit is suit)
            in_order = [*bits(plain ^ first), *bits(first)][::-1]
            holdings.append(trumps | sum(in_order[:wanted]))
        holdings.sort(key=lambda held: len({rules.suit[card] for card in bits(held)}))
        return [Keep(rules.cards(holding)) for holding in dict.fromkeys(holdings)]

    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        view, rules, size = self.view, self._rules, self.view.rules.trick_count
        leader = SEATS.index(view.rules.first_leader(view.dealer, self._contract.bidder))
        # Whoever threw a Low away has scored it, so finding it among the discards earns nothing.
        not_ours = rules.mask(view.discards.cards)
        choices = [trim(rules, kept, size) for kept in self._kept(actions)]
        results: list[list[Payoff]] = [[] for _ in actions]
        for deal in self._sampler.deals(deals, self.rng):
            holdings = [trim(rules, cards, size) for cards in deal]
            for choice, payoffs in zip(choices, results, strict=True):
                deal[self._place], holdings[self._place] = choice & ~not_ours, choice
                scored = holders_points(rules, deal, view.low_holder)
                start = TrickStart(leader, rules.trumps & sum(holdings), taken=scored)
                payoffs.append(self.stakes.payoff(self._contract, play_out(rules, start, holdings)))
        return results
