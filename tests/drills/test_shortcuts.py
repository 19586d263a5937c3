"""Rules of thumb do not pass for knowing the game."""

from collections import Counter

import pytest

from benchmarks.teaching_shortcuts import rank_beliefs_exposed, shortcut_scores
from drills.questions.catalog import KINDS
from drills.questions.generate import generate
from drills.rounds import Drill
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.summary import DrillAnswer, Summary, fold

from .asking import addresses, question_at
from .history import NOW

ROUTE = "/kitchen-table/drills/which-card-wins/"
CEILINGS = {
    "ignoring_off_cards": 0.70,
    "the_off_card": 0.80,
    "the_highest_rank": 0.60,
    "the_last_card": 0.45,
}


def check_figures(questions):
    scores, exposed = shortcut_scores(questions), rank_beliefs_exposed(questions)
    assert all(scores[name] < ceiling for name, ceiling in CEILINGS.items()), scores
    assert len(exposed) == 6
    assert min(exposed.values()) >= 1 / 30, exposed


@pytest.mark.django_db
def test_a_newcomers_first_question_defeats_every_shortcut(client):
    urls = [client.get(ROUTE).url for _ in range(500)]
    assert all("/1-" in url for url in urls)
    check_figures([question_at(url) for url in urls])


@pytest.mark.parametrize("is_right", [True, False])
def test_so_do_whole_rounds_however_they_go(is_right):
    summary, asked = Summary(), []
    for seed in range(50):
        drill = Drill(KITCHEN_TABLE, seed, KINDS["which-card-wins"])
        for number in range(1, drill.length + 1):
            asked.append(drill.question(number, summary, NOW))
            summary = fold(summary, DrillAnswer(asked[-1].skill_key, is_right, NOW))
    check_figures([generate(address) for address in asked])


@pytest.mark.parametrize("slug", ["count-the-points", "score-the-hand", "who-scores-low"])
def test_the_right_option_has_no_usual_place(slug):
    asked = [generate(each) for each in addresses(KITCHEN_TABLE, 30) if each.kind.slug == slug]
    places = Counter(prompt.choices.index(solution.answer[0]) for prompt, solution in asked)
    assert max(places.values()) / len(asked) < 0.45
