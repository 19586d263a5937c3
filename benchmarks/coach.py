"""The coach against the fixed beginner: strength, bids made, games won and time per decision.

python -m benchmarks.coach [RULES...] [--deals N] [--games N] [--seed TEXT] [--players A B]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time

from pedro_site.coach import advise, beginner, choose
from pedro_site.engine import Action, Deal, Hand, Outcome, Rules, Side, Tally, View
from pedro_site.engine.rules import GAMES
from pedro_site.engine.seats import SEATS

Player = Callable[[View], Action]

PLAYERS: Mapping[str, Player] = {
    "coach": choose,
    "hint": lambda view: advise(view).action,  # The same actions, with their explanations.
    "beginner": beginner,
}
Z_95 = 1.96


class Match:
    """Two kinds of player. The first is the one measured."""

    def __init__(self, rules: Rules, ours: Player, theirs: Player, seed: str) -> None:
        self.rules, self.ours, self.theirs, self.seed = rules, ours, theirs, seed
        self.milliseconds: list[float] = []
        self.contracts: Counter[tuple[bool, bool | None]] = Counter()  # By (is ours, made).

    def lead(self, number: int) -> float:
        """Our mean lead on one deal, played once from each side."""
        rng = Random(f"{self.seed} deal {number}")
        deal = Deal.shuffle(self.rules, SEATS[number % len(SEATS)], rng)
        leads = []
        for side in Side:
            outcome = self._play(deal, side)
            leads.append(outcome.score[side] - outcome.score[side.other])
            if outcome.contract:
                self.contracts[outcome.contract.bidder.side is side, outcome.made] += 1
        return fmean(leads)

    def wins(self, number: int) -> bool:
        """One whole game. The sides and the first dealer take turns from game to game."""
        rng = Random(f"{self.seed} game {number}")
        side, dealer, totals = list(Side)[number % 2], SEATS[number // 2 % len(SEATS)], Tally()
        while True:
            outcome = self._play(Deal.shuffle(self.rules, dealer, rng, totals), side)
            if outcome.winner:
                return outcome.winner is side
            dealer, totals = dealer.left, outcome.totals

    def _play(self, deal: Deal, our_side: Side) -> Outcome:
        hand = Hand.start(deal)
        while seat := hand.to_act:
            view = hand.view(seat)
            started = process_time()
            action = (self.ours if seat.side is our_side else self.theirs)(view)
            elapsed = process_time() - started
            # Turns with one legal action cost nothing, and would flatter the median.
            if seat.side is our_side and len(list(islice(view.legal_actions(), 2))) > 1:
                self.milliseconds.append(1000 * elapsed)
            hand = hand.apply(action)
        assert hand.outcome
        return hand.outcome


def margin_of(values: Sequence[float]) -> float:
    """Half the width of their mean's 95% interval."""
    return Z_95 * stdev(values) / sqrt(len(values))


def mean_with_interval(values: Sequence[float]) -> str:
    return f"{fmean(values):+.2f} ± {margin_of(values):.2f}"


def share_with_interval(count: int, total: int) -> str:
    """With Wilson's interval, which holds near 100% too."""
    if not total:
        return "none"
    center = (count + Z_95**2 / 2) / (total + Z_95**2)
    half = Z_95 * sqrt(count * (total - count) / total + Z_95**2 / 4) / (total + Z_95**2)
    return f"{count / total:.1%} of {total} ({center - half:.1%} to {center + half:.1%})"


def report(match: Match, deals: int, games: int) -> None:
    print(match.rules.code, flush=True)
    if deals > 1:
        leads = [match.lead(number) for number in range(deals)]
        print(f"  points a hand:    {mean_with_interval(leads)} over {deals} deals")
        for label, is_ours in (("our bids made:  ", True), ("their bids made:", False)):
            made, failed = match.contracts[is_ours, True], match.contracts[is_ours, False]
            print(f"  {label}  {share_with_interval(made, made + failed)}", flush=True)
    if games:
        won = sum(match.wins(number) for number in range(games))
        print(f"  games won:        {share_with_interval(won, games)}")
    if times := match.milliseconds:
        print(
            f"  ms a decision:    median {median(times):.1f}, "
            f"99th percentile {quantiles(times, n=100)[-1]:.1f}, most {max(times):.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", type=Rules.parse, default=list(GAMES.values()))
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--players", nargs=2, choices=PLAYERS, default=["coach", "beginner"])
    args = parser.parse_args()
    ours, theirs = (PLAYERS[name] for name in args.players)
    for rules in args.rules:
        report(Match(rules, ours, theirs, args.seed), args.deals, args.games)


if __name__ == "__main__":
    main()
