"""A worker's memory when every page is asked for under ever new rules, which fills its caches.

python -m benchmarks.speed_memory [--tables 300]
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

from drills.questions.catalog import kinds_under
from pedro_site.engine import IllegalError, Rules, write_record
from pedro_site.engine.rules import KITCHEN_TABLE, SWITCHES

from .harness.browser import QUESTION, Browser
from .harness.servers import Server, scratch_site

STEPS_EACH, DRILLS_EACH = 6, 3
CLIENTS, REPORTS = 8, 6


def any_rules(rng: Random) -> Rules:
    while True:
        with suppress(IllegalError):
            switches = {switch: rng.choice(list(values)) for switch, values in SWITCHES.items()}
            return KITCHEN_TABLE.changed(switches)


def visit_a_table(port: int, seed: int) -> None:
    from tutorials.courses import COURSES
    from tutorials.replays.examples import example_hand
    from tutorials.routes import whole_route

    rng, browser = Random(seed), Browser(port, patience=120)
    rules = any_rules(rng)
    steps = [stop.url for course in COURSES.values() for stop in whole_route(course, rules).stops]
    pages = [f"/{rules}/{page}" for page in ("", "rules/", "progress/")]
    for path in [*pages, *rng.sample(steps, STEPS_EACH), f"/replay/example/{rules}/20/"]:
        browser.open(path)
    # The coach's questions are slow to make, so only every tenth table may get them.
    kinds = [kind for kind in kinds_under(rules) if seed % 10 == 0 or not kind.is_slow]
    for kind in rng.sample(kinds, DRILLS_EACH):
        page = browser.open(f"/{rules}/drills/{kind.slug}/")
        while not page.find(QUESTION):  # A counting drill shows its tricks first.
            page = browser.open(page.link("[data-next]"))
        browser.open(*page.form(QUESTION, answer=page.any_answer(rng)))
    record = write_record(example_hand(rules))
    browser.open(*browser.open("/replay/").form("form:has(textarea)", record=record))
    table = browser.open(*browser.open(f"/{rules}/play/").form("[data-new-game]", kind="hand"))
    if table.find(QUESTION):
        browser.open(*table.form(QUESTION, hint="yes"))
    browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300, help="each with rules of its own")
    args = parser.parse_args()
    with scratch_site(), Server("--workers=1") as server, ThreadPoolExecutor(CLIENTS) as pool:
        print(f"At the start: {server.peak_megabytes():.0f} MB")
        visits = pool.map(lambda seed: visit_a_table(server.port, seed), range(args.tables))
        for done, _ in enumerate(visits, 1):
            if done % max(1, args.tables // REPORTS) == 0:
                print(f"After {done} tables: {server.peak_megabytes():.0f} MB", flush=True)


if __name__ == "__main__":
    main()
