import pytest

from benchmarks import teaching
from drills.questions.beliefs import beliefs_under
from drills.study import cleared_mix_ups, diagnose, mix_ups
from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62

from .history import on_belief, summary_of


def lately_cleared(rules, summary):
    return [each.key for each in cleared_mix_ups(rules, summary)]


@pytest.mark.parametrize(
    ("outcomes", "is_confirmed"),
    [
        ("m", False),
        ("mmr", False),
        ("rrmmm", True),
        ("mmmr", True),
        ("mmmmrm", True),
        ("mmmwwwww", True),
        ("mmmrwr", True),
    ],
)
def test_a_wrong_answer_suggests_a_belief_and_three_confirm_it(outcomes, is_confirmed):
    summary = summary_of(*on_belief(outcomes, "low-to-holder"))
    assert diagnose(KITCHEN_TABLE, summary) == {"low-to-holder": is_confirmed}


@pytest.mark.parametrize("outcomes", ["", "r", "www", "mr", "mw", "mmmrr", "m" * 20 + "rr"])
def test_a_slip_or_a_mended_belief_is_cleared(outcomes):
    assert diagnose(KITCHEN_TABLE, summary_of(*on_belief(outcomes, "low-to-holder"))) == {}


def test_a_belief_is_no_fault_at_a_table_where_it_is_the_rule():
    assert diagnose(PEDRO_62, summary_of(*on_belief("mmm", "low-to-holder"))) == {}


def test_the_wider_belief_is_named_and_not_what_follows_from_it():
    summary = summary_of(*on_belief("mmm", "off-pedro-is-lowest", "off-pedro-is-plain"))
    assert diagnose(KITCHEN_TABLE, summary) == {"off-pedro-is-plain": True}


def test_mending_the_wider_belief_uncovers_no_narrower_one_from_the_same_answers():
    wider, narrower = "off-pedro-is-plain", "off-pedro-is-lowest"
    log = on_belief("mmm", wider, narrower) + on_belief("r" * 15, wider)
    assert diagnose(KITCHEN_TABLE, summary_of(*log)) == {}
    assert lately_cleared(KITCHEN_TABLE, summary_of(*log, *on_belief("rr", narrower))) == [wider]
    assert diagnose(KITCHEN_TABLE, summary_of(*log, *on_belief("m", narrower))) == {narrower: False}


@pytest.mark.parametrize(
    ("outcomes", "is_told"),
    [("mmmrr", True), ("mrr", False), ("mmmrrm", False), ("mmm" + "r" * 30, False)],
)
def test_only_a_confirmed_belief_that_was_just_put_right_is_called_cleared(outcomes, is_told):
    summary = summary_of(*on_belief(outcomes, "low-to-holder"))
    assert lately_cleared(KITCHEN_TABLE, summary) == ["low-to-holder"] * is_told


def test_a_mix_up_comes_with_the_true_rule_and_its_lesson():
    summary = summary_of(*on_belief("m", "jacks-on-top"), *on_belief("mmm", "low-to-holder"))
    confirmed, suggested = mix_ups(KITCHEN_TABLE, summary)
    assert confirmed.sentence == "Giving Low to whoever was dealt it."
    assert "the side that wins it in a trick" in confirmed.skill.reminder
    assert confirmed.lesson_url == "/kitchen-table/learn/points/low/"
    assert (confirmed.is_confirmed, suggested.is_confirmed) == (True, False)


def test_practice_finds_nearly_every_belief_in_simulation():
    runs = [
        teaching.find(KITCHEN_TABLE, key, teaching.practice, runs=1)
        for key in beliefs_under(KITCHEN_TABLE)
    ]
    assert sum(each.share for each in runs) / len(runs) >= 0.95


def test_slips_alone_are_not_taken_for_a_belief_in_simulation():
    assert teaching.false_alarms(KITCHEN_TABLE, teaching.practice, runs=8) == 0
