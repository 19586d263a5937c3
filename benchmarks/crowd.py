"""How long a crowd waits on a default `pedro serve`, and the largest crowd that waits little.

python -m benchmarks.crowd [--learners 200] [--busy-tables 10] [--find-most]
"""

import argparse
import time
from itertools import count
from statistics import median, quantiles

from .harness.learners import LEARNERS_AT_AN_ADDRESS, PASTIMES, SimulatedLearner
from .harness.servers import DATABASES, Server, scratch_site

# For everything but the practice table.
MEDIAN_GOAL, P99_GOAL = 0.2, 2
PAUSE, BUSY_PAUSE = 3, 0.25
SETTLING_SECONDS = 2 * PAUSE
SEARCH_STEPS = 5


class Crowd:
    def __init__(self, server: Server, busy_tables: int) -> None:
        self.server = server
        self.everyone: list[SimulatedLearner] = []
        self._present: list[SimulatedLearner] = []
        self._seeds = count()
        for table in range(busy_tables):
            at_own_address = (100 + table) * LEARNERS_AT_AN_ADDRESS + table
            self._admit(SimulatedLearner(at_own_address, [server.port], BUSY_PAUSE, ["practice"]))

    def _admit(self, learner: SimulatedLearner) -> SimulatedLearner:
        self.everyone.append(learner)
        learner.start()
        return learner

    def resize(self, size: int) -> None:
        self._present = [each for each in self._present if each.is_alive()]
        while len(self._present) > size:
            self._present.pop().must_leave.set()
        while len(self._present) < size:
            learner = SimulatedLearner(next(self._seeds), [self.server.port], PAUSE)
            self._present.append(self._admit(learner))

    def waits_little(self, size: int, seconds: float) -> bool:
        """Watches a crowd of that size, and prints what it sees."""
        self.resize(size)
        time.sleep(SETTLING_SECONDS)
        began, server, client = time.monotonic(), self.server.cpu_seconds(), time.process_time()
        time.sleep(seconds)
        server, client = self.server.cpu_seconds() - server, time.process_time() - client
        waits = [wait for each in self.everyone for wait in each.waits if wait.ended_at > began]
        print(
            f"{size} learners: {len(waits) / seconds:.0f} taps a second;"
            f" cores in use: workers {server / seconds:.2f}, this client {client / seconds:.2f}"
        )
        is_quick = all(each.is_alive() for each in self._present)  # Nobody gave up waiting.
        for pastime in PASTIMES:
            taken = [wait.seconds for wait in waits if wait.pastime == pastime]
            middle, slow = median(taken), quantiles(taken, n=100, method="inclusive")[-1]
            print(
                f"  {pastime:9} median {1000 * middle:5.0f} ms,"
                f" 99th percentile {1000 * slow:5.0f} ms, of {len(taken)}",
                flush=True,
            )
            is_quick &= pastime == "practice" or (middle <= MEDIAN_GOAL and slow <= P99_GOAL)
        return is_quick


def find_most(crowd: Crowd, size: int, is_quick: bool, seconds: float) -> None:
    """Grows the crowd by half until it waits too long, and then halves the gap."""
    held, too_many = (size, 0) if is_quick else (0, size)
    for _ in range(SEARCH_STEPS):
        size = (held + too_many) // 2 if too_many else held * 3 // 2
        if crowd.waits_little(size, seconds):
            held = size
        else:
            too_many = size
    print(f"The most that met the goals: {held}. The fewest that did not: {too_many or 'none'}.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES, default="sqlite")
    parser.add_argument("--learners", type=int, default=200)
    parser.add_argument("--busy-tables", type=int, default=0, help="players who hardly pause")
    parser.add_argument("--seconds", type=float, default=70, help="half as long in a search")
    parser.add_argument("--find-most", action="store_true")
    args = parser.parse_args()
    with scratch_site(args.database), Server() as server:
        crowd = Crowd(server, args.busy_tables)
        is_quick = crowd.waits_little(args.learners, args.seconds)
        if args.find_most:
            find_most(crowd, args.learners, is_quick, args.seconds / 2)
        refused = sum(learner.counts["told to try again"] for learner in crowd.everyone)
        print(f"Told to try again: {refused}. Largest worker: {server.peak_megabytes():.0f} MB.")
        errors = [*(learner.error for learner in crowd.everyone), server.complaints()]
    print("\n".join(filter(None, errors)) or "No errors.")
    return any(errors) or not is_quick


if __name__ == "__main__":
    raise SystemExit(main())
