"""What goes wrong most often in a learner's play, with where to learn it and where to try it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from drills.puzzles.ideas import Idea
from drills.puzzles.results import FirstTry
from drills.puzzles.words import IDEA_WORDS, idea_lesson_url
from drills.questions import skills
from drills.questions.skills import Skill
from drills.study import lesson_url
from pedro_site.coach import Why
from pedro_site.engine import Rules
from pedro_site.practice.listing import PlayedHand
from pedro_site.progress.summary import Summary

from .answers import LATELY

MOST_SHOWN = 3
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


class Weakness(NamedTuple):
    name: str
    misses: int
    lesson_url: str
    practice_label: str
    practice_url: str


def weaknesses(
    rules: Rules, summary: Summary, puzzles: list[FirstTry], hands: list[PlayedHand]
) -> list[Weakness]:
    """The commonest first."""
    misses = Counter(
        topic
        for topic in _missed(rules, summary, puzzles, hands)
        if isinstance(topic, Idea) or topic.applies(rules)
    )
    return [
        _weakness(rules, topic, count)
        for topic, count in misses.most_common(MOST_SHOWN)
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
    label, route = (
        (_("Try a puzzle"), "puzzles:idea")
        if isinstance(practice, Idea)
        else (_("Practice this"), "drills:start")
    )
    return Weakness(str(name), misses, lesson, label, reverse(route, args=[rules.code, practice]))
