"""What a learner's answers show that they should study. Needs no database or clock."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.progress.summary import (
    ENOUGH_TO_TELL,
    EVIDENCE_TO_CONFIRM,
    BeliefHistory,
    HitRate,
    Summary,
)

from .questions import skills
from .questions.beliefs import BELIEFS, beliefs_under
from .questions.catalog import tracked_skills
from .questions.skills import Skill

# For this many answers, a learner is told that a mix-up was cleared.
LATELY = 20


class SkillNote(NamedTuple):
    key: str
    """As in `Summary.skills`."""
    name: str
    reminder: str
    lesson_url: str
    practice_url: str


class MixUp(NamedTuple):
    """A wrong belief that a learner seems to hold, or held."""

    key: str
    sentence: str
    is_confirmed: bool
    lesson_url: str
    practice_url: str
    skill: SkillNote
    """Its `reminder` is the true rule."""


def skill_note(skill: Skill, rules: Rules) -> SkillNote:
    is_off_jack = skill is skills.OTHER_JACK and rules.off_jack
    return SkillNote(
        skill.key(rules),
        _("The off-jack") if is_off_jack else str(skill.name),
        skill.reminder(rules),
        lesson_url(rules, skill.step),
        practice_url(rules, skill.stem),
    )


def skill_notes(rules: Rules, keys: list[str]) -> list[SkillNote]:
    """Once for each stored key that names a skill of these rules, in the order given."""
    known = tracked_skills(rules)
    return [skill_note(known[key], rules) for key in dict.fromkeys(keys) if key in known]


def weakest_skill(rules: Rules, summary: Summary) -> tuple[SkillNote, HitRate] | None:
    """Of those with enough answers to tell, the one most often missed lately."""
    missed = [
        (skill, history.lately)
        for key, skill in tracked_skills(rules).items()
        if (history := summary.skills.get(key))
        and history.answered >= ENOUGH_TO_TELL
        and not all(history.recent)
    ]
    if not missed:
        return None
    skill, lately = min(missed, key=lambda each: each[1].right / each[1].asked)
    return skill_note(skill, rules), lately


def diagnose(rules: Rules, summary: Summary) -> dict[str, bool]:
    """The wrong beliefs that the learner seems to hold, surest first, and whether confirmed."""
    found = {}
    for key in beliefs_under(rules):
        if evidence := _own_evidence(summary, key):
            is_confirmed = evidence >= EVIDENCE_TO_CONFIRM
            wider = (each for each in _wider(summary, key) if each.evidence)
            if not any(each.is_confirmed >= is_confirmed for each in wider):
                found[key] = is_confirmed
    return dict(sorted(found.items(), key=lambda each: not each[1]))


def mix_ups(rules: Rules, summary: Summary) -> list[MixUp]:
    """Confirmed ones first, then those that an answer or two only suggest."""
    return [_mix_up(rules, *each) for each in diagnose(rules, summary).items()]


def cleared_mix_ups(rules: Rules, summary: Summary) -> list[MixUp]:
    """Beliefs that were shown as confirmed, and have just been put right."""
    return [
        _mix_up(rules, key, False)
        for key in beliefs_under(rules)
        if (history := summary.beliefs.get(key))
        and history.cleared > max(summary.answered - LATELY, history.last_matched)
        and not any(
            each.is_confirmed or each.cleared > history.last_matched
            for each in _wider(summary, key)
        )
    ]


def lesson_url(rules: Rules, step: str) -> str:
    """`step` is a lesson's slug, a slash and a step's slug."""
    return reverse("tutorials:step", args=[rules.code, *step.split("/")])


def practice_url(rules: Rules, topic: str) -> str:
    """`topic` is a skill's stem, a group's slug or a belief's key."""
    return reverse("drills:topic", args=[rules.code, topic])


def _mix_up(rules: Rules, key: str, is_confirmed: bool) -> MixUp:
    belief = BELIEFS[key]
    return MixUp(
        key,
        str(belief.mix_up),
        is_confirmed,
        lesson_url(rules, belief.step or belief.skill.step),
        practice_url(rules, key),
        skill_note(belief.skill, rules),
    )


def _own_evidence(summary: Summary, key: str) -> int:
    """Without the answers that a wider belief, since cleared, accounted for."""
    if key not in summary.beliefs:
        return 0
    since = max((each.cleared for each in _wider(summary, key)), default=0)
    return sum(number > since for number in summary.beliefs[key].evidence)


def _wider(summary: Summary, key: str) -> list[BeliefHistory]:
    keys = (belief.key for belief in BELIEFS[key].follows_from)
    return [summary.beliefs[each] for each in keys if each in summary.beliefs]
