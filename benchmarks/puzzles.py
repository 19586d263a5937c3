"""How long a new puzzle and a move take: `python -m benchmarks.puzzles`."""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles
from time import process_time

from drills.puzzles.finding import LEVELS, PuzzleAddress, find, puzzle_at
from drills.puzzles.puzzle import Try
from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES


@contextmanager
def timed(times: list[float]) -> Iterator[None]:
    start = process_time()
    yield
    times.append(1000 * (process_time() - start))


def time_moves(address: PuzzleAddress, times: list[float]) -> None:
    """Every legal card at each turn of the solution, with the defense's reply."""
    puzzle = puzzle_at(address)
    assert puzzle
    attempt = Try(puzzle)
    while attempt.asks and (choice := attempt.hand.play_choice):
        for card in choice.cards:
            with timed(times):
                attempt.add(card).to_the_end_of_the_trick().onward()
        attempt = attempt.add(puzzle.best_card(attempt.hand)).to_the_next_choice()


def summary(times: list[float]) -> str:
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    return f"median {median(times):.0f} ms, p99 {p99:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=50, help="of each level, for each table")
    parser.add_argument("rules", nargs="*", type=Rules.parse, default=list(GAMES.values()))
    args = parser.parse_args()
    new: dict[int, list[float]] = {level: [] for level in LEVELS}
    moves: list[float] = []
    ideas: Counter[str] = Counter()
    for rules in args.rules:
        for level in LEVELS:
            for start in range(args.puzzles):
                with timed(new[level]):
                    address = find(rules, start, level)
                    puzzle = puzzle_at(address)
                ideas[str(puzzle and puzzle.idea)] += 1
                time_moves(address, moves)
            print(f"{rules}, level {level}: {summary(new[level][-args.puzzles :])}")
    for level in LEVELS:
        print(f"A new puzzle of level {level}: {summary(new[level])}")
    print(f"A move: {summary(moves)}\nIdeas: {dict(ideas.most_common())}")


if __name__ == "__main__":
    main()
