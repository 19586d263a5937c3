"""Every course and lesson, in order."""

from collections.abc import Mapping

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from .lessons import (
    bidding,
    draw,
    following,
    habits,
    points,
    scoring,
    table,
    tricks,
    trumps,
    whole_hand,
)
from .lessons.playing_well import bids, clues, contract, pedros
from .steps import Course, Lesson, Step

BASICS = Course(
    "basics",
    _("Learn to play"),
    (
        table.LESSON,
        tricks.LESSON,
        trumps.LESSON,
        following.LESSON,
        points.LESSON,
        bidding.LESSON,
        draw.LESSON,
        scoring.LESSON,
        whole_hand.LESSON,
        habits.LESSON,
    ),
)

PLAYING_WELL = Course(
    "playing-well",
    _("Play well"),
    (
        bids.VALUING,
        contract.DRAWING_TRUMPS,
        pedros.FEEDING,
        pedros.CINCHING,
        pedros.GUARDING,
        clues.COUNTING,
        contract.PLANNING,
        contract.DEFENDING,
        clues.THE_DRAW,
        clues.YOUR_PARTNER,
        bids.TO_THE_SCORE,
    ),
)

COURSES: Mapping[str, Course] = {course.slug: course for course in (BASICS, PLAYING_WELL)}
LESSONS: Mapping[str, tuple[Course, Lesson]] = {
    lesson.slug: (course, lesson) for course in COURSES.values() for lesson in course.lessons
}
STEPS: Mapping[str, tuple[Lesson, Step]] = {
    f"{lesson.slug}/{step.slug}": (lesson, step)
    for course, lesson in LESSONS.values()
    for step in lesson.steps
}


def find_lesson(slug: str) -> tuple[Course, Lesson]:
    if slug not in LESSONS:
        raise Http404
    return LESSONS[slug]


def find_step(lesson: str, slug: str) -> Step:
    if (name := f"{lesson}/{slug}") not in STEPS:
        raise Http404
    return STEPS[name][1]
