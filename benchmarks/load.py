"""Many learners at once, on servers that get killed. Fails on any error, loss or double.

python -m benchmarks.load [--database postgresql] [--learners 200] [--seconds 180] [--pause 3]
"""

import argparse
import time
from collections import Counter
from contextlib import ExitStack

from .harness.learners import SimulatedLearner
from .harness.servers import DATABASES, Server, scratch_site


def crowd_in(
    servers: list[Server], count: int, seconds: float, pause: float
) -> list[SimulatedLearner]:
    """A third of the way through one server is killed, and after two thirds all of them."""
    ports = [server.port for server in servers]
    learners = [SimulatedLearner(seed, ports, pause) for seed in range(count)]
    for learner in learners:
        learner.start()
    for victims in (servers[:1], servers):
        time.sleep(seconds / 3)
        for server in victims:
            server.kill()
        for server in victims:
            server.start()
    time.sleep(seconds / 3)
    for learner in learners:
        learner.must_leave.set()
    for learner in learners:
        learner.join()
    return learners


def report(learners: list[SimulatedLearner]) -> None:
    counts = sum((learner.counts for learner in learners), Counter[str]())
    for ledger in (learner.ledger for learner in learners):
        counts["steps"] += len(ledger.steps)
        counts["answers"] += len(ledger.answers)
        counts["pad lines"] += sum(map(len, ledger.pads.values()))
        counts["moves"] += sum(map(len, ledger.hands.values()))
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES, default="sqlite")
    parser.add_argument("--learners", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=180, help="not counting restarts")
    parser.add_argument("--pause", type=float, default=3, help="mean seconds between two taps")
    args = parser.parse_args()
    with scratch_site(args.database), ExitStack() as stack:
        from .harness.audit import audit

        count = 1 if args.database == "sqlite" else 2
        servers = [stack.enter_context(Server()) for _ in range(count)]
        learners = crowd_in(servers, args.learners, args.seconds, args.pause)
        report(learners)
        print(f"The largest worker took {max(each.peak_megabytes() for each in servers):.0f} MB.")
        errors = [each.error for each in learners] + [each.complaints() for each in servers]
        faults = [*filter(None, errors), *audit(learners)]
    print("\n".join(faults) or "No error, and nothing lost or doubled.")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
