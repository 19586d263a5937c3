"""A summary as it is stored: compact, because it is read and written with every answer."""

from datetime import datetime
from typing import Any

from .memory import Memory, Trace
from .summary import DrillAnswer, Evidence, SkillHistory, Summary, fold

# Raise this when the layout or the fold changes: older rows are then rebuilt from the log.
FORMAT = 1

_OUTCOMES = {outcome.value: outcome for outcome in Evidence}


def to_json(summary: Summary) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "answered": summary.answered,
        "last_answered_at": summary.last_answered_at and summary.last_answered_at.isoformat(),
        "recent": _write_results(summary.recent),
        "skills": {key: _write_skill(skill) for key, skill in summary.skills.items()},
        "beliefs": {key: "".join(outcomes) for key, outcomes in summary.beliefs.items()},
    }


def from_json(data: dict[str, Any]) -> Summary | None:
    """The stored summary, or None if it was not written in today's format."""
    return _read_summary(data) if data.get("format") == FORMAT else None


def fold_json(data: dict[str, Any], answer: DrillAnswer) -> dict[str, Any] | None:
    """`fold` on a stored summary, reading only the skill and the beliefs that the answer touches.

    None if it must be rebuilt from the log: its format is old, or two racing answers have crossed.
    """
    if data.get("format") != FORMAT:
        return None
    skills, beliefs = data["skills"], data["beliefs"]
    touched = {
        "skills": {key: skills[key] for key in [answer.skill] if key in skills},
        "beliefs": {key: beliefs[key] for key in answer.tested if key in beliefs},
    }
    before = _read_summary(data | touched)
    if answer.at < (before.last_answered_at or answer.at):
        return None
    after = to_json(fold(before, answer))
    return after | {"skills": skills | after["skills"], "beliefs": beliefs | after["beliefs"]}


def _read_summary(data: dict[str, Any]) -> Summary:
    last = data["last_answered_at"]
    # Sorted, since PostgreSQL and SQLite hand back an object's keys in different orders.
    return Summary(
        answered=data["answered"],
        last_answered_at=last and datetime.fromisoformat(last),
        recent=_read_results(data["recent"]),
        skills={key: _read_skill(row) for key, row in sorted(data["skills"].items())},
        beliefs={
            key: tuple(map(_OUTCOMES.__getitem__, letters))
            for key, letters in sorted(data["beliefs"].items())
        },
    )


def _write_results(results: tuple[bool, ...]) -> str:
    return "".join(["1" if right else "0" for right in results])


def _read_results(digits: str) -> tuple[bool, ...]:
    return tuple([digit == "1" for digit in digits])


def _write_skill(skill: SkillHistory) -> list[Any]:
    memory = skill.memory
    return [
        skill.answered,
        _write_results(skill.recent),
        skill.level,
        skill.run,
        skill.last_asked,
        skill.last_missed,
        _write_trace(memory.trace),
        memory.due.isoformat(),
        memory.before_sitting and _write_trace(memory.before_sitting),
        memory.asked,
        memory.right,
    ]


def _read_skill(row: list[Any]) -> SkillHistory:
    answered, recent, level, run, last_asked, last_missed, trace, due, before, asked, right = row
    before_sitting = _read_trace(before) if before else None
    memory = Memory(_read_trace(trace), datetime.fromisoformat(due), before_sitting, asked, right)
    return SkillHistory(
        answered, _read_results(recent), level, run, last_asked, last_missed, memory
    )


def _write_trace(trace: Trace) -> list[Any]:
    return [trace.stability, trace.difficulty, trace.reviewed_at.isoformat()]


def _read_trace(row: list[Any]) -> Trace:
    stability, difficulty, reviewed_at = row
    return Trace(stability, difficulty, datetime.fromisoformat(reviewed_at))
