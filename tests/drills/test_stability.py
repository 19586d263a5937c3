"""An address gives the same question for ever, or the kind's version says that it does not."""

from hashlib import sha256

import pytest

from drills.questions.catalogue import KINDS
from drills.questions.generate import generate
from tests.house_rules import THREE_GAMES

from .asking import addresses

# If one of these fails after a change that you meant, raise that kind's version and add a line.
DIGESTS = {
    ("which-card-wins", 1): "cfc74ce2942c",
    ("spot-the-trumps", 1): "61f400b905ca",
    ("trump-order", 1): "7a3b9c820ff7",
    ("legal-plays", 1): "092d01d82381",
    ("count-the-points", 1): "292b138046ca",
    ("who-scores-low", 1): "442a12faf9a4",
    ("auction", 1): "5bbb64a31202",
    ("the-draw", 1): "7f6f4e9d69e8",
    ("score-the-hand", 1): "95c3f33e11cd",
    ("who-wins-the-game", 1): "dcaffcae4d44",
}


def digest(slug):
    asked = (each for rules in THREE_GAMES for each in addresses(rules, seeds=6))
    made = [generate(address) for address in asked if address.kind.slug == slug]
    return sha256(repr([(prompt, each.answer) for prompt, each in made]).encode()).hexdigest()[:12]


@pytest.mark.parametrize("slug", [slug for slug in KINDS if not KINDS[slug].is_judgement])
def test_a_seed_gives_the_question_that_it_always_gave(slug):
    assert digest(slug) == DIGESTS[slug, KINDS[slug].version]
