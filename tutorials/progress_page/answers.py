"""A learner's recent drill answers: how many were right, and which to look at again."""

from collections.abc import Iterable
from typing import NamedTuple

from drills.past_answers import answers_in_brief
from drills.questions.catalog import KINDS
from drills.study import skill_notes
from pedro_site.engine import Rules
from pedro_site.progress.models import Attempt
from pedro_site.progress.summary import RESULTS_KEPT, HitRate, Summary

BAR_SIZE = 10
BARS = RESULTS_KEPT // BAR_SIZE
# "Lately" is long enough to steady the figure, and short enough for two rounds to renew it.
LATELY = 20


class Accuracy(NamedTuple):
    lately: HitRate
    bars: tuple[HitRate, ...]
    empty_bars: range
    bar_size: int = BAR_SIZE


class Mistake(NamedTuple):
    title: str
    skill: str
    answers: str
    url: str


def accuracy_of(summary: Summary) -> Accuracy:
    lately, bars = summary.recent[-LATELY:], summary.accuracy(BAR_SIZE)
    return Accuracy(HitRate.of(lately), bars, range(BARS - len(bars)))


def mistakes_to_revisit(rules: Rules, attempts: Iterable[Attempt]) -> list[Mistake]:
    return [
        Mistake(
            str(KINDS[each.kind].title),
            "".join(note.name for note in skill_notes(rules, [each.skill])),
            answers_in_brief(each),
            each.path,
        )
        for each in attempts
        if each.kind in KINDS
    ]
