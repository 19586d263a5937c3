"""From the slugs in an address to a lesson or a step."""

from django.http import Http404

from .courses import LESSONS, STEPS
from .steps import Course, Lesson, Step


def find_lesson(slug: str) -> tuple[Course, Lesson]:
    if slug not in LESSONS:
        raise Http404
    return LESSONS[slug]


def find_step(lesson: str, slug: str) -> Step:
    if (name := f"{lesson}/{slug}") not in STEPS:
        raise Http404
    return STEPS[name][1]
