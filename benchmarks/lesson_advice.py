"""Every piece of advice in the lessons, against simulation under many tables.

python -m benchmarks.lesson_advice [RULES...] [--deals N] [--step TEXT]
"""

import argparse
import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pedro_site.settings")
django.setup()

from pedro_site.coach import WeighedOption, choose  # noqa: E402
from pedro_site.coach.choosing import compare  # noqa: E402
from pedro_site.engine import Card, IllegalError, Play, Rules  # noqa: E402
from pedro_site.engine.rules import KITCHEN_TABLE, SWITCHES  # noqa: E402
from tutorials.advice_tasks import AdviceTask  # noqa: E402
from tutorials.courses import STEPS  # noqa: E402

# Every combination of these is tried.
PLAYING_SWITCHES = ("draw", "off-jack", "robs", "follow", "low", "set")
# The others bear mainly on the steps about bidding, and are drawn at random.
OTHER_SWITCHES = [each for each in SWITCHES if each not in (*PLAYING_SWITCHES, "target")]
# Giving up Low costs a point by the rules, but the 2 is so often lost anyway that it barely shows.
SMALL_SLIPS = (Play(Card.parse("2H")),)
SECOND_LOOK = 8  # Times as many deals, where the first look leaves a doubt.


@dataclass(frozen=True)
class Check:
    """Each option's `loss` is measured from the first answer that is taught."""

    taught: list[WeighedOption]
    warned_against: list[WeighedOption]
    coachs: WeighedOption

    @property
    def holds(self) -> bool:
        return (
            (self.coachs.loss >= 0 or self.coachs.is_near_equal)
            and not any(option.is_clearly_worse for option in self.taught)
            and all(option.loss > 0 or option.is_near_equal for option in self.warned_against)
            and all(option.loss > 2 * option.error for option in self._mistakes)
            and self.margin > 0
        )

    @property
    def margin(self) -> float:
        """How far the best of the mistakes is behind the worst answer that is marked right."""
        return min(each.loss for each in self._mistakes) - max(each.loss for each in self.taught)

    @property
    def _mistakes(self) -> list[WeighedOption]:
        return [option for option in self.warned_against if option.action not in SMALL_SLIPS]

    def __str__(self) -> str:
        groups = (self.taught, self.warned_against, [self.coachs])
        return " | ".join(" ".join(f"{o.action}:{o.loss:.1f}" for o in each) for each in groups)


def advice_under(rules: Rules) -> Iterator[tuple[str, AdviceTask]]:
    for name, (_lesson, step) in STEPS.items():
        if step.applies(rules) and isinstance(task := step.show(rules).shown, AdviceTask):
            yield name, task


def check(task: AdviceTask, deals: int) -> Check:
    found = _look(task, deals)
    return found if found.holds else _look(task, SECOND_LOOK * deals)


def _look(task: AdviceTask, deals: int) -> Check:
    view = task.view
    offered = [action for action in view.legal_actions() if str(action) in task.question.values]
    taught = [action for action in offered if task.mark((str(action),)).right]
    coachs = choose(view)
    options = {each.action: each for each in compare(view, taught[0], [*offered, coachs], deals)}
    warned_against = [options[action] for action in offered if action not in taught]
    return Check([options[action] for action in taught], warned_against, options[coachs])


def every_table() -> Iterator[Rules]:
    rng = Random(0)
    for values in product(*(SWITCHES[switch] for switch in PLAYING_SWITCHES)):
        switches = {switch: rng.choice(list(SWITCHES[switch])) for switch in OTHER_SWITCHES}
        switches |= zip(PLAYING_SWITCHES, values, strict=True)
        try:
            rules = KITCHEN_TABLE.changed(switches)
        except IllegalError:
            continue
        if rules.uses("robs") or rules.robs is KITCHEN_TABLE.robs:
            yield rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", type=Rules.parse)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--step", default="", help="only steps whose name has this in it")
    arguments = parser.parse_args()
    checks: dict[str, list[Check]] = {}
    for rules in arguments.rules or every_table():
        for name, task in advice_under(rules):
            if arguments.step in name:
                checks.setdefault(name, []).append(found := check(task, arguments.deals))
                if not found.holds:
                    print(f"{name} fails under {rules}: {found}", flush=True)
    for name, each in checks.items():
        margins = sorted(found.margin for found in each)
        print(
            f"{name}: holds at {sum(found.holds for found in each)} of {len(each)} tables, "
            f"by {margins[0]:.1f} to {margins[-1]:.1f} points"
        )


if __name__ == "__main__":
    main()
