"""A learner's skills, in a few groups."""

from collections.abc import Collection
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from django.utils.translation import gettext as _

from drills.questions.catalog import skills_under
from drills.questions.skills import GROUPS
from drills.study import SkillNote, practice_url, skill_note
from pedro_site.engine import Rules
from pedro_site.progress.summary import SkillHistory, Summary

LEAST_STRONG = 0.85


class Grade(StrEnum):
    UNTRIED = auto()
    SHAKY = auto()
    BEGUN = auto()
    STRONG = auto()


class GradedSkill(NamedTuple):
    note: SkillNote
    grade: Grade


class GradedGroup(NamedTuple):
    slug: str
    name: str
    practice_url: str
    skills: list[GradedSkill]

    @property
    def status(self) -> str:
        grades = {each.grade for each in self.skills}
        for note, grade in self.skills:
            if grade is Grade.SHAKY:
                return _("Look again: %(skill)s") % {"skill": note.name}
        if grades == {Grade.UNTRIED}:
            return _("Not tried yet")
        return _("Strong") if grades == {Grade.STRONG} else _("On your way")


class SkillReport:
    """Only the skills that these rules call for, whichever rules they were practiced under."""

    def __init__(
        self, rules: Rules, summary: Summary, mixed_up: Collection[str], now: datetime
    ) -> None:
        """`mixed_up` has the keys of skills with a confirmed mix-up, which cannot be strong."""
        graded = {}
        for skill in skills_under(rules):
            key = skill.key(rules)
            grade = Grade.SHAKY if key in mixed_up else _grade(summary.skills.get(key), now)
            graded[skill] = GradedSkill(skill_note(skill, rules), grade)
        self.groups = [
            GradedGroup(group.slug, str(group.name), practice_url(rules, group.slug), skills)
            for group in GROUPS
            if (skills := [graded[skill] for skill in group.skills if skill in graded])
        ]
        grades = [each.grade for each in graded.values()]
        self.count = len(grades)
        self.strong, self.due = grades.count(Grade.STRONG), grades.count(Grade.SHAKY)
        met = filter(None, (summary.skills.get(each.note.key) for each in graded.values()))
        soonest = min((skill.due for skill in met), default=None)
        self.days_until_due = soonest and max(round((soonest - now) / timedelta(days=1)), 1)


def _grade(skill: SkillHistory | None, now: datetime) -> Grade:
    if skill is None:
        return Grade.UNTRIED
    if skill.needs_a_look(now):
        return Grade.SHAKY
    return Grade.STRONG if (skill.strength(now) or 0) >= LEAST_STRONG else Grade.BEGUN
