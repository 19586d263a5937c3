"""The ready check that a learner took last, so that its reminder card can be found again."""

from typing import NamedTuple

from pedro_site.engine import Rules
from pedro_site.progress.attempts import latest_round
from pedro_site.progress.models import Learner

from .links import turn_url
from .lookup import find_round
from .results import Results, answers_in
from .rounds import ReadyCheck


class LatestCheck(NamedTuple):
    """It has one address or the other, or neither if no check was begun."""

    card_url: str = ""
    open_question_url: str = ""


def latest_check(rules: Rules, learner: Learner | None) -> LatestCheck:
    """The long or the short one, whose keys start alike."""
    key = latest_round(learner, rules.code, ReadyCheck.plan)
    if key is None:
        return LatestCheck()
    round = find_round(rules, key)
    if number := Results(round, answers_in(round, learner)).first_unanswered:
        return LatestCheck(open_question_url=turn_url(round, number))
    return LatestCheck(card_url=turn_url(round, round.length + 1))
