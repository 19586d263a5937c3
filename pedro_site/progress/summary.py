"""What a learner's drill answers add up to. `fold` is pure: no Django, database or clock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from .memory import Memory, review

LOWEST_LEVEL, HIGHEST_LEVEL = 1, 3
RIGHT_IN_A_ROW_TO_RISE = 3
# A level falls at a second miss among this many answers, so one slip costs nothing.
MISS_WINDOW = 4
ENOUGH_TO_TELL = 3

# Anyone slips now and then, and with few choices a slip often looks like a belief.
EVIDENCE_TO_CONFIRM = 3
RIGHT_IN_A_ROW_TO_CLEAR = 2
SKILL_RESULTS_KEPT = 8
RESULTS_KEPT = 120


class DrillAnswer(NamedTuple):
    """All that the summary needs to know of one drill answer."""

    skill: str
    right: bool
    at: datetime
    tested: Sequence[str] = ()
    """The wrong beliefs that would have led to a wrong answer here."""
    matched: Sequence[str] = ()
    """The wrong beliefs that would have led to this very answer."""


@dataclass(frozen=True, slots=True)
class BeliefHistory:
    """What became of the questions that tested a wrong belief. Answers are known by number."""

    evidence: tuple[int, ...] = ()
    """The latest answers that it explains, and that no other answer has outweighed."""
    last_matched: int = 0
    right: int = 0
    run: int = 0
    """Right answers in a row."""
    cleared: int = 0
    """The answer that last put it right after it was confirmed."""

    @property
    def is_confirmed(self) -> bool:
        return len(self.evidence) >= EVIDENCE_TO_CONFIRM


class HitRate(NamedTuple):
    right: int
    asked: int

    @classmethod
    def of(cls, results: Sequence[bool]) -> "HitRate":
        return cls(sum(results), len(results))


@dataclass(frozen=True, slots=True)
class SkillHistory:
    answered: int
    recent: tuple[bool, ...]
    """The latest results, oldest first."""
    level: int
    run: int
    """Right answers in a row since the level last changed."""
    last_asked: int
    """`Summary.answered` just after this skill was last asked."""
    last_missed: int | None
    """`Summary.answered` just after this skill was last missed."""
    memory: Memory

    @property
    def due(self) -> datetime:
        return self.memory.due

    @property
    def lately(self) -> HitRate:
        return HitRate.of(self.recent)

    def needs_a_look(self, now: datetime) -> bool:
        """It is due, or its last answer was wrong."""
        return self.due <= now or not self.recent[-1]

    def strength(self, now: datetime) -> float | None:
        """Recent accuracy faded by time, from 0 to 1; None with too few answers to tell."""
        if self.answered < ENOUGH_TO_TELL:
            return None
        return sum(self.recent) / len(self.recent) * self.memory.recall(now)


@dataclass(frozen=True, slots=True)
class Summary:
    answered: int = 0
    last_answered_at: datetime | None = None
    recent: tuple[bool, ...] = ()
    """The latest results over all skills, oldest first."""
    skills: Mapping[str, SkillHistory] = field(default_factory=dict)
    beliefs: Mapping[str, BeliefHistory] = field(default_factory=dict)

    def accuracy(self, size: int = 10) -> tuple[HitRate, ...]:
        """Recent results in groups, oldest first. Only the newest group may be short."""
        # Groups are counted from the first answer ever, so a chart's old bars stay as they were.
        start = (len(self.recent) - self.answered) % size
        groups = (self.recent[i : i + size] for i in range(start, len(self.recent), size))
        return tuple(map(HitRate.of, groups))


def fold(summary: Summary, answer: DrillAnswer) -> Summary:
    """The summary after one more drill answer."""
    number = summary.answered + 1
    skills = dict(summary.skills)
    if answer.skill:
        skills[answer.skill] = _practice(skills.get(answer.skill), answer, number)
    beliefs = dict(summary.beliefs)
    for key in answer.tested:
        history = beliefs.get(key, BeliefHistory())
        beliefs[key] = _weigh(history, answer.right, key in answer.matched, number)
    recent = (*summary.recent, answer.right)[-RESULTS_KEPT:]
    return Summary(number, answer.at, recent, skills, beliefs)


def _weigh(belief: BeliefHistory, is_right: bool, is_match: bool, number: int) -> BeliefHistory:
    belief = replace(belief, right=belief.right + is_right, run=belief.run + 1 if is_right else 0)
    if is_match and not is_right:
        evidence = (*belief.evidence, number)[-EVIDENCE_TO_CONFIRM:]
        return replace(belief, evidence=evidence, last_matched=number)
    if not belief.is_confirmed:
        return replace(belief, evidence=belief.evidence[1:])
    if belief.run >= RIGHT_IN_A_ROW_TO_CLEAR:
        return replace(belief, evidence=(), cleared=number)
    return belief


def _practice(skill: SkillHistory | None, answer: DrillAnswer, number: int) -> SkillHistory:
    recent = (*(skill.recent if skill else ()), answer.right)[-SKILL_RESULTS_KEPT:]
    level, run = (skill.level, skill.run) if skill else (LOWEST_LEVEL, 0)
    run = run + 1 if answer.right else 0
    if run >= RIGHT_IN_A_ROW_TO_RISE and level < HIGHEST_LEVEL:
        level, run = level + 1, 0
    elif not answer.right and recent[-MISS_WINDOW:].count(False) > 1:
        level = max(level - 1, LOWEST_LEVEL)
    last_missed = skill.last_missed if skill else None
    return SkillHistory(
        answered=skill.answered + 1 if skill else 1,
        recent=recent,
        level=level,
        run=run,
        last_asked=number,
        last_missed=last_missed if answer.right else number,
        memory=review(skill.memory if skill else None, answer.right, answer.at),
    )
