"""How long lessons take while another learner waits for the coach, on one worker.

python -m benchmarks.speed_coach [--hands 12]
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import median, quantiles

from pedro_site.engine.rules import GAMES, KITCHEN_TABLE, Rules

from .harness.browser import QUESTION, Browser, Page
from .harness.servers import Server, scratch_site

Span = tuple[str, float, float]  # What was waited for, from when and until when.
BETWEEN_LESSONS = 0.01


def play_with_hints(browser: Browser, rules: Rules) -> Iterator[Span]:
    """One hand against strong opponents, asking for a hint at every turn and taking it."""
    start = browser.open(f"/{rules}/play/")
    page = browser.open(*start.form("[data-new-game]", kind="hand", opponents="strong"))
    while not page.find("[data-score-ns]"):
        if not page.find(QUESTION):
            page = browser.open(page.link("a[data-next]"))
            continue
        asked = time.perf_counter()
        page = browser.open(*page.form(QUESTION, hint="yes"))
        yield "a hint", asked, asked + page.seconds
        move = page.form(QUESTION, answer=_advised(page))
        asked = time.perf_counter()
        page = browser.open(*move)
        is_over = browser.open(f"{page.path}?show=count").find("[data-score-ns]")
        yield "the review" if is_over else "strong opponents", asked, asked + page.seconds


def _advised(page: Page) -> list[str]:
    return page.values(f"{QUESTION} [name=answer]:is([checked], .advised, button.is-good)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=12, help="shared among the three games")
    args = parser.parse_args()
    with scratch_site(), Server() as server, ThreadPoolExecutor() as pool:
        from tutorials.courses import BASICS
        from tutorials.routes import whole_route

        student, player = Browser(server.port), Browser(server.port)
        steps = [stop.url for stop in whole_route(BASICS, KITCHEN_TABLE).stops]

        def read(path: str) -> tuple[float, float]:
            time.sleep(BETWEEN_LESSONS)
            return time.perf_counter(), student.request(path).seconds

        alone = [read(path)[1] for path in 3 * steps][len(steps) :]
        games = zip(cycle(GAMES.values()), range(args.hands))
        playing = pool.submit(
            list, (span for rules, _ in games for span in play_with_hints(player, rules))
        )
        lessons, paths = [], cycle(steps)
        while not playing.done():
            lessons.append(read(next(paths)))

    print(f"{'A lesson step, alone':44} {_spread(alone)}")
    spans = defaultdict(list)
    for name, start, end in playing.result():
        spans[name].append((start, end))
    for name, waits in spans.items():
        meanwhile = [took for sent, took in lessons if any(a <= sent <= b for a, b in waits)]
        print(f"{f'A lesson step, during {name}':44} {_spread(meanwhile)}")
        print(f"{'  and the wait for that':44} {_spread([end - start for start, end in waits])}")


def _spread(seconds: list[float]) -> str:
    if len(seconds) < 2:
        return "too few"
    slow = quantiles(seconds, n=20, method="inclusive")[-1]
    return (
        f"median {1000 * median(seconds):5.1f} ms, 95th percentile {1000 * slow:5.1f} ms,"
        f" of {len(seconds)}"
    )


if __name__ == "__main__":
    main()
