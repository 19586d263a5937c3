"""Whether Practice and the readiness checks find a wrong belief, in simulation.

python -m benchmarks.teaching [RULES...] [--runs N] [--each-belief] [--checks]
See docs/drills.md for the method.
"""
# ruff: noqa: E402

import argparse
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from statistics import fmean, median, quantiles

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pedro_site.settings")
django.setup()

from drills.checks import ReadyCheck, ShortCheck
from drills.questions.beliefs import beliefs_under
from drills.questions.catalog import kinds_under, subjects_of
from drills.questions.dice import Dice
from drills.questions.generate import Address, Prompt, Solution, generate
from drills.questions.model import LEVELS
from drills.questions.reading import Area, Belief, OtherTable, Reading
from drills.rounds import ROUND_LENGTH, SEEDS, Practice
from drills.study import diagnose
from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES
from pedro_site.progress import summary as progress
from pedro_site.progress.models import Attempt
from pedro_site.ui.answers import Answer, Mode

QUESTIONS = 60
SLIP = 0.05
START = datetime(2025, 1, 1, tzinfo=UTC)
PACE = timedelta(seconds=15)

Chooser = Callable[[Rules, int, progress.Summary, datetime], Address]


def practice(rules: Rules, run: int, summary: progress.Summary, now: datetime) -> Address:
    rounds_done, answered = divmod(summary.answered, ROUND_LENGTH)
    return Practice(rules, run * QUESTIONS + rounds_done).question(answered + 1, summary, now)


def at_random(rules: Rules, run: int, summary: progress.Summary, now: datetime) -> Address:
    dice = Dice(run, summary.answered)
    kind = dice.pick([kind for kind in kinds_under(rules) if kind.is_scheduled])
    subject = dice.pick(list(subjects_of(kind, rules).values()))
    return Address(rules, kind, subject.aim, dice.pick(LEVELS), dice.pick(SEEDS))


def slipped(prompt: Prompt, meant: Answer, dice: Dice) -> Answer:
    """Always another answer than the one meant: another choice, a stray tap or a swap."""
    match prompt.position.mode:
        case Mode.ONE:
            return (dice.pick([choice for choice in prompt.choices if (choice,) != meant]),)
        case Mode.MANY:
            return tuple(sorted({*meant} ^ {dice.pick(prompt.choices)}))
    place = dice.between(1, len(meant) - 1)
    return (*meant[: place - 1], meant[place], meant[place - 1], *meant[place + 1 :])


def answer_of(reading: Reading, prompt: Prompt, solution: Solution, dice: Dice) -> Answer:
    key = reading.key if isinstance(reading, Belief) else ""
    answer = solution.mistakes.get(key, solution.answer)
    if dice.chance(SLIP) or not {*answer} <= {*prompt.choices}:
        return slipped(prompt, answer, dice)
    return answer


def passes(check: ReadyCheck, reading: Reading) -> bool:
    dice = Dice("guest", check.seed)
    while number := check.open_turn:
        address = check.question(number, progress.Summary(), START)
        prompt, solution = generate(address)
        answer = answer_of(reading, prompt, solution, dice)
        attempt = Attempt(
            question=address.key,
            kind=address.kind.slug,
            round_length=check.planned_length,
            right=solution.accepts(answer),
            tested=list(solution.mistakes),
            matched=solution.beliefs_behind(answer),
        )
        check = replace(check, answers={**check.answers, number: attempt})
    return bool(check.verdict and check.verdict.is_passed)


def disqualifying_beliefs(rules: Rules) -> list[Belief]:
    """Those about trumps, tricks or following, and those that are another table's rule."""
    areas = (Area.TRUMPS, Area.RANK, Area.TRICKS, Area.FOLLOWING)
    beliefs = beliefs_under(rules).values()
    return [each for each in beliefs if each.area in areas or isinstance(each, OtherTable)]


def report_readiness(sort: type[ReadyCheck], rules: Rules, runs: int) -> None:
    def share(reading: Reading, seeds: range) -> float:
        return fmean(passes(sort(rules, seed), reading) for seed in seeds)

    wrongly = {
        belief.key: share(belief, range(place * runs, (place + 1) * runs))
        for place, belief in enumerate(disqualifying_beliefs(rules))
    }
    worst = max(wrongly, key=wrongly.__getitem__)
    print(
        f"{rules} / {sort.plan}: {sort(rules, 0).length} questions;"
        f" passed with a wrong belief {fmean(wrongly.values()):.1%}"
        f" (worst {wrongly[worst]:.0%}, {worst});"
        f" passed with slips alone {share(Reading(rules), range(runs * 10)):.1%}",
        flush=True,
    )


