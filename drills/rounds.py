"""Every kind of round. A round stores nothing: its key says what it is, and answers carry it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Self

from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES
from pedro_site.progress.summary import Summary

from .choosing import level_for, most_needed, second_look
from .questions import skills
from .questions.beliefs import beliefs_under
from .questions.catalog import SKILLS, Subject, rule_subjects, subjects_of
from .questions.dice import Dice
from .questions.generate import Address
from .questions.model import Kind
from .questions.skills import Skill

ROUND_LENGTH = 10
LONGEST_CHECK = 15
SEEDS = range(10**9)


def new_seed() -> int:
    return secrets.randbelow(len(SEEDS))


@dataclass(frozen=True)
class Round(ABC):
    rules: Rules
    seed: int

    @property
    @abstractmethod
    def plan(self) -> str:
        """What tells this sort of round from the others, in its key."""

    @abstractmethod
    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject: ...

    @property
    def key(self) -> str:
        return f"{self.plan}.{self.seed}"

    @property
    def length(self) -> int:
        return ROUND_LENGTH

    def again(self) -> Self:
        """Another round of the same sort."""
        return replace(self, seed=new_seed())

    def level(self, number: int, subject: Subject, summary: Summary) -> int:
        return level_for(self.rules, subject, summary, number)

    def question(self, number: int, summary: Summary, now: datetime) -> Address:
        """The same for the same history, so that a second tab gets the same question."""
        dice = Dice(self.key, number)
        seed = dice.pick(SEEDS)
        subject = self.subject(number, summary, now, dice)
        level = self.level(number, subject, summary)
        return Address(self.rules, subject.kind, subject.aim, level, seed)


@dataclass(frozen=True)
class Drill(Round):
    """Ten of one kind, dealt from a shuffled deck of its aims."""

    kind: Kind

    @property
    def plan(self) -> str:
        return self.kind.slug

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        subjects = list(subjects_of(self.kind, self.rules).values())
        # Second looks get every third turn at most, or a struggling learner would see nothing else.
        if number % 3 == 1 and (missed := second_look(self.rules, subjects, summary, dice)):
            return missed
        deck = Dice(self.key).shuffled(each for each in subjects for _ in range(each.aim.weight))
        return deck[number % len(deck)]


@dataclass(frozen=True)
class SkillDrill(Round):
    """A few questions on one skill, of whichever kinds test it."""

    PREFIX = "skill-"
    skill: Skill

    @property
    def plan(self) -> str:
        return self.PREFIX + self.skill.stem

    @property
    def length(self) -> int:
        return ROUND_LENGTH // 2

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        subjects = (each for each in rule_subjects(self.rules) if each.aim.skill is self.skill)
        deck = Dice(self.key).shuffled(subjects)
        return deck[number % len(deck)]


class Practice(Round):
    """Whatever is due, weak or new, mixed."""

    plan = "practise"

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        subjects = rule_subjects(self.rules)
        if number % 3 != 0 and (missed := second_look(self.rules, subjects, summary, dice)):
            return missed
        return most_needed(self.rules, summary, now, dice)


class ReadyCheck(Round):
    """One question for each skill that a first night turns on."""

    plan = "ready"
    # In order of need. A table's own house rules go before them all.
    wanted: Sequence[tuple[Skill, str | None]] = (
        (skills.TRICKS, "which-card-wins"),
        (skills.OFF_PEDRO, "which-card-wins"),
        (skills.OTHER_JACK, "spot-the-trumps"),
        (skills.PEDRO_RANK, "trump-order"),
        (skills.FOLLOWING, None),
        (skills.OFF_CARD_FOLLOWING, None),
        (skills.COUNTING, None),
        (skills.LOW, None),
        (skills.BID_MEANING, None),
        (skills.FIRST_LEAD, None),
        (skills.DRAW, None),
        (skills.ROBBER, None),
        (skills.MADE, None),
        (skills.SET, None),
        (skills.FINISH, None),
        (skills.ALL_PASS, None),
        (skills.JACK_RANK, "which-card-wins"),
    )

    @cached_property
    def agenda(self) -> list[list[Subject]]:
        """For each question, the subjects that it may have."""
        usual = GAMES[self.rules.game]
        house = [(skill, None) for skill in _skills_that_differ(self.rules, usual)]
        wanted = dict(house) | dict(self.wanted)
        asked = {skill: _sharpest(self.rules, skill, slug) for skill, slug in wanted.items()}
        chosen = [skill for skill, subjects in asked.items() if subjects][:LONGEST_CHECK]
        return [asked[skill] for skill in SKILLS if skill in chosen]

    @property
    def length(self) -> int:
        return len(self.agenda)

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        return dice.pick(self.agenda[number - 1])

    def level(self, number: int, subject: Subject, summary: Summary) -> int:
        return 2


class ShortCheck(ReadyCheck):
    """A few questions of one tap each, for someone who is playing tonight."""

    plan = "ready-short"
    wanted = (
        (skills.OFF_PEDRO, "which-card-wins"),
        (skills.PEDRO_RANK, "which-card-wins"),
        (skills.LOW, None),
        (skills.BID_MEANING, None),
        (skills.SET, None),
    )

    @cached_property
    def agenda(self) -> list[list[Subject]]:
        return [_sharpest(self.rules, skill, slug) for skill, slug in self.wanted]

    def level(self, number: int, subject: Subject, summary: Summary) -> int:
        return 1


@dataclass(frozen=True)
class Differences(Round):
    """Only what someone who is used to the `other` table has to relearn."""

    PREFIX = "from-"
    other: Rules

    @property
    def plan(self) -> str:
        return self.PREFIX + self.other.code

    @cached_property
    def agenda(self) -> list[Skill]:
        return Dice(self.key).shuffled(_skills_that_differ(self.rules, self.other))

    @property
    def length(self) -> int:
        count = len(self.agenda)
        return max(count, min(3 * count, ROUND_LENGTH))

    def subject(self, number: int, summary: Summary, now: datetime, dice: Dice) -> Subject:
        subjects = _sharpest(self.rules, self.agenda[(number - 1) % len(self.agenda)])
        habits = [each for each in subjects if each.aim.key not in beliefs_under(self.other)]
        return dice.pick(habits or subjects)


def _skills_that_differ(rules: Rules, other: Rules) -> list[Skill]:
    switches = rules.differences(other)
    return [
        skill
        for skill in SKILLS
        if skill.applies(rules) and (skill.switch in switches or not skill.applies(other))
    ]


def _sharpest(rules: Rules, skill: Skill, slug: str | None = None) -> list[Subject]:
    """A skill's subjects, without the plain cases if it has any others."""
    subjects = [
        subject
        for subject in rule_subjects(rules)
        if subject.aim.skill is skill and slug in (None, subject.kind.slug)
    ]
    return [each for each in subjects if each.aim.key not in ("plain", "decoy")] or subjects
