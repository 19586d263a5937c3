"""A learner's skills, laid out as a hand of cards."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from drills.study import SkillNote, skill_notes
from pedro_site.engine import Rules
from pedro_site.progress.summary import SkillHistory, Summary


class Grade(NamedTuple):
    least_strength: float
    pips: int
    name: Promise


STRONG = Grade(0.85, 4, _("Strong"))
GRADES = (
    STRONG,
    Grade(0.7, 3, _("Good")),
    Grade(0.5, 2, _("Getting there")),
    Grade(0, 1, _("Shaky")),
)


@dataclass(frozen=True, slots=True)
class SkillCard:
    note: SkillNote
    due: datetime | None = None
    """None until the skill has been tried."""
    is_due: bool = False
    grade: Grade | None = None
    """None while there are too few answers to tell."""


class SkillCards:
    """Only the skills that these rules call for, whichever rules they were practiced under."""

    def __init__(self, rules: Rules, summary: Summary, now: datetime) -> None:
        self.cards = [_card(note, summary.skills.get(note.key), now) for note in skill_notes(rules)]
        self.strong = sum(card.grade is STRONG for card in self.cards)
        self.due = sum(card.is_due for card in self.cards)
        self.untried = sum(card.due is None for card in self.cards)
        soonest = min((card.due for card in self.cards if card.due), default=None)
        self.days_until_due = soonest and max(round((soonest - now) / timedelta(days=1)), 1)


def _card(note: SkillNote, skill: SkillHistory | None, now: datetime) -> SkillCard:
    if skill is None:
        return SkillCard(note)
    strength = skill.strength(now)
    grades = (each for each in GRADES if strength is not None and strength >= each.least_strength)
    return SkillCard(note, skill.due, skill.due <= now, next(grades, None))
