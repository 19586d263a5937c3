"""What a learner's first try at each puzzle came to, and the level that follows from it."""

from typing import NamedTuple

from django.utils import timezone

from pedro_site.progress.attempts import record_attempt
from pedro_site.progress.models import Learner, Source

from .finding import LEVELS, PuzzleAddress
from .ideas import Idea
from .puzzle import Try

_ROUND_KEY = "puzzles"  # Its index finds them without reading the learner's drill answers.
RECALLED = 50
SOLVED_TO_RISE, MISSED_TO_FALL = 3, 2


class FirstTry(NamedTuple):
    question: str
    level: int
    idea: Idea
    solved: bool


def record_result(learner: Learner, address: PuzzleAddress, attempt: Try) -> None:
    """Only the first counts, so a puzzle solved after a slip stays a miss."""
    puzzle = attempt.puzzle
    assert puzzle.level
    record_attempt(
        learner,
        question=address.key,
        source=Source.PUZZLE,
        rules=address.rules.code,
        answer=[card.code for card in attempt.played],
        right=attempt.slip is None,
        at=timezone.now(),
        kind=str(puzzle.idea),
        level=puzzle.level,
        round_key=_ROUND_KEY,
    )


def recent_results(learner: Learner | None) -> list[FirstTry]:
    """The oldest first."""
    if learner is None:
        return []
    rows = learner.attempts.filter(round_key=_ROUND_KEY).order_by("-answered_at", "-pk")
    latest = rows.values_list("question", "level", "kind", "right")[:RECALLED]
    return [FirstTry(key, level, Idea(idea), right) for key, level, idea, right in latest][::-1]


def level_after(results: list[FirstTry]) -> int:
    """An easier puzzle solved, or a harder one missed, says nothing about the level."""
    level, streak = LEVELS[0], 0
    for result in results:
        if result.solved and result.level >= level:
            streak = max(streak, 0) + 1
        elif not result.solved and result.level <= level:
            streak = min(streak, 0) - 1
        if streak in (SOLVED_TO_RISE, -MISSED_TO_FALL):
            level, streak = min(max(level + (1 if streak > 0 else -1), LEVELS[0]), LEVELS[-1]), 0
    return level
