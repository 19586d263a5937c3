"""How far rules of thumb get on a newcomer's first kitchen-table `which-card-wins` question.

python -m benchmarks.teaching_shortcuts
"""
# ruff: noqa: E402

import os
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pedro_site.settings")
django.setup()

from drills.questions.beliefs import beliefs_under
from drills.questions.beliefs.ladder import NoOffCards
from drills.questions.generate import Prompt, Solution, generate
from drills.questions.kinds.which_card_wins import KIND, WholeTrick
from drills.questions.reading import Area
from drills.rounds import Drill
from pedro_site.engine import Card
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.engine.tricks import Trick
from pedro_site.progress.summary import Summary

QUESTIONS = 5000
Questions = Sequence[tuple[Prompt, Solution]]


def ignoring_off_cards(trick: Trick) -> Card:
    return NoOffCards(KITCHEN_TABLE).winning_card(trick)


def the_off_card(trick: Trick) -> Card:
    """Generously: the better off-card, and the right answer where there is none."""
    off_cards = (card for card in trick.trumps.off_cards if card in trick.cards)
    return next(off_cards, trick.winning_card)


def the_highest_rank(trick: Trick) -> Card:
    """Generously too: a tie goes to the winner."""
    return max(trick.cards, key=lambda card: (card.rank, card == trick.winning_card))


def the_last_card(trick: Trick) -> Card:
    return trick.cards[-1]


def shortcut_scores(questions: Questions) -> dict[str, float]:
    positions = (prompt.position for prompt, _ in questions)
    tricks = [position.trick for position in positions if isinstance(position, WholeTrick)]
    return {
        shortcut.__name__: sum(shortcut(each) == each.winning_card for each in tricks) / len(tricks)
        for shortcut in (ignoring_off_cards, the_off_card, the_highest_rank, the_last_card)
    }


def rank_beliefs_exposed(questions: Questions) -> dict[str, float]:
    exposed = Counter(key for _, solution in questions for key in solution.mistakes)
    about_rank = (key for key, b in beliefs_under(KITCHEN_TABLE).items() if b.area is Area.RANK)
    return {key: exposed[key] / len(questions) for key in about_rank}


def main() -> None:
    rounds = (Drill(KITCHEN_TABLE, seed, KIND) for seed in range(QUESTIONS))
    questions = [generate(each.question(1, Summary(), datetime.now(UTC))) for each in rounds]
    for name, share in shortcut_scores(questions).items():
        print(f"{name} scores {share:.1%}")
    for key, share in rank_beliefs_exposed(questions).items():
        print(f"{key} is exposed by {share:.1%}")


if __name__ == "__main__":
    main()
