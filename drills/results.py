"""What the answers of one round add up to."""

from dataclasses import dataclass
from functools import cached_property

from pedro_site.progress.attempts import round_attempts
from pedro_site.progress.models import Attempt, Learner
from pedro_site.progress.summary import Summary

from .mix_ups import MixUp, mix_ups
from .questions import skills
from .questions.catalog import skills_under
from .rounds import Drill, Round, ShortCheck
from .study import SkillNote, skill_note

# The fewest and the most lines on a reminder card.
REMINDER, SHORT_REMINDER = (3, 5), (2, 3)
# What most often trips up a first night, for someone who missed nothing.
_WORTH_REMEMBERING = (skills.OFF_PEDRO, skills.LOW, skills.SET)


def answers_in(round: Round, learner: Learner | None) -> dict[int, Attempt]:
    """The first answer at each turn of the round, by its number."""
    answers: dict[int, Attempt] = {}
    for attempt in round_attempts(learner, round.key):
        if attempt.rules == round.rules.code:
            answers.setdefault(attempt.position, attempt)
    return answers


@dataclass(frozen=True)
class Results:
    round: Round
    answers: dict[int, Attempt]

    @property
    def right(self) -> int:
        return sum(attempt.right for attempt in self.answers.values())

    @property
    def first_unanswered(self) -> int | None:
        numbers = range(1, self.round.length + 1)
        return next((number for number in numbers if number not in self.answers), None)

    @property
    def is_judgment(self) -> bool:
        return isinstance(self.round, Drill) and self.round.kind.is_judgment

    @property
    def is_perfect(self) -> bool:
        return self.right == self.round.length

    @property
    def is_good(self) -> bool:
        return self.right >= 0.75 * self.round.length

    @property
    def is_half(self) -> bool:
        return self.right >= 0.5 * self.round.length

    @cached_property
    def missed(self) -> list[SkillNote]:
        return self._notes({each.skill for each in self.answers.values() if not each.right})

    @cached_property
    def solid(self) -> list[SkillNote]:
        asked = {each.skill for each in self.answers.values()}
        return self._notes(asked - {note.key for note in self.missed})

    @property
    def reminders(self) -> list[str]:
        """The rules that were missed, made up if they are few with those most often forgotten."""
        is_short = isinstance(self.round, ShortCheck)
        usual = [skill_note(skill, self.round.rules) for skill in _WORTH_REMEMBERING]
        lines = list(dict.fromkeys(note.reminder for note in self.missed + usual))
        fewest, most = SHORT_REMINDER if is_short else REMINDER
        return lines[: min(max(len(self.missed), fewest), most)]

    def habits(self, summary: Summary) -> list[MixUp]:
        """The confirmed beliefs that showed in this round."""
        shown = {key for attempt in self.answers.values() for key in attempt.matched}
        found = mix_ups(self.round.rules, summary)
        return [each for each in found if each.is_confirmed and each.key in shown]

    def _notes(self, keys: set[str]) -> list[SkillNote]:
        rules = self.round.rules
        return [skill_note(each, rules) for each in skills_under(rules) if each.key(rules) in keys]
