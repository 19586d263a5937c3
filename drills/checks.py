"""The readiness checks, and their verdict.

A miss may be a slip or a wrong belief, so it is asked again at the end, with other cards that the
same belief would get wrong. A learner passes if no miss is repeated.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES
from pedro_site.progress.attempts import latest_rounds
from pedro_site.progress.models import Attempt, Learner
from pedro_site.progress.summary import Summary

from .questions import skills
from .questions.beliefs import beliefs_under
from .questions.beliefs.play import HighestCardWins, LastTrumpWins
from .questions.catalog import Subject, rule_subjects, skills_under
from .questions.dice import Dice
from .questions.generate import Address, generate
from .questions.kinds import spot_the_trumps, trump_order, which_card_wins
from .questions.reading import Area, Belief, OtherTable
from .rounds import SEEDS, Round, sharpest, skills_that_differ
from .study import SkillNote, skill_notes

# The hardest set of beliefs to test at once turns up in about one question in fifty.
MOST_TRIES = 400
# A first night goes well enough without these, so they are asked only where a house rule.
_MINOR = (skills.OUT_OF_PLAY, skills.HIGHER_BID, skills.TARGET)
# No one position tests all the wrong beliefs about these.
_ONE_BY_ONE = (skills.FOLLOWING, skills.OFF_CARD_FOLLOWING, skills.DRAW)


class Item(NamedTuple):
    """One question of a check."""

    subjects: Sequence[Subject]
    beliefs: frozenset[str] = frozenset()
    """Each of these is to give a wrong answer."""


class CheckVerdict(NamedTuple):
    is_passed: bool
    is_full: bool
    missed: list[SkillNote]
    """The rules that were missed, and not put right when asked again."""
    slipped: list[SkillNote]
    """Those that were put right."""

    @property
    def is_ready(self) -> bool:
        """The short check lets most wrong beliefs through, so it vouches only for the basics."""
        return self.is_passed and self.is_full


class ReadyCheck(Round):
    """Every rule that matters at this table."""

    plan = "ready"
    title = _("Am I ready for tonight?")
    is_full = True
    level = 2
    most_slips = 4
    """More misses than this are no slips, and are not asked again."""
    asked_as = {
        skills.OFF_PEDRO: which_card_wins.KIND,
        skills.OTHER_JACK: spot_the_trumps.KIND,
        skills.LOOK_ALIKES: spot_the_trumps.KIND,
        skills.PEDRO_RANK: trump_order.KIND,
        skills.JACK_RANK: trump_order.KIND,
    }

    @cached_property
    def agenda(self) -> list[Item]:
        house, items = skills_that_differ(self.rules, GAMES[self.rules.game]), []
        for skill in skills_under(self.rules):
            beliefs = [each for each in beliefs_under(self.rules).values() if each.skill is skill]
            if skill in house or (beliefs and skill not in _MINOR):
                keys = [each.key for each in beliefs if _must_be_caught(each)]
                sets = [[key] for key in keys] if skill in _ONE_BY_ONE else [keys]
                items += [_aimed(self._subjects(skill), each) for each in sets]
        return items

    @property
    def planned_length(self) -> int:
        """As it was when the check was begun, which an upgrade must not change."""
        return self.answers[1].round_length if 1 in self.answers else len(self.agenda)

    @property
    def length(self) -> int:
        misses = len(self._misses)
        is_asked_again = self._is_through and misses <= self.most_slips
        return self.planned_length + (misses if is_asked_again else 0)

    @property
    def verdict(self) -> CheckVerdict | None:
        """None until every planned question is answered."""
        if not self._is_through:
            return None
        standing, mended = [], []
        for number, miss in enumerate(self._misses, self.planned_length + 1):
            if number in self.answers and self.answers[number].right:
                mended.append(miss.skill)
            else:
                standing.append(miss.skill)
        slipped = skill_notes(self.rules, [key for key in mended if key not in standing])
        return CheckVerdict(not standing, self.is_full, skill_notes(self.rules, standing), slipped)

    def question(self, number: int, summary: Summary, now: datetime) -> Address:
        if number > self.planned_length:
            item = self._once_more(self._misses[number - self.planned_length - 1])
        else:
            item = self.agenda[(number - 1) % len(self.agenda)]
        dice, untested = Dice(self.key, number), {}
        for _try in range(MOST_TRIES):
            address = Address(self.rules, *dice.pick(item.subjects), self.level, dice.pick(SEEDS))
            untested[address] = len(item.beliefs - generate(address)[1].mistakes.keys())
            if not untested[address]:
                break
        return min(untested, key=untested.__getitem__)

    @property
    def _is_through(self) -> bool:
        return all(number in self.answers for number in range(1, self.planned_length + 1))

    @property
    def _misses(self) -> list[Attempt]:
        planned = (self.answers.get(number) for number in range(1, self.planned_length + 1))
        return [attempt for attempt in planned if attempt and not attempt.right]

    def _subjects(self, skill: skills.Skill) -> list[Subject]:
        kind = self.asked_as.get(skill)
        return [each for each in sharpest(self.rules, skill) if kind in (None, each.kind)]

    def _once_more(self, miss: Attempt) -> Item:
        same_kind = [each for each in rule_subjects(self.rules) if each.kind.slug == miss.kind]
        same_aim = [each for each in same_kind if each.aim.key == miss.question.split("/")[2]]
        likely = [each for each in same_kind if each.aim.key in miss.matched]
        return Item(likely or same_aim or same_kind, frozenset(miss.matched or miss.tested))


class ShortCheck(ReadyCheck):
    """What the tonight path teaches: four questions of one tap, and the table's house rules."""

    plan = "ready-short"
    title = _("Quick check")
    is_full = False
    level = 1
    most_slips = 1
    asked_as = dict.fromkeys(
        (skills.OFF_PEDRO, skills.OTHER_JACK, skills.PEDRO_RANK), which_card_wins.KIND
    )

    @cached_property
    def agenda(self) -> list[Item]:
        rules, usual = self.rules, GAMES[self.rules.game]
        wrong = beliefs_under(rules).keys()
        # What someone who plays this game without its house rules would believe.
        habits = wrong - beliefs_under(usual).keys()
        house = [
            next((each for each in skills_under(rules) if each.switch == switch), skills.NO_DRAW)
            for switch in rules.differences(usual)
        ]
        second = skills.OTHER_JACK if rules.off_jack else skills.PEDRO_RANK
        # The first trick tests the winning of tricks in the same breath.
        about_tricks = frozenset(wrong & {HighestCardWins.key, LastTrumpWins.key})
        items = [Item(self._subjects(skills.OFF_PEDRO), about_tricks)]
        for skill in dict.fromkeys([second, skills.BID_MEANING, skills.SET, *house]):
            subjects = self._subjects(skill)
            aimed = [each for each in subjects if each.aim.key in habits]
            items.append(Item(aimed[:1] or subjects))
        return items


