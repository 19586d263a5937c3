"""Trying actions on the same sampled deals, and saying how they compare."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from math import fsum, sqrt
from operator import mul, sub
from random import Random
from statistics import fmean

from pedro_site.engine import Action, View
from pedro_site.engine.cards import card_codes

from .advice import BidChances, Option
from .knowledge import acting_seat
from .stakes import Payoff, stakes_for


class Decision(ABC):
    """One turn of one seat, ready to be simulated."""

    # How many deals a quick answer uses.
    fewest_deals = 0
    most_deals = 96
    # An earlier candidate is chosen unless it is this many standard errors behind a later one.
    benefit_of_doubt = 1.2

    def __init__(self, view: View, purpose: str) -> None:
        self.view = view
        self.seat = acting_seat(view)
        self.stakes = stakes_for(view.rules, view.totals, self.seat.side)
        self.rng = Random(_seed(view, purpose))

    @abstractmethod
    def candidates(self) -> Sequence[Action]:
        """The actions worth trying, in the order that a teacher would prefer among equals."""

    @abstractmethod
    def simulate(self, actions: Sequence[Action], deals: int) -> list[list[Payoff]]:
        """For each action, its payoff on each of the same new deals."""

    def handicap(self, action: Action) -> float:
        """How much better than the others this action must be before it is chosen."""
        return 0

    def rivals(self, advised: Action) -> Sequence[Action]:
        """What a player might do instead, the likeliest first."""
        return [action for action in self.candidates() if action != advised]

    def chances(self) -> tuple[BidChances, ...]:
        """Over the deals so far."""
        return ()


def _seed(view: View, purpose: str) -> str:
    """`Random` hashes a string with SHA-512, which is the same in every process."""
    suit = view.trumps.suit if view.trumps else ""
    facts = (view.rules, view.seat, view.dealer, *view.auction.bids, suit, purpose)
    return " ".join((*map(str, facts), card_codes(view.holding + view.played)))


class Trials:
    """The payoffs so far. An action that was dropped early has fewer than the others."""

    def __init__(self, decision: Decision, actions: Sequence[Action]) -> None:
        self._decision = decision
        self._payoffs: Mapping[Action, list[Payoff]] = {action: [] for action in actions}
        self._values: Mapping[Action, list[float]] = {action: [] for action in actions}

    def run(self, actions: Sequence[Action], deals: int) -> None:
        for action, payoffs in zip(actions, self._decision.simulate(actions, deals), strict=True):
            self._payoffs[action].extend(payoffs)
            self._values[action].extend(payoff.value for payoff in payoffs)

    def mean(self, action: Action) -> float:
        return fmean(self._values[action])

    def gap(self, better: Action, worse: Action) -> tuple[float, float]:
        return _gap(self._values[better], self._values[worse])

    def options(self, advised: Action) -> tuple[Option, ...]:
        """In the order that they were given."""
        return tuple(self._option(action, advised) for action in self._payoffs)

    def _option(self, action: Action, advised: Action) -> Option:
        _, leads, chances, made, ours = zip(*self._payoffs[action], strict=True)
        won = Counter(chain.from_iterable(ours))
        return Option(
            action,
            fmean(leads),
            fmean(chances) if self._decision.stakes.game_can_end else None,
            *self.gap(advised, action),
            *_gap([payoff.lead for payoff in self._payoffs[advised]], leads),
            made=fmean(made),
            fates={card: count / len(ours) for card, count in won.items()},
        )


def _gap(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """The mean difference over the deals that both were tried on, and its standard error."""
    gaps = list(map(sub, better, worse))
    mean = fmean(gaps)
    variance = max(0, fsum(map(mul, gaps, gaps)) / len(gaps) - mean * mean)
    return mean, sqrt(variance / len(gaps))
