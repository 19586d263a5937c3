import pytest

from drills.links import lesson_url
from drills.mix_ups import mending_step
from drills.questions.beliefs import beliefs_under
from drills.study import skill_notes
from tests.house_rules import THREE_GAMES

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("rules", THREE_GAMES, ids=str)
def test_every_skill_and_belief_links_to_a_step_of_that_tables_course(client, rules):
    urls = {note.lesson_url for note in skill_notes(rules)}
    urls |= {lesson_url(rules, mending_step(key)) for key in beliefs_under(rules)}
    assert [url for url in sorted(urls) if client.head(url).status_code != 200] == []