def confirmed_beliefs(
    rules: Rules, reading: Reading, choose: Chooser, run: int
) -> Iterator[set[str]]:
    """What the progress page would show as confirmed, after each answer of one learner."""
    summary, dice = progress.Summary(), Dice("learner", run)
    for number in range(QUESTIONS):
        now = START + number * PACE
        address = choose(rules, run, summary, now)
        prompt, solution = generate(address)
        answer = answer_of(reading, prompt, solution, dice)
        tested, matched = list(solution.mistakes), solution.beliefs_behind(answer)
        result = progress.DrillAnswer(
            address.skill_charged(solution, answer), solution.accepts(answer), now, tested, matched
        )
        summary = progress.fold(summary, result)
        yield {key for key, is_confirmed in diagnose(rules, summary).items() if is_confirmed}


@dataclass
class Found:
    """The runs of one belief."""

    runs: int
    after: list[int]
    """The number of questions that it took, for each run that confirmed the belief."""
    with_another: int = 0

    @property
    def share(self) -> float:
        return len(self.after) / self.runs


def find(rules: Rules, key: str, choose: Chooser, runs: int) -> Found:
    found, beliefs = Found(runs, []), beliefs_under(rules)
    first_run = list(beliefs).index(key) * runs
    for run in range(first_run, first_run + runs):
        for number, confirmed in enumerate(confirmed_beliefs(rules, beliefs[key], choose, run), 1):
            if key in confirmed:
                found.after.append(number)
                found.with_another += len(confirmed) > 1
                break
    return found


def false_alarms(rules: Rules, choose: Chooser, runs: int) -> float:
    """The share of learners with no wrong belief who are at any time told that they have one."""
    told = (any(confirmed_beliefs(rules, Reading(rules), choose, run)) for run in range(runs))
    return sum(told) / runs


def generation_times(rules: Rules, count: int) -> list[float]:
    """Milliseconds of processor time to make a question and try it against every belief."""
    times = []
    for run in range(count):
        address = at_random(rules, run, progress.Summary(), START)
        began = time.process_time()
        generate(address)[1].beliefs_behind(())
        times.append((time.process_time() - began) * 1000)
    return times


def report(rules: Rules, choose: Chooser, runs: int, each_belief: bool) -> None:
    found = {key: find(rules, key, choose, runs) for key in beliefs_under(rules)}
    after = [number for each in found.values() for number in each.after]
    with_another = sum(each.with_another for each in found.values())
    worst = min(found, key=lambda key: found[key].share)
    print(
        f"{rules} / {choose.__name__}: {len(found)} beliefs,"
        f" confirmed in {len(after) / runs / len(found):.1%} of runs,"
        f" after a median of {median(after):.0f} questions;"
        f" worst {found[worst].share:.0%} ({worst});"
        f" with another belief {with_another / len(after):.1%};"
        f" false alarms {false_alarms(rules, choose, runs * 10):.1%}",
        flush=True,
    )
    for key, each in found.items() if each_belief else ():
        print(f"  {key}: {each.share:.0%}, median {median(each.after or [QUESTIONS]):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40, help="simulated learners for each belief")
    parser.add_argument("--each-belief", action="store_true", help="a line for every belief too")
    parser.add_argument("--checks", action="store_true", help="the checks in place of Practice")
    parser.add_argument("rules", nargs="*", type=Rules.parse)
    options = parser.parse_args()
    for rules in options.rules or GAMES.values():
        if options.checks:
            for sort in (ReadyCheck, ShortCheck):
                report_readiness(sort, rules, options.runs)
            continue
        times = generation_times(rules, 5000)
        p99 = quantiles(times, n=100)[-1]
        print(f"{rules}: a question takes {median(times):.2f} ms, {p99:.2f} ms at p99")
        for choose in (practice, at_random):
            report(rules, choose, options.runs, options.each_belief)


if __name__ == "__main__":
    main()
