"""The coach: its strength against the fixed beginner, its honesty, and the blunders it finds.

python -m benchmarks.coach [RULES...] [--parts PART...] [--seed TEXT]
  strength: [--deals N] [--games N] [--players A B]    honesty: [--hands N]    blunders: [--each N]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time

from pedro_site.coach import Why, advise, beginner, choose
from pedro_site.coach.choosing import compare, explain, has_one_action
from pedro_site.engine import Action, Deal, Hand, Outcome, Rules, Side, Tally, View
from pedro_site.engine.rules import GAMES
from pedro_site.engine.seats import SEATS

from . import coach_blunders

Player = Callable[[View], Action]

PLAYERS: Mapping[str, Player] = {
    "coach": choose,
    "hint": lambda view: advise(view).action,  # The same actions, with their explanations.
    "beginner": beginner,
}
PARTS = ("strength", "honesty", "blunders")
Z_95 = 1.96
CHANCE_BANDS = (0, 0.5, 0.65, 0.8, 1.01)
FIGURES_A_GAME = 40


class Match:
    """Two kinds of player. The first is the one measured."""

    def __init__(self, rules: Rules, ours: Player, theirs: Player, seed: str) -> None:
        self.rules, self.ours, self.theirs, self.seed = rules, ours, theirs, seed
        self.milliseconds: list[float] = []
        self.contracts: Counter[tuple[bool, bool | None]] = Counter()  # By (is ours, made).

    def deal(self, number: int) -> Deal:
        rng = Random(f"{self.seed} deal {number}")
        return Deal.shuffle(self.rules, SEATS[number % len(SEATS)], rng)

    def lead(self, number: int) -> float:
        """Our mean lead on one deal, played once from each side."""
        deal, leads = self.deal(number), []
        for side in Side:
            outcome = _outcome(self.play(deal, side))
            leads.append(outcome.score[side] - outcome.score[side.other])
            if outcome.contract:
                self.contracts[outcome.contract.bidder.side is side, outcome.made] += 1
        return fmean(leads)

    def wins(self, number: int) -> bool:
        """One whole game. The sides and the first dealer take turns from game to game."""
        rng = Random(f"{self.seed} game {number}")
        side, dealer, totals = list(Side)[number % 2], SEATS[number // 2 % len(SEATS)], Tally()
        while True:
            outcome = _outcome(self.play(Deal.shuffle(self.rules, dealer, rng, totals), side))
            if outcome.winner:
                return outcome.winner is side
            dealer, totals = dealer.left, outcome.totals

    def play(self, deal: Deal, our_side: Side) -> Hand:
        hand = Hand.start(deal)
        while seat := hand.to_act:
            view = hand.view(seat)
            started = process_time()
            action = (self.ours if seat.side is our_side else self.theirs)(view)
            elapsed = process_time() - started
            # Turns with one legal action cost nothing, and would flatter the median.
            if seat.side is our_side and not has_one_action(view):
                self.milliseconds.append(1000 * elapsed)
            hand = hand.apply(action)
        return hand


def _outcome(hand: Hand) -> Outcome:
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


def report_strength(match: Match, deals: int, games: int) -> None:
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


def report_honesty(games: Sequence[Rules], seed: str, count: int) -> None:
    figures: list[tuple[int, float]] = []
    chances: dict[str, list[tuple[float, bool]]] = {"coach": [], "beginner": []}
    for rules in games:
        print(rules.code)
        for opponents, pooled in chances.items():
            match = Match(rules, choose, PLAYERS[opponents], seed)
            hands = [match.play(match.deal(number), Side.NS) for number in range(count)]
            coaches = list(Side) if opponents == "coach" else [Side.NS]
            stated = [each for hand in hands for each in _stated_chances(hand, coaches)]
            pooled += stated
            print(f"  bids against the {opponents}: {_calibration(stated)}", flush=True)
            if opponents == "coach":
                reasons = _real_reasons(hands[: count // 4])
                print(f"  real reasons: {share_with_interval(sum(reasons), len(reasons))}")
                figures += _quoted_gaps(hands, FIGURES_A_GAME)
    quoted, fresh = zip(*figures, strict=True)
    print(
        f"{len(figures)} quoted gaps: mean {fmean(quoted):.2f}, on other deals {fmean(fresh):.2f}, "
        f"{fmean(abs(a - b) <= 1 for a, b in figures):.0%} within a point"
    )
    for opponents, pooled in chances.items():
        for low, high in pairwise(CHANCE_BANDS):
            band = [each for each in pooled if low <= each[0] < high]
            print(f"bids from {low:.0%} against the {opponents}: {_calibration(band)}")


def _choices(hands: Sequence[Hand]) -> Iterator[tuple[View, Action]]:
    for hand in hands:
        for position, (seat, action) in zip(hand.positions(), hand.history, strict=False):
            if not has_one_action(view := position.view(seat)):
                yield view, action


def _real_reasons(hands: Sequence[Hand]) -> list[bool]:
    """For each unforced turn of four coaches, whether a fact stands behind it."""
    found = (explain(view, action, others=()).reason for view, action in _choices(hands))
    return [reason.why is not Why.NUMBERS for reason in found]


def _quoted_gaps(hands: Sequence[Hand], count: int) -> list[tuple[int, float]]:
    """Gaps that hints quote, each with the same gap on a third set of deals."""

    def quoted() -> Iterator[tuple[int, float]]:
        for view, action in _choices(hands):
            for rival in explain(view, action).options[1:2]:
                if rival.points_to_quote:
                    again = compare(
                        view, action, [rival.action], coach_blunders.CHECKING_DEALS, "check"
                    )
                    yield rival.points_to_quote, again[1].points_lost

    return list(islice(quoted(), count))


def _stated_chances(hand: Hand, coaches: Sequence[Side]) -> Iterator[tuple[float, bool]]:
    """The chance that a coach stated for the winning bid, and whether the bid was made."""
    if hand.contract and hand.outcome and hand.contract.bidder.side in coaches:
        bidder = hand.contract.bidder
        turn = next(each for each in hand.positions() if each.to_act is bidder)
        for stated in advise(turn.view(bidder)).chances[:1]:
            yield stated.by_bid[hand.contract.bid], bool(hand.outcome.made)


def _calibration(stated: Sequence[tuple[float, bool]]) -> str:
    if not stated:
        return "none"
    chances, made = zip(*stated, strict=True)
    return f"said {fmean(chances):.1%}, made {share_with_interval(sum(made), len(made))}"


def report_blunders(games: Sequence[Rules], seed: str, each_kind: int) -> None:
    found = [each for rules in games for each in coach_blunders.planted(rules, seed, each_kind)]
    for kind in (*coach_blunders.KINDS, "all"):
        planted = [each for each in found if kind in (each.kind, "all")]
        costly = [each.is_found for each in planted if each.is_costly]
        print(
            f"{kind}: found {sum(each.is_found for each in planted)} of {len(planted)} planted, "
            f"and of the costly ones {share_with_interval(sum(costly), len(costly))}"
        )
    print(f"the coach's own moves blamed: {sum(each.others_blamed for each in found)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", type=Rules.parse, default=list(GAMES.values()))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--games", type=int, default=0)
    parser.add_argument("--players", nargs=2, choices=PLAYERS, default=["coach", "beginner"])
    parser.add_argument("--hands", type=int, default=150)
    parser.add_argument("--each", type=int, default=10)
    args = parser.parse_args()
    if "strength" in args.parts:
        ours, theirs = (PLAYERS[name] for name in args.players)
        for rules in args.rules:
            report_strength(Match(rules, ours, theirs, args.seed), args.deals, args.games)
    if "honesty" in args.parts:
        report_honesty(args.rules, args.seed, args.hands)
    if "blunders" in args.parts:
        report_blunders(args.rules, args.seed, args.each)


if __name__ == "__main__":
    main()
