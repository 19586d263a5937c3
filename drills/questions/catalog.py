"""Every kind of question, and which parts of them a table needs."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pedro_site.engine import Rules

from .kinds import (
    auction,
    count_the_points,
    legal_plays,
    score_the_hand,
    spot_the_trumps,
    the_draw,
    trump_order,
    trumps_still_out,
    what_would_you_bid,
    what_would_you_play,
    where_is_the_pedro,
    which_card_wins,
    who_scores_low,
    who_wins_the_game,
)
from .model import Aim, DrillKind
from .skills import SKILLS, Skill

KINDS: Mapping[str, DrillKind] = {
    kind.slug: kind
    for kind in (
        which_card_wins.KIND,
        spot_the_trumps.KIND,
        trump_order.KIND,
        legal_plays.KIND,
        count_the_points.KIND,
        who_scores_low.KIND,
        auction.KIND,
        the_draw.KIND,
        score_the_hand.KIND,
        who_wins_the_game.KIND,
        trumps_still_out.KIND,
        where_is_the_pedro.KIND,
        what_would_you_bid.KIND,
        what_would_you_play.KIND,
    )
}


class Subject(NamedTuple):
    """What a question is about."""

    kind: DrillKind
    aim: Aim


@lru_cache(maxsize=1024)
def subjects_of(kind: DrillKind, rules: Rules) -> Mapping[str, Subject]:
    """By the aim's key. Empty if the kind has nothing to ask under these rules."""
    return {aim.key: Subject(kind, aim) for aim in kind.aims if aim.applies(rules)}


def kinds_under(rules: Rules) -> list[DrillKind]:
    return [kind for kind in KINDS.values() if subjects_of(kind, rules)]


@lru_cache(maxsize=128)
def rule_subjects(rules: Rules) -> tuple[Subject, ...]:
    """All that a mixed round may ask."""
    kinds = (kind for kind in KINDS.values() if kind.is_scheduled)
    return tuple(subject for kind in kinds for subject in subjects_of(kind, rules).values())


def tracked_subjects(rules: Rules) -> list[Subject]:
    """All whose answers count for a skill: the rules, and counting."""
    kinds = (kind for kind in KINDS.values() if not kind.is_opinion)
    return [subject for kind in kinds for subject in subjects_of(kind, rules).values()]


def tracked_skills(rules: Rules) -> dict[str, Skill]:
    """By key."""
    skills = dict.fromkeys(subject.aim.skill for subject in tracked_subjects(rules))
    return {skill.key(rules): skill for skill in skills}


def skills_under(rules: Rules) -> list[Skill]:
    """The skills that these rules call for, in the order of the course."""
    asked = {subject.aim.skill for subject in rule_subjects(rules)}
    return [skill for skill in SKILLS if skill in asked]
