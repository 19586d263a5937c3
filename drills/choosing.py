"""What to ask a learner next. Needs no database, and the time is passed in."""

from collections.abc import Sequence
from datetime import datetime

from pedro_site.engine import Rules
from pedro_site.progress.summary import LOWEST_LEVEL, Summary

from .questions.beliefs import beliefs_under
from .questions.catalog import Subject, rule_subjects
from .questions.dice import Dice
from .questions.model import LEVELS, Aim
from .study import diagnose

# A missed skill waits for this many other questions, so that it is recalled and not just repeated.
QUESTIONS_BETWEEN = 2
RUN_THAT_LIFTS_THE_LEVEL = 4

# What draws Practice to a subject. Chance is added too, so that no two rounds are alike.
DUE, NEW, WEAK, UNTESTED, JUST_ASKED = 3.0, 3.0, 3.0, 3.0, -6.0


def level_for(rules: Rules, subject: Subject, summary: Summary, number: int) -> int:
    """The skill's own level, and one more during a run of right answers in this round."""
    skill = summary.skills.get(subject.aim.skill.key(rules))
    level = skill.level if skill else LOWEST_LEVEL
    run = summary.recent[-RUN_THAT_LIFTS_THE_LEVEL:]
    is_on_a_run = number > len(run) == RUN_THAT_LIFTS_THE_LEVEL and all(run)
    return min(level + is_on_a_run, LEVELS[-1])


def second_look(
    rules: Rules, subjects: Sequence[Subject], summary: Summary, dice: Dice
) -> Subject | None:
    """Something lately missed: a belief that is not yet confirmed, or else a skill."""
    rested = [subject for subject in subjects if not _was_just_asked(rules, subject, summary)]
    held = diagnose(rules, summary)
    for belief, is_confirmed in held.items():
        aimed = [subject for subject in rested if subject.aim.key == belief]
        if aimed and not is_confirmed:
            return dice.pick(aimed)
    missed: dict[int, list[Subject]] = {}
    for subject in rested:
        skill = summary.skills.get(subject.aim.skill.key(rules))
        if skill and skill.last_missed == skill.last_asked:
            missed.setdefault(skill.last_asked, []).append(subject)
    if not missed:
        return None
    longest_waiting = missed[min(missed)]
    return dice.pick([each for each in longest_waiting if each.aim.key in held] or longest_waiting)


def most_needed(rules: Rules, summary: Summary, now: datetime, dice: Dice) -> Subject:
    """The subject whose skill is most due, weak or new, or whose belief is least tested."""
    subjects = rule_subjects(rules)
    skills = dict.fromkeys(subject.aim.skill for subject in subjects)
    needs = {skill: _need(skill.key(rules), summary, now) for skill in skills}

    def pull(subject: Subject) -> float:
        return (
            needs[subject.aim.skill]
            + UNTESTED * _doubt(rules, subject.aim, summary)
            + JUST_ASKED * _was_just_asked(rules, subject, summary)
            + dice.roll()
        )

    return max(subjects, key=pull)


def _need(skill_key: str, summary: Summary, now: datetime) -> float:
    skill = summary.skills.get(skill_key)
    if skill is None:
        return NEW
    share_missed = skill.recent.count(False) / (len(skill.recent) + 2)
    return DUE * (skill.due <= now) + WEAK * share_missed


def _doubt(rules: Rules, aim: Aim, summary: Summary) -> float:
    """From 1 for a belief that no right answer has ruled out, or half that for a plain case."""
    if aim.key in beliefs_under(rules):
        history = summary.beliefs.get(aim.key)
        return 1 / (1 + (history.right if history else 0))
    skill = summary.skills.get(aim.skill.key(rules))
    return 1 / (2 + (len(skill.recent) if skill else 0))


def _was_just_asked(rules: Rules, subject: Subject, summary: Summary) -> bool:
    skill = summary.skills.get(subject.aim.skill.key(rules))
    return skill is not None and summary.answered - skill.last_asked < QUESTIONS_BETWEEN
