import pytest

from drills.puzzles.finding import LEVELS, PuzzleAddress, find, puzzle_at
from drills.puzzles.ideas import PLAIN_IDEAS, Idea, idea_of
from drills.puzzles.puzzle import Stake, Try, beginners_card
from drills.puzzles.results import FirstTry, level_after
from drills.puzzles.words import IDEA_WORDS
from pedro_site.coach.solver import Solver
from pedro_site.engine import Play, Seat, Side, read_record, write_record
from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62
from tests.engine.table import sample
from tests.house_rules import FIVE_GAMES, HOUSE_RULES

TABLES = [(rules, LEVELS[n % 3]) for n, rules in enumerate(FIVE_GAMES + HOUSE_RULES)]


@pytest.mark.parametrize(("rules", "level"), TABLES, ids=str)
def test_a_puzzle_is_worth_asking_and_its_solution_holds(rules, level):
    puzzle = puzzle_at(find(rules, 0, level))
    hand, end = puzzle.hand, puzzle.solution.outcome
    legal = hand.play_choice.cards
    right = tuple(card for card in legal if puzzle.is_on_course(hand.apply(Play(card))))

    assert (hand.to_act, puzzle.level, read_record(write_record(hand))) == (Seat.SOUTH, level, hand)
    assert 3 <= len(legal) > len(right)
    assert sorted(right) in map(sorted, puzzle.solver.choices(hand))
    assert (beginners_card(hand) in right) == (level == 1)
    assert level > 1 or puzzle.idea in PLAIN_IDEAS
    assert end.taken.ns == puzzle.goal
    for card in set(legal) - set(right):
        spoiled = puzzle.played_out(hand.apply(Play(card))).outcome
        if puzzle.stake is Stake.PEDRO:
            assert spoiled.taken.ns <= puzzle.goal - 5
        else:
            assert end.made is (end.contract.bidder.side is Side.NS) is not spoiled.made


@pytest.mark.parametrize("level", [2, 3])
def test_only_level_3_hides_a_second_card_from_the_beginner(level):
    puzzle = puzzle_at(find(PEDRO_62, 1, level))
    attempt = Try(puzzle).add(puzzle.key).to_the_next_choice()
    while attempt.asks:
        attempt = attempt.add(beginners_card(attempt.hand)).to_the_next_choice()

    assert attempt.is_solved == (level == 2)


def test_a_puzzle_can_be_asked_for_by_its_idea():
    assert puzzle_at(find(PEDRO_62, 0, idea=Idea.DUCK)).idea is Idea.DUCK


def test_every_idea_has_its_words():
    assert set(IDEA_WORDS) == set(Idea)


def test_trumping_with_the_ten_on_the_first_night_brings_a_point_card_home():
    hand = sample("first-night")
    start = next(each for each in hand.positions() if len(each.view(Seat.SOUTH).played) == 5)

    assert idea_of(start, hand, Solver(start).at_stake) is Idea.BRING_HOME


def test_a_link_keeps_its_puzzle():
    puzzle = puzzle_at(PuzzleAddress(KITCHEN_TABLE, 180726986, 21))

    assert (puzzle.key.code, puzzle.goal) == ("2C", 7)


@pytest.mark.parametrize(
    ("tries", "level"),
    [
        ("", 1),
        ("1+ 1+ 1- 1+ 1+", 1),
        ("1+ 1+ 1+", 2),
        ("1+ 1+ 1+ 1+ 1+ 1+", 2),
        ("1+ 1+ 1+ 3- 3- 2-", 2),
        ("1+ 1+ 1+ 2- 2-", 1),
        ("3+ " * 12, 3),
    ],
)
def test_the_level_follows_the_learner(tries, level):
    results = [FirstTry("", int(each[0]), Idea.FEED, each[1] == "+") for each in tries.split()]

    assert level_after(results) == level
