"""Summaries of made-up answers."""

from datetime import UTC, datetime
from functools import reduce

from drills.questions.beliefs import beliefs_under
from drills.questions.catalog import skills_under
from pedro_site.progress.summary import DrillAnswer, Summary, fold

NOW = datetime(2025, 3, 1, 19, tzinfo=UTC)


def summary_of(*answers):
    return reduce(fold, answers, Summary())


def all_right(rules, at=NOW, times=1):
    """Every skill answered rightly, and every belief tested."""
    beliefs = list(beliefs_under(rules))
    return [
        DrillAnswer(skill.key(rules), True, at, beliefs) for skill in skills_under(rules)
    ] * times


def on_belief(letters, *beliefs, skill="tricks"):
    """An answer for each letter: m matches the beliefs, r is right, w is wrong some other way."""
    return [
        DrillAnswer(skill, letter == "r", NOW, beliefs, beliefs if letter == "m" else ())
        for letter in letters
    ]
