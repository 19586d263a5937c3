"""What pages cost beside the floor, and whether a long history slows them.

python -m benchmarks.speed [--database postgresql] [--rules pedro-62] [--rounds 10]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean, median

from drills.questions.catalog import kinds_under
from pedro_site.engine import Rules

from .harness.browser import QUESTION, Browser, Fields, Page
from .harness.servers import DATABASES, Server, scratch_site

FEW, MANY = 1_000, 10_000
FLOOR = "benchmarks.harness.floor"


class Stopwatch:
    """Times requests by name, and the floor after each, so that the two share any noise."""

    def __init__(self, port: int, rules: Rules) -> None:
        self.pages: dict[str, list[float]] = defaultdict(list)
        self.floors: dict[str, list[float]] = defaultdict(list)
        self._floor = Browser(port)
        self._floor.open(*self._floor.open(f"/{rules}/pad/").form("[data-new-pad]"))
        self._token = {"csrfmiddlewaretoken": self._floor.cookies["csrftoken"].value}

    def time(self, name: str, browser: Browser, path: str, fields: Fields | None = None) -> Page:
        self._floor.request("/floor/")  # Or the page alone would pay for waking the server.
        page = browser.request(path, fields)
        floor = self._floor.request("/floor/", None if fields is None else self._token)
        self.pages[name].append(page.seconds * 1000)
        self.floors[name].append(floor.seconds * 1000)
        return page

    def clear(self) -> None:
        self.pages.clear()
        self.floors.clear()

    def ratio(self, name: str) -> float:
        return median(self.pages[name]) / median(self.floors[name])

    def print_row(self, title: str, ending: str) -> None:
        names = [name for name in self.pages if name.endswith(ending)]
        pages = [time for name in names for time in self.pages[name]]
        floors = [time for name in names for time in self.floors[name]]
        slowest = max(names, key=self.ratio)
        print(
            f"{title:20} {median(pages):5.2f} ms, floor {median(floors):.2f} ms:"
            f" {median(pages) / median(floors):.1f} times; by means"
            f" {fmean(pages) / fmean(floors):.1f}; at worst {self.ratio(slowest):.1f},"
            f" {slowest.partition(':')[0]}"
        )


def take_the_course(watch: Stopwatch, browser: Browser, rules: Rules, rng: Random) -> None:
    from tutorials.courses import BASICS
    from tutorials.routes import whole_route

    for stop in whole_route(BASICS, rules).stops:
        page = watch.time(f"{stop.lesson.slug}: step", browser, stop.url)
        if page.find(QUESTION):
            form = page.form(QUESTION, answer=page.any_answer(rng))
            watch.time(f"{stop.lesson.slug}: step's answer", browser, *form)
        else:
            browser.request(*page.form("form:has([data-next])"))


def drill(watch: Stopwatch, name: str, browser: Browser, path: str, rng: Random) -> Iterator[None]:
    """One round, pausing after each answer. Every question is new to the server."""
    from drills.rounds import ROUND_LENGTH

    for _ in range(ROUND_LENGTH):
        question = watch.time(f"{name}: choosing", browser, path).location
        page = watch.time(f"{name}: question", browser, question)
        form = page.form(QUESTION, answer=page.any_answer(rng))
        path = watch.time(f"{name}: question's answer", browser, *form).link("a[data-next]")
        yield


def beside_the_floor(port: int, rules: Rules, rounds: int) -> None:
    from .harness.veterans import veteran

    watch, rng, regular = Stopwatch(port, rules), Random(0), veteran(port, rules, FEW)
    kinds = [kind.slug for kind in kinds_under(rules) if not kind.is_slow]
    take_the_course(watch, Browser(port), rules, rng)
    watch.clear()
    for _ in range(rounds):
        take_the_course(watch, Browser(port), rules, rng)  # Another guest: all answers are first.
        for kind in kinds:
            list(drill(watch, kind, regular, f"/{rules}/drills/{kind}/", rng))
    watch.print_row("A lesson step", ": step")
    watch.print_row("Its answer", ": step's answer")
    watch.print_row("A rules question", ": question")
    watch.print_row("Its answer", ": question's answer")
    watch.print_row("Choosing the next", ": choosing")


def with_a_long_history(port: int, rules: Rules, rounds: int) -> None:
    from .harness.veterans import veteran

    watch, rng = Stopwatch(port, rules), Random(0)
    learners = {str(answers): veteran(port, rules, answers) for answers in (FEW, MANY)}
    practice = f"/{rules}/drills/practise/"
    for _ in range(rounds):
        turns = [drill(watch, name, browser, practice, rng) for name, browser in learners.items()]
        for _ in zip(*turns, strict=True):
            for name, browser in learners.items():
                watch.time(f"{name}: progress", browser, f"/{rules}/progress/")
                watch.time(f"{name}: home", browser, f"/{rules}/")
    print(f"With {FEW:,} answers and with {MANY:,}:")
    for page in ("home", "progress", "choosing", "question", "question's answer"):
        few, many = (median(watch.pages[f"{name}: {page}"]) for name in learners)
        print(f"{page:20} {few:5.2f} ms and {many:5.2f} ms: {many / few:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES, default="sqlite")
    parser.add_argument("--rules", type=Rules.parse, default="kitchen-table")
    parser.add_argument("--rounds", type=int, default=10, help="of the course, and of each drill")
    args = parser.parse_args()
    with scratch_site(args.database), Server("--workers=1", module=FLOOR) as server:
        beside_the_floor(server.port, args.rules, args.rounds)
        with_a_long_history(server.port, args.rules, 2 * args.rounds)


if __name__ == "__main__":
    main()
