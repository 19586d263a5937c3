"""A learner's recent drill answers: how many were right, and which to look at again."""

from collections.abc import Iterable
from typing import NamedTuple

from drills.questions.catalog import KINDS
from drills.titles import kind_title
from pedro_site.engine.cards import PACK
from pedro_site.progress.models import Attempt
from pedro_site.progress.summary import RESULTS_KEPT, HitRate, Summary
from pedro_site.wording.names import all_cards

from .skills import SkillCards

BAR_SIZE = 10
BARS = RESULTS_KEPT // BAR_SIZE
# "Lately" is long enough to steady the figure, and short enough for two rounds to renew it.
LATELY = 20

_CARDS = {card.code: card for card in PACK}


class Accuracy(NamedTuple):
    lately: HitRate
    bars: tuple[HitRate, ...]
    empty_bars: range
    bar_size: int = BAR_SIZE


class Mistake(NamedTuple):
    title: str
    skill: str
    chosen: str
    """The cards that were tapped, if it was cards."""
    url: str


def accuracy_of(summary: Summary) -> Accuracy:
    lately, bars = summary.recent[-LATELY:], summary.accuracy(BAR_SIZE)
    return Accuracy(HitRate(sum(lately), len(lately)), bars, range(BARS - len(bars)))


def mistakes_to_revisit(attempts: Iterable[Attempt], skills: SkillCards) -> list[Mistake]:
    """Without those from an older version of a drill, whose question cannot be shown again."""
    names = {card.note.key: card.note.name for card in skills.cards}
    return [
        Mistake(kind_title(each.kind), names.get(each.skill, ""), _chosen(each), each.path)
        for each in attempts
        if each.kind in KINDS and KINDS[each.kind].version == each.version
    ]


def _chosen(attempt: Attempt) -> str:
    cards = [_CARDS[value] for value in attempt.answer if value in _CARDS]
    return all_cards(cards) if cards else ""
