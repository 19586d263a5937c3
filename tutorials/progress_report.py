"""What a learner's answers add up to, under the rules in force."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto
from math import ceil
from statistics import fmean
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from drills.past_answers import answers_in_brief
from drills.puzzles.ideas import Idea
from drills.puzzles.results import FirstTry, level_after
from drills.puzzles.words import IDEA_WORDS, idea_lesson_url
from drills.questions import skills
from drills.questions.catalog import KINDS, skills_under
from drills.questions.skills import Skill
from drills.study import SkillNote, lesson_url, practice_url, skill_note, skill_notes
from pedro_site.coach import Why
from pedro_site.engine import Rules
from pedro_site.practice.listing import PlayedHand
from pedro_site.progress.models import Attempt
from pedro_site.progress.summary import RESULTS_KEPT, HitRate, SkillHistory, Summary

BAR_SIZE = 10
# "Lately" is long enough to steady the figure, and short enough for two rounds to renew it.
LATELY = 20
LEAST_STRONG = 0.85
MOST_BARS_OF_HANDS = 6
FEWEST_HANDS_IN_A_BAR = 5
MOST_WEAKNESSES = 3
MISSES_TO_TELL = 2  # One may be a slip.

_CURES: dict[Why, Idea | Skill] = {
    Why.GIVES_POINTS: Idea.FEED,
    Why.RISKS_POINTS: Idea.FEED,
    Why.MISSES_POINTS: Idea.CATCH,
    Why.MISSES_SAFE_TRICK: Idea.BRING_HOME,
    Why.LETS_A_PEDRO_WIN: Idea.CINCH,
    Why.WASTES_A_TRUMP: Idea.DUCK,
    Why.DRAWS_NO_TRUMPS: Idea.DRAW_TRUMPS,
    Why.LOSES_IT_LATER: Idea.GUARD,
    Why.BID_TOO_HIGH: skills.VALUING,
    Why.BID_MORE_THAN_NEEDED: skills.VALUING,
    Why.BID_TOO_LOW: skills.VALUING,
    Why.OUTBIDS_PARTNER: skills.VALUING,
    Why.LETS_THEM_GO_OUT: skills.VALUING,
    Why.PASSES_GOOD_CARDS: skills.VALUING,
    Why.WEAKER_SUIT: skills.VALUING,
    Why.KEEPS_WRONG_CARDS: skills.DRAW,
    Why.KEEPS_PLAIN_CARDS: skills.DRAW,
    Why.DROPS_TRUMPS: skills.DRAW,
    Why.DRAWS_FROM_PARTNER: skills.DRAW,
    Why.BURIES_TOO_HIGH: skills.BURYING,
}
# Puzzles are about card play, so the auction and the draw have a drill instead.
_PRACTICE: dict[Skill, Idea | str] = {
    skills.TRUMPS_OUT: Idea.DRAW_TRUMPS,
    skills.FINDING_PEDRO: Idea.CATCH,
    skills.VALUING: "what-would-you-bid",
    skills.DRAW: "the-draw",
    skills.BURYING: "the-draw",
}


class Accuracy:
    """How many of the recent drill answers were right."""

    bar_size = BAR_SIZE

    def __init__(self, summary: Summary) -> None:
        self.lately = HitRate.of(summary.recent[-LATELY:])
        self.bars = summary.accuracy(BAR_SIZE)
        self.empty_bars = range(RESULTS_KEPT // BAR_SIZE - len(self.bars))


class Mistake(NamedTuple):
    title: str
    line: str  # The answers, or else the skill.
    url: str


def mistakes_to_revisit(rules: Rules, attempts: Iterable[Attempt]) -> list[Mistake]:
    return [
        Mistake(
            str(KINDS[each.kind].title),
            answers_in_brief(each) or "".join(n.name for n in skill_notes(rules, [each.skill])),
            each.path,
        )
        for each in attempts
        if each.kind in KINDS
    ]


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
            GradedGroup(group.slug, str(group.name), practice_url(rules, group.slug), own)
            for group in skills.GROUPS
            if (own := [graded[skill] for skill in group.skills if skill in graded])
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


class Stretch(NamedTuple):
    """Some hands in a row."""

    bids: HitRate
    given_away: float | None  # A hand, on average. None if no review of theirs has the figure.

    @classmethod
    def of(cls, hands: Sequence[PlayedHand]) -> "Stretch":
        costs = [hand.given_away for hand in hands if hand.given_away is not None]
        bids = HitRate.of([hand.made for hand in hands if hand.made is not None])
        return cls(bids, fmean(costs) if costs else None)


class PlayReport:
    """How well a learner plays: puzzles, counting, and the hands that they played unaided."""

    def __init__(
        self, rules: Rules, summary: Summary, puzzles: list[FirstTry], hands: list[PlayedHand]
    ) -> None:
        self.puzzle_level = level_after(puzzles)
        self.puzzles = HitRate.of([each.solved for each in puzzles[-LATELY:]])
        self.counting = [
            (note, summary.skills[note.key].lately if note.key in summary.skills else None)
            for note in (skill_note(skill, rules) for skill in skills.COUNTING_CARDS)
        ]
        self.lately = Stretch.of(hands[-LATELY:])
        self.bar_size = size = max(FEWEST_HANDS_IN_A_BAR, ceil(len(hands) / MOST_BARS_OF_HANDS))
        # Counted back from the newest hand, so that only the oldest bar can be short.
        ends = reversed(range(len(hands), 0, -size))
        self.bars = [Stretch.of(hands[max(0, end - size) : end]) for end in ends]
        self.most_given_away = max([1, *(bar.given_away or 0 for bar in self.bars)])


class Weakness(NamedTuple):
    name: str
    misses: int
    lesson_url: str
    practice_label: str
    practice_url: str


def weaknesses(
    rules: Rules, summary: Summary, puzzles: list[FirstTry], hands: list[PlayedHand]
) -> list[Weakness]:
    """What goes wrong most often in play, with where to learn it and where to try it."""
    misses = Counter(
        topic
        for topic in _missed(rules, summary, puzzles, hands)
        if isinstance(topic, Idea) or topic.applies(rules)
    )
    return [
        _weakness(rules, topic, count)
        for topic, count in misses.most_common(MOST_WEAKNESSES)
        if count >= MISSES_TO_TELL
    ]


def _missed(
    rules: Rules, summary: Summary, puzzles: list[FirstTry], hands: list[PlayedHand]
) -> Iterator[Idea | Skill]:
    for hand in hands[-LATELY:]:
        yield from (_CURES[why] for why in hand.faults if why in _CURES)
    yield from (each.idea for each in puzzles[-LATELY:] if not each.solved)
    for skill in skills.COUNTING_CARDS:
        if history := summary.skills.get(skill.key(rules)):
            yield from [skill] * history.recent.count(False)


def _weakness(rules: Rules, topic: Idea | Skill, misses: int) -> Weakness:
    practice: Idea | str
    if isinstance(topic, Idea):
        name, lesson, practice = IDEA_WORDS[topic].name, idea_lesson_url(rules, topic), topic
    else:
        name, lesson, practice = topic.name, lesson_url(rules, topic.step), _PRACTICE[topic]
    label, route = _("Practice this"), "drills:start"
    if isinstance(practice, Idea):
        label, route = _("Try a puzzle"), "puzzles:idea"
    return Weakness(str(name), misses, lesson, label, reverse(route, args=[rules.code, practice]))
