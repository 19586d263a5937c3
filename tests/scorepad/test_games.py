"""Whole games and their endings, with totals worked out from the rules."""

import pytest

from pedro_site.engine import Tally, score_hand
from tests.house_rules import HOUSE_RULES, random_hand

from .keeper import Tab

pytestmark = pytest.mark.django_db

GAMES = {
    "kitchen-table": [
        (("South", 8, 8, 6), (8, 6)),
        (("West", 9, 5, 6), (13, -3)),
        (("North", 6, 15, 0), (28, -3)),
        (("East", 7, 1, 12), (29, 9)),
        (("South", 10, 13, 2), (42, 11)),
        (("East", 6, 9, 5), (51, 5)),
    ],
    "pedro-62": [
        (("South", 7, 14, ""), (14, 0)),
        (("North", 10, "", 5), (4, 5)),
        (("West", 8, 0, 14), (4, 19)),
        (("East", 14, 0, 14), (4, 33)),
        (("West", 7, 1, ""), (5, 46)),
        (("East", 7, 7, 7), (12, 53)),
        (("East", 9, 5, 9), (17, 62)),
    ],
    "nicaraguan": [
        (("West", 8, 7, 6), (7, -6)),
        (("South", 7, 0, 13), (7, 7)),
        (("North", 7, 14, 0), (21, 7)),
        (("South", 9, 12, 1), (33, 8)),
        (("North", 7, 13, 0), (46, 8)),
        (("East", 7, 7, 7), (53, 15)),
    ],
    "pidro": [
        (("South", 14, 14, ""), (14, 0)),
        (("West", 6, 9, ""), (23, -6)),
        (("North", 14, 14, ""), (37, -6)),
        (("North", 6, 14, ""), (51, -6)),
        (("East", 7, 11, ""), (62, -13)),
    ],
    "california": [
        (("South", 16, 16, ""), (32, 0)),
        (("West", 16, 1, ""), (33, -32)),
        (("East", 6, 16, ""), (49, -38)),
        (("East", 6, 10, ""), (59, -32)),
        (("North", 7, 5, ""), (52, -21)),
        (("North", 6, 6, ""), (58, -11)),
    ],
}


def pedro_62_at(client, ns):
    """North-South on 54 or 55, and East-West on 61."""
    to_42_all = [("South", 7, 14, 0), ("West", 7, 0, 14)] * 3
    set_back = ("South", {55: 8, 54: 9}[ns], 2, 12)
    rest = [("North", 7, 7, 7), ("North", 7, 14, 0)]
    return Tab.new_pad(client, "pedro-62").play(*to_42_all, set_back, *rest)


@pytest.mark.parametrize("rules", GAMES)
def test_a_whole_game(client, rules):
    tab = Tab.new_pad(client, rules)
    for hand, totals in GAMES[rules]:
        assert tab.winner is None
        assert tab.play(hand).totals == totals
    assert tab.winner == ("EW" if rules == "pedro-62" else "NS")
    assert "and won the game" in tab.text()
    assert not tab.page.css("[data-hand]")


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=str)
def test_hands_really_played_under_house_rules_are_taken_and_scored(client, rules):
    tab, totals = Tab.new_pad(client, rules.code), Tally()
    for seed in range(4):
        played = random_hand(rules, seed).outcome
        if contract := played.contract:
            tab.play((contract.bidder, contract.bid, played.taken.ns, played.taken.ew))
        else:
            tab.do("throw-in")
        expected = score_hand(rules, contract, played.taken, totals)
        totals = expected.totals
        assert (tab.totals, tab.winner) == ((totals.ns, totals.ew), expected.winner)
        if tab.winner:
            break


def test_a_side_past_the_target_is_told_that_it_must_still_bid(client):
    tab = Tab.new_pad(client, "california,all-pass=redeal,target=21")
    tab.play(("West", 6, 16, ""), ("West", 6, 16, ""))
    assert (tab.totals, tab.winner) == ((32, -12), None)
    assert "To win, a side" in tab.do("throw-in").text()


def test_when_both_sides_pass_the_target_the_makers_win(client):
    tab = Tab.new_pad(client).play(*[("South", 6, 15, 0), ("West", 6, 0, 15)] * 3)
    tab.play(("West", 6, 9, 6))
    assert (tab.totals, tab.winner) == ((54, 51), "EW")
    assert "Both sides reached 51 in the same hand. East-West had the bid" in tab.text()


def test_the_bidder_goes_out_from_behind(client):
    tab = pedro_62_at(client, 55)
    assert tab.totals == (55, 61)
    assert "Bidder goes out" in tab.text()
    tab.play(("South", 7, 7, 7))
    assert (tab.totals, tab.winner) == ((62, 68), "NS")
    assert "so the bidder goes out" in tab.text()


def test_a_bidder_who_is_set_does_not_go_out(client):
    tab = pedro_62_at(client, 55).play(("South", 8, 7, 7))
    assert (tab.totals, tab.winner) == ((47, 68), "EW")


def test_from_54_both_pass_62_and_one_more_hand_is_played(client):
    tab = pedro_62_at(client, 54)
    assert tab.totals == (54, 61)
    assert "Bidder goes out" not in tab.text()
    tab.play(("South", 8, 8, 6))
    assert (tab.totals, tab.winner) == ((62, 67), None)
    assert "one more hand is played. Bidder goes out" in tab.text()
    assert tab.play(("North", 7, 7, 7)).winner == "NS"


def test_the_pad_shows_the_way_to_go_and_the_reason_for_each_line(client):
    tab = Tab.new_pad(client, west="Wes").play(("South", 8, 8, 6), ("West", 9, 5, 6))
    assert tab.texts(".totals p") == ["North-South 13 38 to go", "Wes & East −3 54 to go"]
    assert tab.texts(".lines tbody tr") == [
        "1 South bid 8, took 8: made. +8 8 +6 6",
        "2 Wes bid 9, took 6: set, minus 9. +5 13 −9 −3",
    ]
    assert "Wes & East bid 9 but took 6. A set costs the bid: −9." in tab.open_hand(2).text()


def test_the_chart_has_a_point_for_each_total_and_higher_is_up(client):
    tab = Tab.new_pad(client).play(("South", 8, 8, 6), ("West", 9, 5, 6))
    ns, ew = (
        [int(point.split(",")[1]) for point in line.attrs["points"].split()]
        for line in tab.page.css(".race polyline")
    )
    assert ns[2] < ns[1] < ew[1] < ns[0] == ew[0] < ew[2]
