"""Rules of thumb do not pass for knowing the game."""

from collections import Counter

import pytest

from drills.questions.beliefs import Topic, beliefs_under
from drills.questions.beliefs.ladder import NoOffCards
from drills.questions.catalogue import KINDS
from drills.questions.generate import generate
from drills.rounds import Drill
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.summary import Answer, Summary, fold

from .asking import addresses, question_at
from .history import NOW

ROUTE = "/kitchen-table/drills/which-card-wins/"
RANK_BELIEFS = [key for key, b in beliefs_under(KITCHEN_TABLE).items() if b.topic is Topic.RANK]


def ignoring_off_cards(trick):
    return NoOffCards(KITCHEN_TABLE).winning_card(trick)


def the_off_card(trick):
    """Generously: the best off-card, and the right answer where there is none."""
    off_cards = [card for card in trick.trumps.among(trick.cards) if card in trick.trumps.off_cards]
    return off_cards[0] if off_cards else trick.winning_card


def the_highest_rank(trick):
    return max(trick.cards, key=lambda card: (card.rank, card == trick.winning_card))


def the_last_card(trick):
    return trick.cards[-1]


CEILINGS = {
    ignoring_off_cards: 0.70,
    the_off_card: 0.80,
    the_highest_rank: 0.60,
    the_last_card: 0.45,
}


def check_figures(questions):
    tricks = [prompt.position.trick for prompt, _ in questions]
    for shortcut, ceiling in CEILINGS.items():
        score = sum(shortcut(trick) == trick.winning_card for trick in tricks) / len(tricks)
        assert score < ceiling, shortcut.__name__
    exposed = Counter(key for _, solution in questions for key in solution.mistakes)
    assert len(RANK_BELIEFS) == 6
    assert min(exposed[key] for key in RANK_BELIEFS) / len(tricks) >= 1 / 30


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
            summary = fold(summary, Answer(asked[-1].skill_key, is_right, NOW))
    check_figures([generate(address) for address in asked])


@pytest.mark.parametrize("slug", ["count-the-points", "score-the-hand", "who-scores-low"])
def test_the_right_option_has_no_usual_place(slug):
    asked = [generate(each) for each in addresses(KITCHEN_TABLE, 30) if each.kind.slug == slug]
    places = Counter(prompt.choices.index(solution.answer[0]) for prompt, solution in asked)
    assert max(places.values()) / len(asked) < 0.45
