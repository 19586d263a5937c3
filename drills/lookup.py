"""From the parts of an address to what they name, or to a page that says what is wrong."""

from http import HTTPStatus

from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.ui.middleware import rules_in_url
from pedro_site.ui.problems import Problem
from pedro_site.wording.faults import quoted
from pedro_site.wording.names import any_of, rules_name

from .questions.catalog import KINDS, kinds_under, skills_under, subjects_of
from .questions.generate import Address
from .questions.model import LEVELS, Kind
from .questions.skills import Skill
from .rounds import Differences, Drill, Practice, ReadyCheck, Round, ShortCheck, SkillDrill
from .titles import kind_title


def find_kind(rules: Rules, slug: str) -> Kind:
    if slug not in KINDS:
        message = _('There is no drill called "%(name)s". Try %(drills)s.')
        drills = any_of(kind.slug for kind in kinds_under(rules))
        raise _not_found(rules, message % {"name": quoted(slug), "drills": drills})
    if not subjects_of(KINDS[slug], rules):
        message = _('"%(drill)s" has nothing to ask about %(rules)s.')
        raise _not_found(rules, message % {"drill": kind_title(slug), "rules": rules_name(rules)})
    return KINDS[slug]


def find_skill(rules: Rules, stem: str) -> Skill:
    for skill in skills_under(rules):
        if skill.stem == stem:
            return skill
    message = _('These rules call for no skill called "%(name)s".')
    raise _not_found(rules, message % {"name": quoted(stem)})


def find_address(rules: Rules, slug: str, aim: str, level: int, seed: int, version: int) -> Address:
    kind = find_kind(rules, slug)
    fresh = (_("A fresh question"), reverse("drills:start", args=[rules.code, slug]))
    if version != kind.version:
        message = _("This drill has been updated since that question was made. Nothing was marked.")
        title = _("That question is out of date")
        raise Problem(message, title=title, status=HTTPStatus.GONE, way_on=fresh)
    if aim not in subjects_of(kind, rules):
        message = _('Under these rules this drill has no question about "%(aim)s".')
        raise _not_found(rules, message % {"aim": quoted(aim)}, fresh)
    if level not in LEVELS:
        message = _("The level has to be %(levels)s.") % {"levels": any_of(map(str, LEVELS))}
        raise _not_found(rules, message, fresh)
    return Address(rules, kind, subjects_of(kind, rules)[aim].aim, level, seed)


def find_round(rules: Rules, key: str) -> Round:
    """`key` has a plan, a full stop and a seed, as its route ensures."""
    plan, digits = key.rsplit(".", 1)
    seed = int(digits)
    for sort in (Practice, ReadyCheck, ShortCheck):
        if plan == sort.plan:
            return sort(rules, seed)
    if plan.startswith(SkillDrill.PREFIX):
        return SkillDrill(rules, seed, find_skill(rules, plan.removeprefix(SkillDrill.PREFIX)))
    if plan.startswith(Differences.PREFIX):
        return find_differences(rules, plan.removeprefix(Differences.PREFIX), seed)
    return Drill(rules, seed, find_kind(rules, plan))


def find_differences(rules: Rules, other_code: str, seed: int) -> Differences:
    round = Differences(rules, seed, rules_in_url(other_code))
    if not round.length:
        raise _not_found(rules, _("Those two tables play alike, so there is nothing to drill."))
    return round


def check_turn(round: Round, number: int) -> None:
    if not 1 <= number <= round.length:
        message = _("This round has questions 1 to %(last)d only.") % {"last": round.length}
        raise _not_found(round.rules, message)


def _not_found(rules: Rules, message: str, way_on: tuple[str, str] | None = None) -> Problem:
    way_on = way_on or (_("All drills"), reverse("drills:index", args=[rules.code]))
    return Problem(message, title=_("No such drill"), status=HTTPStatus.NOT_FOUND, way_on=way_on)
