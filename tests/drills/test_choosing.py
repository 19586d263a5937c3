from datetime import timedelta

import pytest

from drills.questions.catalog import KINDS, skills_under
from drills.rounds import Drill, Practice
from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62
from pedro_site.progress.summary import DrillAnswer, Summary, fold

from .history import NOW, all_right, on_belief, summary_of


def play(round, summary, now=NOW, miss_at=None):
    asked = []
    for number in range(1, round.length + 1):
        asked.append(round.question(number, summary, now))
        answer = DrillAnswer(asked[-1].skill_key, number != miss_at, now, [asked[-1].aim.key])
        summary = fold(summary, answer)
    return asked


@pytest.mark.parametrize("seed", range(5))
def test_a_first_practice_is_mixed(seed):
    asked = play(Practice(KITCHEN_TABLE, seed), Summary())
    assert len({address.skill_key for address in asked}) == 10
    assert len({address.kind for address in asked}) >= 4


@pytest.mark.parametrize("miss_at", range(1, 7))
def test_in_practice_a_missed_skill_returns_a_few_questions_later_with_other_cards(miss_at):
    missed, *later = play(Practice(KITCHEN_TABLE, 1), Summary(), miss_at=miss_at)[miss_at - 1 :]
    returns = [address for address in later if address.skill_key == missed.skill_key]
    assert later.index(returns[0]) in (2, 3)
    assert returns[0].seed != missed.seed


def test_in_a_drill_a_missed_skill_returns_too():
    for seed in range(10):
        missed, *later = play(Drill(KITCHEN_TABLE, seed, KINDS["auction"]), Summary(), miss_at=1)
        assert missed.skill_key in [address.skill_key for address in later[:6]]


def test_a_suggested_belief_is_put_to_the_test():
    rules = KITCHEN_TABLE
    summary = summary_of(*on_belief("m", "ten-is-worth-ten"), *on_belief("r", "low-moves"))
    assert Practice(rules, 1).question(1, summary, NOW).aim.key == "ten-is-worth-ten"


def test_a_skill_that_is_due_comes_before_those_that_are_not():
    long_ago = DrillAnswer("low.captured", True, NOW - timedelta(days=30))
    lately = [each for each in all_right(KITCHEN_TABLE) if each.skill != long_ago.skill]
    for seed in range(5):
        first = Practice(KITCHEN_TABLE, seed).question(1, summary_of(long_ago, *lately), NOW)
        assert first.skill_key == "low.captured"


def test_a_weak_skill_comes_before_strong_ones():
    shaky = [DrillAnswer("set.bid", False, NOW)] * 5
    summary = summary_of(*all_right(KITCHEN_TABLE), *shaky, *all_right(KITCHEN_TABLE))
    assert "set.bid" in [each.skill_key for each in play(Practice(KITCHEN_TABLE, 1), summary)[:3]]


def test_three_rounds_of_practice_reach_every_skill():
    summary = Summary()
    for seed in range(3):
        for address in play(Practice(KITCHEN_TABLE, seed), summary):
            summary = fold(summary, DrillAnswer(address.skill_key, True, NOW, [address.aim.key]))
    assert set(summary.skills) == {
        skill.key(KITCHEN_TABLE) for skill in skills_under(KITCHEN_TABLE)
    }


def test_at_another_table_only_the_skills_that_differ_are_new():
    known = {skill.key(KITCHEN_TABLE) for skill in skills_under(KITCHEN_TABLE)}
    needed = {skill.key(PEDRO_62) for skill in skills_under(PEDRO_62)}
    assert {"tricks", "off-pedro", "follow.suit", "set.bid"} <= needed & known
    assert {"low.dealt", "draw.six", "target.62", "other-jack.no"} <= needed - known
    asked = play(Practice(PEDRO_62, 1), summary_of(*all_right(KITCHEN_TABLE)))
    assert sum(address.skill_key not in known for address in asked) >= 8


def test_difficulty_rises_with_success():
    drill = Drill(KITCHEN_TABLE, 1, KINDS["which-card-wins"])
    levels = [address.level for address in play(drill, Summary())]
    assert levels[:3] == [1, 1, 1]
    assert min(levels[4:]) >= 2
    assert drill.question(1, summary_of(*all_right(KITCHEN_TABLE, times=6)), NOW).level == 3
