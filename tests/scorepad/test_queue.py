"""What the server does for a phone that keeps hands until it can send them."""

import pytest

from pedro_site.engine import Contract, Seat, Tally, score_hand
from tests.house_rules import FIVE_GAMES, HOUSE_RULES

from .keeper import Tab

pytestmark = pytest.mark.django_db


@pytest.fixture
def tab(client):
    return Tab.new_pad(client, "pedro-62")


def send(tab, ns, token="a", edition=1, seen=0, **more):
    return tab.enter("North", 8, ns, "", token=token, edition=edition, seen=seen, **more)


def test_the_reply_is_a_receipt_and_a_repeat_counts_once(tab):
    assert send(send(tab, 10), 10).totals == (10, 4)
    assert tab.data("facts")["arrived"] == {"a": {"edition": 1, "version": 1, "score": [10, 4]}}


def test_a_later_edition_corrects_the_hand_and_a_delayed_earlier_one_does_not(tab):
    assert send(send(tab, 10), 9, edition=2).totals == (9, 5)
    assert send(tab, 10).totals == (9, 5)


def test_a_hand_taken_back_on_the_phone_goes_whether_or_not_it_had_arrived(tab):
    assert send(tab, "", do="remove", edition=2).status == 200
    send(tab, 10, token="b")
    assert send(tab, "", token="b", do="remove", edition=2).totals == (0, 0)


@pytest.mark.parametrize(("answer", "totals"), [({}, (19, 9)), ({"replaces": 1}, (9, 5))])
def test_a_hand_from_another_phone_makes_it_ask(tab, answer, totals):
    send(tab, 10, token="other")
    assert (send(tab, 9).status, tab.totals, tab.entry) == (409, (10, 4), {})
    assert "Hand 1. North bid 8, took 10" in tab.errors
    assert send(tab, 9, seen=1, **answer).totals == totals


def test_even_the_same_hand_from_another_phone_is_asked_about(tab):
    assert send(send(tab, 10, token="other"), 10).status == 409


def test_a_hand_that_new_rules_do_not_allow_is_refused_with_the_reason(tab):
    assert send(tab, 16).status == 422
    assert "only 14 points" in tab.errors


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES[-2:], ids=str)
def test_the_score_table_holds_for_either_side(client, rules):
    table = Tab.new_pad(client, rules.code).data("scores")
    assert (f"{rules.pack_points}," in table) == rules.all_points_in_play
    assert f"{rules.pack_points},1" not in table
    for row in table.values():
        makers, others = row.pop("taken")
        assert str(rules.max_bid) in row
        for bid, score in row.items():
            outcome = score_hand(rules, Contract(Seat.WEST, int(bid)), Tally(others, makers))
            assert score == [outcome.score.ew, outcome.score.ns]
