"""A switch that the engine gains must also gain its words, comparison, skill and lesson."""

from contextlib import suppress

import pytest

from drills.questions.catalog import KINDS
from pedro_site.engine import IllegalError
from pedro_site.engine.rules import GAMES, SWITCHES
from pedro_site.rulebook.examples import differences
from pedro_site.wording.switches import SWITCH_WORDS
from tutorials.courses import COURSES


def tables_that_differ_in(switch):
    """A table for each value of the switch, alike in all else."""
    for game in GAMES.values():
        with suppress(IllegalError):
            if game.uses(switch):
                return [game.changed({switch: value}) for value in list(SWITCHES[switch])[:9]]
    raise AssertionError(f"No game can take every value of {switch}")


def test_every_value_of_every_switch_has_a_record_in_the_order_of_a_code():
    assert [(name, list(words.values)) for name, words in SWITCH_WORDS.items()] == [
        (name, list(values)) for name, values in SWITCHES.items()
    ]


@pytest.mark.parametrize("switch", SWITCHES)
def test_each_value_has_its_own_words(switch):
    words, tables = SWITCH_WORDS[switch], tables_that_differ_in(switch)
    for wording in words.sentence, words.aloud, lambda rules: str(words.at(rules).answer):
        assert len(set(map(wording, tables))) == len(tables)


@pytest.mark.parametrize("switch", SWITCHES)
def test_each_switch_has_a_position_that_tells_its_values_apart(switch):
    first, *others = tables_that_differ_in(switch)
    for other in others:
        [(_, (ours, theirs))] = differences(first, other)
        assert ours.result.text != theirs.result.text


def test_each_switch_has_a_skill_that_a_drill_asks_about():
    assert {aim.skill.switch for kind in KINDS.values() for aim in kind.aims} >= set(SWITCHES)


def test_each_switch_has_a_lesson():
    lessons = [lesson for course in COURSES.values() for lesson in course.lessons]
    taught = {switch for lesson in lessons for step in lesson.steps for switch in step.depends_on}
    assert taught >= set(SWITCHES)
