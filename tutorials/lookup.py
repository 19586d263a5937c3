"""From the slugs in an address to a lesson or a step, or to a page that says what is wrong."""

from http import HTTPStatus

from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest
from pedro_site.wording.faults import quoted
from pedro_site.wording.names import rules_name

from .courses import LESSONS
from .steps import Course, Lesson, Step


def find_lesson(request: SiteRequest, slug: str) -> tuple[Course, Lesson]:
    if slug not in LESSONS:
        raise _missing(request, _('There is no lesson called "%(name)s".') % {"name": quoted(slug)})
    course, lesson = LESSONS[slug]
    if not lesson.steps_under(request.rules):
        facts = {"lesson": lesson.title, "game": rules_name(request.rules)}
        raise _missing(request, _('%(game)s has no need of the lesson "%(lesson)s".') % facts)
    return course, lesson


def find_step(request: SiteRequest, lesson: Lesson, slug: str) -> Step:
    for step in lesson.steps:
        if step.slug == slug:
            return step
    facts = {"lesson": lesson.title, "name": quoted(slug)}
    raise _missing(request, _('The lesson "%(lesson)s" has no step called "%(name)s".') % facts)


def _missing(request: SiteRequest, message: str) -> Problem:
    way_on = (_("See the lessons"), reverse("tutorials:course", args=[request.rules.code]))
    title = _("That is not in the course")
    return Problem(message, title=title, status=HTTPStatus.NOT_FOUND, way_on=way_on)
