"""From the parts of an address to what they name. What names nothing is a 404."""

from http import HTTPStatus

from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.ui.middleware import rules_in_url
from pedro_site.ui.problems import Problem
from pedro_site.wording.faults import quoted
from pedro_site.wording.names import rules_name

from .checks import ReadyCheck, ShortCheck
from .questions.beliefs import beliefs_under
from .questions.catalog import KINDS, subjects_of, tracked_subjects
from .questions.generate import Address
from .questions.model import LEVELS, DrillKind
from .questions.skills import GROUPS
from .rounds import Differences, Drill, Practice, Round, TopicDrill
from .study import skill_note


def find_kind(rules: Rules, slug: str) -> DrillKind:
    if slug not in KINDS or not subjects_of(KINDS[slug], rules):
        raise not_found(rules, slug)
    return KINDS[slug]


def find_address(rules: Rules, slug: str, aim: str, level: int, seed: int, version: int) -> Address:
    kind = find_kind(rules, slug)
    if version != kind.version:
        raise Problem(
            _("This drill has been updated since that question was made. Nothing was marked."),
            title=_("That question is out of date"),
            status=HTTPStatus.GONE,
            way_on=(_("A fresh question"), reverse("drills:start", args=[rules.code, slug])),
        )
    if aim not in subjects_of(kind, rules) or level not in LEVELS:
        raise not_found(rules, f"{aim}/{level}")
    return Address(rules, *subjects_of(kind, rules)[aim], level, seed)


def find_round(rules: Rules, key: str) -> Round:
    """`key` has a plan, a full stop and a seed, as its route ensures."""
    plan, digits = key.rsplit(".", 1)
    seed = int(digits)
    for sort in (Practice, ReadyCheck, ShortCheck):
        if plan == sort.plan:
            return sort(rules, seed)
    if plan.startswith(TopicDrill.PREFIX):
        return find_topic(rules, plan.removeprefix(TopicDrill.PREFIX), seed)
    if plan.startswith(Differences.PREFIX):
        return find_differences(rules, plan.removeprefix(Differences.PREFIX), seed)
    return Drill(rules, seed, find_kind(rules, plan))


def find_topic(rules: Rules, topic: str, seed: int) -> TopicDrill:
    subjects = tracked_subjects(rules)
    if belief := beliefs_under(rules).get(topic):
        aimed = tuple(each for each in subjects if each.aim.key == topic)
        return TopicDrill(rules, seed, topic, skill_note(belief.skill, rules).name, aimed)
    if own := tuple(each for each in subjects if each.aim.skill.stem == topic):
        return TopicDrill(rules, seed, topic, skill_note(own[0].aim.skill, rules).name, own)
    for group in GROUPS:
        own = tuple(each for each in subjects if each.aim.skill in group.skills)
        if group.slug == topic and own:
            return TopicDrill(rules, seed, topic, str(group.name), own)
    raise not_found(rules, topic)


def find_differences(rules: Rules, other_code: str, seed: int) -> Differences:
    round = Differences(rules, seed, rules_in_url(other_code))
    if not round.length:
        raise not_found(rules, other_code)
    return round


def not_found(rules: Rules, name: str) -> Problem:
    message = _('There is nothing to ask about "%(name)s" in %(game)s.')
    return Problem(
        message % {"name": quoted(name), "game": rules_name(rules)},
        title=_("No such drill"),
        status=HTTPStatus.NOT_FOUND,
        way_on=(_("All drills"), reverse("drills:index", args=[rules.code])),
    )
