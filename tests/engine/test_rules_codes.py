from dataclasses import replace

import pytest
from hypothesis import given

from pedro_site.engine import Rules
from pedro_site.engine.errors import Fault
from pedro_site.engine.rules import KITCHEN_TABLE, NICARAGUAN, PEDRO_62, SWITCHES
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, any_rules

from .table import refused

SPECIFIED = {
    "draw": "none six seven six six",
    "off-jack": "yes no no no no",
    "min-bid": "6 7 7 6 6",
    "all-pass": "redeal 7 6 6 6",
    "robs": "dealer bidder dealer dealer dealer",
    "lead": "left bidder bidder bidder bidder",
    "follow": "suit suit suit trumps or-trump",
    "low": "captured dealt dealt dealt dealt",
    "set": "bid bid taken bid bid",
    "target": "51 62 52 62 52",
    "finish": "makers goes-out makers makers must-bid",
    "jack": "1 1 1 1 3",
    "top-bid": "single single single single double",
    "dealer-ties": "no no no yes no",
}


def test_the_five_games_have_their_switches():
    assert " ".join(map(str, FIVE_GAMES)) == "kitchen-table pedro-62 nicaraguan pidro california"
    for key, values in SPECIFIED.items():
        assert [rules.switches[key] for rules in FIVE_GAMES] == values.split()


def test_only_trumps_can_be_played_only_after_the_draw_to_six():
    with refused(Fault.ONLY_TRUMPS_WITHOUT_SIX_CARDS):
        Rules.parse("nicaraguan,follow=trumps")


def test_the_draw_decides_the_deal_and_the_number_of_tricks():
    shapes = [(rules.cards_dealt, rules.stock_size, rules.trick_count) for rules in FIVE_GAMES]

    assert shapes == [(9, 16, 9), (9, 16, 6), (7, 24, 7), (9, 16, 6), (9, 16, 6)]


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("pedro-62,target=52,follow=or-trump", "pedro-62,follow=or-trump,target=52"),
        ("pedro-62,target=62,draw=six", "pedro-62"),
        ("pedro-62,target=21,target=21", "pedro-62,target=21"),
        (" Pedro–62, Target = 200, ", "pedro-62,target=200"),
        ("kitchen-table,draw=six,off-jack=no", "kitchen-table,draw=six,off-jack=no"),
        ("pedro-62,off-jack=yes,draw=seven", "pedro-62,draw=seven,off-jack=yes"),
    ],
)
def test_the_canonical_code_lists_only_changes_in_a_fixed_order(typed, canonical):
    assert Rules.parse(typed).code == canonical


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("", Fault.UNKNOWN_GAME),
        ("euchre", Fault.UNKNOWN_GAME),
        ("target=52", Fault.UNKNOWN_GAME),
        ("pedro-62,jokers=2", Fault.UNKNOWN_SWITCH),
        ("pedro-62,follow", Fault.UNKNOWN_VALUE),
        ("pedro-62,min-bid=8", Fault.UNKNOWN_VALUE),
        ("pedro-62,target=20", Fault.TARGET_OUT_OF_RANGE),
        ("pedro-62,target=201", Fault.TARGET_OUT_OF_RANGE),
        pytest.param("pedro-62,target=" + "9" * 5000, Fault.TARGET_OUT_OF_RANGE, id="huge"),
        ("pedro-62,target=52,target=53", Fault.SWITCH_SET_TWICE),
        ("pedro-62,off-jack=yes", Fault.OFF_JACK_WITH_SIX_CARDS),
        ("kitchen-table,draw=six", Fault.OFF_JACK_WITH_SIX_CARDS),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(code, fault):
    with refused(fault):
        Rules.parse(code)


def test_invalid_rules_cannot_be_made_another_way():
    with refused(Fault.OFF_JACK_WITH_SIX_CARDS):
        PEDRO_62.changed({"off-jack": "yes"})
    with refused(Fault.TARGET_OUT_OF_RANGE):
        replace(PEDRO_62, target=5)


@given(any_rules)
def test_a_code_round_trips(rules):
    assert {Rules.parse(rules.code), rules} == {rules}


def test_who_robs_is_no_difference_where_one_table_has_no_draw():
    assert KITCHEN_TABLE.differences(KITCHEN_TABLE.changed({"robs": "bidder"})) == ()
    assert "robs" not in KITCHEN_TABLE.differences(PEDRO_62)
    assert "robs" in NICARAGUAN.differences(PEDRO_62)


def test_the_shared_house_rules_try_every_value():
    for switch in SWITCHES.keys() - {"target"}:
        assert {rules.switches[switch] for rules in HOUSE_RULES} == set(SWITCHES[switch])
