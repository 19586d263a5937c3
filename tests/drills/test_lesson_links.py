import pytest

from drills.questions.beliefs import beliefs_under
from drills.questions.catalog import skills_under
from drills.study import lesson_url
from pedro_site.engine.rules import GAMES

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("rules", GAMES.values(), ids=str)
def test_every_skill_and_belief_links_to_a_step_of_the_course(client, rules):
    steps = {each.step for each in (*skills_under(rules), *beliefs_under(rules).values())} - {""}
    urls = sorted(lesson_url(rules, step) for step in steps)
    assert [url for url in urls if client.head(url, follow=True).status_code != 200] == []
