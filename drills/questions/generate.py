"""From a question's address to its prompt and its solution."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from pedro_site.engine import Rules
from pedro_site.ui.answers import Answer

from .beliefs import beliefs_under
from .beliefs.ladder import NoOffCards
from .dice import Dice
from .model import SUITS, Aim, Brief, DrillKind, Position
from .reading import Belief, Reading
from .skills import Skill

# Most aims are met by the first or second proposal. After this many, the last one has to do.
MOST_PROPOSALS = 100


@dataclass(frozen=True)
class Address:
    """Everything that decides a question."""

    rules: Rules
    kind: DrillKind
    aim: Aim
    level: int
    seed: int

    @cached_property
    def key(self) -> str:
        return question_key(self.rules, *self._parts)

    @property
    def url(self) -> str:
        return reverse("drills:question", args=[self.rules.code, *self._parts])

    @property
    def _parts(self) -> tuple[str | int, ...]:
        return self.kind.slug, self.aim.key, self.level, self.seed, self.kind.version

    @property
    def skill_key(self) -> str:
        return self.aim.skill.key(self.rules)

    def skill_charged(self, solution: "Solution", answer: Answer) -> str:
        """The key of the skill that an answer counts for: for a miss, what it got wrong."""
        if skill := solution.skill_missed(answer):
            return skill.key(self.rules)
        return "" if self.kind.is_opinion else self.skill_key


def question_key(rules: Rules, *parts: str | int) -> str:
    """What an answer is stored under."""
    return "/".join(map(str, (rules, *parts)))


@dataclass(frozen=True)
class Prompt:
    position: Position
    choices: tuple[str, ...]


class Solution:
    """The right answer, and the answer that each wrong belief would give instead."""

    def __init__(self, rules: Rules, position: Position, aimed_at: Belief | None) -> None:
        self._rules, self._position, self._aimed_at = rules, position, aimed_at
        self.answer = position.answer(Reading(rules))

    def accepts(self, answer: Answer) -> bool:
        return answer == self.answer or answer in self._position.near_equals()

    @cached_property
    def mistakes(self) -> Mapping[str, Answer]:
        """By the key of each belief that this question tests, the one aimed at first."""
        position = self._position
        beliefs = [b for b in beliefs_under(self._rules).values() if b.area in position.areas]
        beliefs.sort(key=lambda belief: belief is not self._aimed_at)
        answers = ((belief.key, position.answer(belief)) for belief in beliefs)
        return {key: answer for key, answer in answers if answer != self.answer}

    def beliefs_behind(self, answer: Answer) -> list[str]:
        """The keys of the beliefs that lead to this answer, the likeliest first."""
        if self.accepts(answer):
            return []
        keys = [key for key, mistake in self.mistakes.items() if mistake == answer]
        both = [part.key for part in NoOffCards.parts if part.key in self.mistakes]
        if not keys and both and answer == self._position.answer(NoOffCards(self._rules)):
            return both
        return keys

    def skill_missed(self, answer: Answer) -> Skill | None:
        """None if the answer is right, or tells no more than that it is wrong."""
        if keys := self.beliefs_behind(answer):
            return beliefs_under(self._rules)[keys[0]].skill
        return None if self.accepts(answer) else self._position.skill_missed(answer)

    def likely_answers(self) -> Iterator[Answer]:
        yield self.answer
        yield from self.mistakes.values()


def generate(address: Address) -> tuple[Prompt, Solution]:
    rules, dice = address.rules, Dice(address.key)
    belief = beliefs_under(rules).get(address.aim.key)
    brief = Brief(rules, address.level, belief, rules.trumps(dice.pick(SUITS)), dice)
    for _ in range(MOST_PROPOSALS):
        position = address.aim.propose(brief)
        solution = Solution(rules, position, belief)
        if belief is None or position.answer(belief) != solution.answer:
            break
    return Prompt(position, position.choices(solution.likely_answers(), dice)), solution
