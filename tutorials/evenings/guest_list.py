"""All that a host learns of the guests, in three queries however many there are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from drills.checks import ReadyCheck, check_named
from drills.questions import skills
from drills.study import skill_notes
from pedro_site.engine import Rules
from pedro_site.progress.models import Attempt, FinishedStep

from ..routes import Route, tonight_route
from .models import Evening

MOST_MISSED = 3
# The tonight path has a task on each of these alone, so a miss there counts as one in the check.
_ASKED_ON_THE_WAY = (
    skills.FOLLOWING,
    skills.OFF_CARD_FOLLOWING,
    skills.LEAD_PASSES,
    skills.HIGHER_BID,
    skills.SET,
)


class GuestLine(NamedTuple):
    pk: int
    name: str
    done: int
    is_passed: bool | None  # None until they have finished a check.
    is_ready: bool


class MissedRule(NamedTuple):
    name: str
    reminder: str
    guests: int


class GuestList(NamedTuple):
    guests: list[GuestLine]
    steps: int
    missed: list[MissedRule]

    @property
    def passed(self) -> int:
        return sum(guest.is_passed is True for guest in self.guests)


def guest_list(evening: Evening) -> GuestList:
    rules, route = evening.rules, tonight_route(evening.rules)
    guests = list(evening.guests.order_by("pk"))
    theirs = Q(learner__in=[guest.learner_id for guest in guests])
    finished = FinishedStep.objects.filter(theirs, key__in=[stop.key for stop in route.stops])
    done = Counter(finished.values_list("learner", flat=True))
    asked = _skills_asked(route)
    answers = defaultdict(list)
    for attempt in (
        Attempt.objects.filter(theirs, rules=rules.code)
        .filter(Q(round_key__startswith=ReadyCheck.plan) | Q(question__in=asked, right=False))
        .defer("answer", "tested", "matched", "shown")
        .order_by("answered_at", "pk")
    ):
        answers[attempt.learner_id].append(attempt)

    lines, misses = [], Counter[str]()
    for number, guest in enumerate(guests, 1):
        own = answers[guest.learner_id]
        check = _check_that_counts(rules, own)
        verdict = check.verdict if check else None
        name = guest.name or _("Guest %(number)d") % {"number": number}
        is_passed, is_ready = (verdict.is_passed, verdict.is_ready) if verdict else (None, False)
        lines.append(GuestLine(guest.pk, name, done[guest.learner_id], is_passed, is_ready))
        missed = [each.skill for each in check.answers.values() if not each.right] if check else []
        missed += [asked[each.question] for each in own if not each.round_key]
        misses.update(dict.fromkeys(missed, 1))
    notes = skill_notes(rules, [key for key, _count in misses.most_common()])[:MOST_MISSED]
    most_missed = [MissedRule(note.name, note.reminder, misses[note.key]) for note in notes]
    return GuestList(lines, len(route.stops), most_missed)


def _skills_asked(route: Route) -> dict[str, str]:
    """The skill's key, by the key of the step that asks about it."""
    keys = {f"{stop.lesson.slug}/{stop.step.slug}": stop.key for stop in route.stops}
    return {
        keys[each.step]: each.key(route.rules) for each in _ASKED_ON_THE_WAY if each.step in keys
    }


def _check_that_counts(rules: Rules, attempts: Sequence[Attempt]) -> ReadyCheck | None:
    """The last that has a verdict, as on the guest's own reminder card, or else the one begun."""
    rounds: dict[str, dict[int, Attempt]] = defaultdict(dict)
    for attempt in reversed(attempts):
        if attempt.round_key:
            rounds[attempt.round_key][attempt.position] = attempt
    checks = [replace(check_named(rules, key), answers=each) for key, each in rounds.items()]
    return next((check for check in checks if check.verdict), checks[0] if checks else None)
