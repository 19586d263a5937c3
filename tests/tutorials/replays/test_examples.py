"""The hand that any house rules get."""

from hypothesis import given

from pedro_site.engine import Seat
from pedro_site.engine.rules import GAMES
from tests.house_rules import FIVE_GAMES, any_rules
from tutorials.replays.composing import compose, is_worth_teaching
from tutorials.replays.examples import KEY_ROLES, example_hand, ways_of_playing
from tutorials.replays.predictions import trick_with
from tutorials.replays.worked import teaching_hand, watch_url


def test_every_way_of_playing_has_a_hand_worth_teaching():
    ways = list(ways_of_playing())
    assert len(ways) == 104
    assert [rules for rules in ways if not is_worth_teaching(example_hand(rules))] == []


def test_the_composer_finds_such_a_hand():
    assert is_worth_teaching(compose(GAMES["pedro-62"]))


@given(any_rules)
def test_any_rules_get_a_hand_that_south_makes_under_those_rules(rules):
    hand = teaching_hand(rules)
    assert (hand.rules, hand.contract.bidder, hand.outcome.made) == (rules, Seat.SOUTH, True)
    assert len({trick_with(hand.view(Seat.SOUTH), role) for role in KEY_ROLES}) == 3


def test_each_of_the_five_games_gets_its_worked_hand():
    assert [watch_url(rules) for rules in FIVE_GAMES] == [
        "/replay/first-night/",
        "/replay/bidder-goes-out/",
        "/replay/stuck-dealer/",
        "/replay/going-cold/",
        "/replay/bid-to-win/",
    ]
