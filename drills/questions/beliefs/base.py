"""What every wrong belief has."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import ClassVar

from django.utils.functional import Promise

from pedro_site.engine import Rules

from ..reading import Reading
from ..skills import Skill


class Topic(Enum):
    """A position names the topics that can change its answer, and is tried against no others."""

    TRUMPS = auto()
    RANK = auto()
    TRICKS = auto()
    FOLLOWING = auto()
    POINTS = auto()
    LOW = auto()
    AUCTION = auto()
    SCORE = auto()
    GAME = auto()
    DRAW = auto()


class Belief(Reading):
    """A wrong rule. Its key is stored with answers and stands in addresses, so it never changes."""

    key: ClassVar[str]
    skill: ClassVar[Skill]
    """What a miss that it explains is charged to."""
    topic: ClassVar[Topic]
    mix_up: ClassVar[Promise]
    """What a learner is told that they are doing."""
    step: ClassVar[str] = ""
    """The lesson's step that mends it, if that is not its skill's."""
    follows_from: ClassVar[tuple[type["Belief"], ...]] = ()
    """Wider beliefs that lead to the same mistakes, and are the better diagnosis when held."""

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return True


class AboutPlainCards(Belief):
    """It can do no harm where only trumps are played."""

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return plays_plain_cards(rules)


class OtherTable(Belief):
    """A belief that is the true rule somewhere else."""

    switches: ClassVar[Mapping[str, str]]

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules.changed(self.switches))

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return bool(rules.differences(rules.changed(cls.switches)))


def plays_plain_cards(rules: Rules) -> bool:
    return not rules.plays_only_trumps
