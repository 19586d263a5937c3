"""Rounds of questions. A round stores nothing: its key says what it is, and answers carry it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Self

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Rules
from pedro_site.progress.attempts import latest_rounds, round_attempts
from pedro_site.progress.models import Attempt, Learner
from pedro_site.progress.summary import Summary

from .choosing import level_for, most_needed, second_look
from .questions.beliefs import beliefs_under
from .questions.catalog import Subject, rule_subjects, subjects_of
from .questions.dice import Dice
from .questions.generate import Address
from .questions.model import DrillKind
from .questions.skills import SKILLS, Skill

ROUND_LENGTH = 10
SEEDS = range(10**9)


def new_seed() -> int:
    return secrets.randbelow(len(SEEDS))


@dataclass(frozen=True)
class Round(ABC):
    rules: Rules
    seed: int
    answers: Mapping[int, Attempt] = field(default_factory=dict, kw_only=True)
    """The first answer at each turn, by its number. `as_answered_by` loads them."""

    @property
    @abstractmethod
    def plan(self) -> str:
        """What tells this sort of round from the others, in its key."""

    @property
    @abstractmethod
    def title(self) -> str | Promise: ...

    @abstractmethod
    def question(self, number: int, summary: Summary, now: datetime) -> Address:
        """The same for the same history, so that a second tab gets the same question."""

    @property
    def key(self) -> str:
        return f"{self.plan}.{self.seed}"

    @property
    def planned_length(self) -> int:
        return ROUND_LENGTH

    @property
    def length(self) -> int:
        """With any questions that the answers so far have added."""
        return self.planned_length

    @property
    def right(self) -> int:
        return sum(attempt.right for attempt in self.answers.values())

    @property
    def open_turn(self) -> int | None:
        return next((n for n in range(1, self.length + 1) if n not in self.answers), None)

    @property
    def results_url(self) -> str:
        return reverse("drills:results", args=[self.rules.code, self.key])

    @property
    def next_url(self) -> str:
        """Its first open question, or else another round of the same sort."""
        if self.open_turn:
            return self.turn_url(self.open_turn)
        return replace(self, seed=new_seed(), answers={}).turn_url(1)

    def turn_url(self, number: int) -> str:
        """Leads to the question with this number, and after the last to the results."""
        if number > self.length:
            return self.results_url
        return reverse("drills:turn", args=[self.rules.code, self.key, number])

    def url_of(self, question_url: str, number: int) -> str:
        return f"{question_url}{self.key}/{number}/"

    def as_answered_by(self, learner: Learner | None) -> Self:
        answers: dict[int, Attempt] = {}
        for attempt in round_attempts(learner, self.key):
            if attempt.rules == self.rules.code:
                answers.setdefault(attempt.position, attempt)
        return replace(self, answers=answers)

    def resumed(self, learner: Learner | None) -> Self:
        """The learner's last round of this sort if they left it half way, or else this one."""
        for key in latest_rounds(learner, self.rules.code, f"{self.plan}.")[:1]:
            last = replace(self, seed=int(key.rpartition(".")[2])).as_answered_by(learner)
            if last.open_turn:
                return last
        return self


class PracticeRound(Round):
    """Asks at the learner's own level."""

    @abstractmethod
    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject: ...

    def question(self, number: int, summary: Summary, now: datetime) -> Address:
        dice = Dice(self.key, number)
        seed = dice.pick(SEEDS)
        subject = self.subject(number, summary, now, dice)
        return Address(self.rules, *subject, level_for(self.rules, subject, summary, number), seed)


@dataclass(frozen=True)
class Drill(PracticeRound):
    """Ten of one kind, dealt from a shuffled deck of its aims."""

    kind: DrillKind

    @property
    def plan(self) -> str:
        return self.kind.slug

    @property
    def title(self) -> Promise:
        return self.kind.title

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        subjects = list(subjects_of(self.kind, self.rules).values())
        # Second looks get every third turn at most, or a struggling learner would see nothing else.
        if number % 3 == 1 and (missed := second_look(self.rules, subjects, summary, dice)):
            return missed
        deck = Dice(self.key).shuffled(each for each in subjects for _n in range(each.aim.weight))
        return deck[number % len(deck)]


@dataclass(frozen=True)
class TopicDrill(PracticeRound):
    """A few questions on one skill, one group of skills or one wrong belief."""

    PREFIX = "skill-"

    topic: str
    name: str
    subjects: tuple[Subject, ...]

    @property
    def plan(self) -> str:
        return self.PREFIX + self.topic

    @property
    def title(self) -> str:
        return self.name

    @property
    def planned_length(self) -> int:
        return ROUND_LENGTH // 2

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        deck = Dice(self.key).shuffled(self.subjects)
        return deck[number % len(deck)]


class Practice(PracticeRound):
    """Whatever is due, weak or new, mixed."""

    plan = "practise"
    title = _("Practice")

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        subjects = rule_subjects(self.rules)
        if number % 3 != 0 and (missed := second_look(self.rules, subjects, summary, dice)):
            return missed
        return most_needed(self.rules, summary, now, dice)


@dataclass(frozen=True)
class Differences(PracticeRound):
    """Only what someone who is used to the `other` table has to relearn."""

    PREFIX = "from-"
    title = _("What is different here")

    other: Rules

    @property
    def plan(self) -> str:
        return self.PREFIX + self.other.code

    @cached_property
    def agenda(self) -> list[Skill]:
        return Dice(self.key).shuffled(skills_that_differ(self.rules, self.other))

    @property
    def planned_length(self) -> int:
        count = len(self.agenda)
        return max(count, min(3 * count, ROUND_LENGTH))

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        subjects = sharpest(self.rules, self.agenda[(number - 1) % len(self.agenda)])
        habits = [each for each in subjects if each.aim.key not in beliefs_under(self.other)]
        return dice.pick(habits or subjects)


def skills_that_differ(rules: Rules, other: Rules) -> list[Skill]:
    switches = rules.differences(other)
    return [
        skill
        for skill in SKILLS
        if skill.applies(rules) and (skill.switch in switches or not skill.applies(other))
    ]


def sharpest(rules: Rules, skill: Skill) -> list[Subject]:
    """A skill's subjects, without the plain cases if it has any others."""
    subjects = [subject for subject in rule_subjects(rules) if subject.aim.skill is skill]
    return [each for each in subjects if each.aim.key not in ("plain", "decoy")] or subjects
