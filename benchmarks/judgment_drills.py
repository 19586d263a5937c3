"""The judgment drills: how long a question takes to make, and what a shortcut would score.

python -m benchmarks.judgment_drills [RULES...] [--questions N]
"""
# ruff: noqa: E402

import argparse
import os
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean, median
from time import process_time

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pedro_site.settings")
django.setup()

from drills.questions.generate import Address, generate
from drills.questions.judged import Judged
from drills.questions.kinds import what_would_you_bid, what_would_you_play
from drills.questions.kinds.what_would_you_play import Shortcut, highest, lowest, richest
from drills.questions.model import DrillKind
from pedro_site.coach import beginner
from pedro_site.engine import PASS, Action, Bid, Play, Rules, Tally, View
from pedro_site.engine.rules import GAMES

Player = Callable[[View], Action]


def _always(shortcut: Shortcut) -> Player:
    def play(view: View) -> Action:
        assert view.play_choice
        return Play(shortcut(view.play_choice))

    return play


def _lowest_bid(view: View) -> Action:
    return Bid(view.auction.legal_points[0])


SHORTCUTS: Mapping[DrillKind, Mapping[str, Player]] = {
    what_would_you_bid.KIND: {
        "pass": lambda view: PASS,
        "lowest bid": _lowest_bid,
        "bid only if nobody has": lambda view: PASS if view.auction.highest else _lowest_bid(view),
    },
    what_would_you_play.KIND: {
        "lowest card": _always(lowest),
        "highest card": _always(highest),
        "richest card": _always(richest),
    },
}


def question(rules: Rules, kind: DrillKind, seed: int) -> Judged:
    """At levels 1 and 2 in turn, as in a round."""
    position = generate(Address(rules, kind, kind.aims[0], 1 + seed % 2, seed))[0].position
    assert isinstance(position, Judged)
    return position


def score(player: Player, questions: Sequence[Judged]) -> float:
    return fmean(player(each.view) in each.judgment.accepted for each in questions)


def report(rules: Rules, kind: DrillKind, count: int) -> str:
    questions, seconds = [], []
    for seed in range(count):
        start = process_time()
        questions.append(question(rules, kind, seed))
        seconds.append(process_time() - start)
    players = {**SHORTCUTS[kind], "the beginner": beginner}
    scores = ", ".join(f"{name} {score(each, questions):.0%}" for name, each in players.items())
    late = sum(each.view.totals != Tally() for each in questions)
    clear = sum(each.judgment.is_clear for each in questions)
    return (
        f"{rules} {kind.slug}: median {median(seconds):.2f} s, longest {max(seconds):.2f} s, "
        f"{clear} of {count} clear, {late} late in a game. {scores}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", type=Rules.parse)
    parser.add_argument("--questions", type=int, default=50)
    arguments = parser.parse_args()
    for rules in arguments.rules or GAMES.values():
        for kind in SHORTCUTS:
            print(report(rules, kind, arguments.questions), flush=True)


if __name__ == "__main__":
    main()
