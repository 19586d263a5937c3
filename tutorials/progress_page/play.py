"""How well a learner plays: puzzles, counting, and the hands that they played unaided."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean
from typing import NamedTuple

from drills.puzzles.results import FirstTry, level_after
from drills.questions.skills import COUNTING_CARDS
from drills.study import SkillNote, skill_note
from pedro_site.engine import Rules
from pedro_site.practice.listing import PlayedHand
from pedro_site.progress.summary import HitRate, Summary

from .answers import LATELY

MOST_BARS = 6
FEWEST_HANDS_IN_A_BAR = 5


class Counting(NamedTuple):
    note: SkillNote
    lately: HitRate | None


class Stretch(NamedTuple):
    """Some hands in a row."""

    hands: int
    bids: HitRate
    given_away: float | None  # A hand, on average. None if no review of theirs has the figure.

    @classmethod
    def of(cls, hands: Sequence[PlayedHand]) -> "Stretch":
        costs = [hand.given_away for hand in hands if hand.given_away is not None]
        bids = HitRate.of([hand.made for hand in hands if hand.made is not None])
        return cls(len(hands), bids, fmean(costs) if costs else None)


class PlayReport:
    def __init__(
        self, rules: Rules, summary: Summary, puzzles: list[FirstTry], hands: list[PlayedHand]
    ) -> None:
        self.puzzle_level = level_after(puzzles)
        self.puzzles = HitRate.of([each.solved for each in puzzles[-LATELY:]])
        self.counting = [
            Counting(note, summary.skills[note.key].lately if note.key in summary.skills else None)
            for note in (skill_note(skill, rules) for skill in COUNTING_CARDS)
        ]
        self.lately = Stretch.of(hands[-LATELY:])
        self.bar_size = size = max(FEWEST_HANDS_IN_A_BAR, ceil(len(hands) / MOST_BARS))
        # Counted back from the newest hand, so that only the oldest bar can be short.
        ends = reversed(range(len(hands), 0, -size))
        self.bars = [Stretch.of(hands[max(0, end - size) : end]) for end in ends]
        self.most_given_away = max([1, *(bar.given_away or 0 for bar in self.bars)])