class LatestCheck(NamedTuple):
    card_url: str = ""
    """The reminder card of the last check that has a verdict."""
    open_question_url: str = ""
    """Set if the very last check was left half way."""
    verdict: CheckVerdict | None = None


def check_named(rules: Rules, key: str) -> ReadyCheck:
    plan, seed = key.split(".")
    return (ShortCheck if plan == ShortCheck.plan else ReadyCheck)(rules, int(seed))


def latest_check(rules: Rules, learner: Learner | None) -> LatestCheck:
    """The long or the short one, whose keys start alike."""
    open_url = ""
    for place, key in enumerate(latest_rounds(learner, rules.code, ReadyCheck.plan)):
        check = check_named(rules, key).as_answered_by(learner)
        if place == 0 and check.open_turn:
            open_url = check.next_url
        if verdict := check.verdict:
            return LatestCheck(check.results_url, open_url, verdict)
    return LatestCheck(open_question_url=open_url)


def _must_be_caught(belief: Belief) -> bool:
    """Of the many ways to miscount or misscore, one is tried and not all."""
    return isinstance(belief, OtherTable) or belief.area not in (Area.POINTS, Area.SCORE)


def _aimed(subjects: list[Subject], beliefs: Iterable[str]) -> Item:
    keys = frozenset(beliefs)
    return Item([each for each in subjects if each.aim.key in keys] or subjects, keys)
