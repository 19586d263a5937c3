import pytest

from .keeper import Tab

pytestmark = pytest.mark.django_db

FIRST_NIGHT = dict.fromkeys(["high", "jack", "ten", "pedro"], "NS") | {
    "low": "EW",
    "off-pedro": "EW",
    "off-jack": "out",
}


@pytest.mark.parametrize(
    ("rules", "hand", "reason"),
    [
        ("kitchen-table", ("South", 5, 8, 6), "A bid must be from 6 to 14, not 5."),
        ("kitchen-table", ("South", 15, 15, 0), "A bid must be from 6 to 14, not 15."),
        ("pedro-62", ("South", 6, 8, 6), "A bid must be from 7 to 14, not 6."),
        ("kitchen-table", ("South", 8, 9, 9), "there are only 15 points in the pack"),
        ("nicaraguan", ("South", 8, 4, 4), "No set of point cards gives 4 and 4"),
        ("pedro-62", ("South", 8, 7, 6), "all 14 points are in play"),
        ("pedro-62", ("South", 8, 20, ""), "there are only 14 points in the pack"),
        ("pedro-62", ("South", 8, "", ""), "Enter the points that either side took."),
        ("kitchen-table", ("South", 8, 8, ""), "with 0 for none"),
        ("kitchen-table", ("South", 8, -1, 6), "cannot be less than 0"),
        ("kitchen-table", ("South", 8, "8.5", 6), "Enter a whole number."),
        ("kitchen-table", ("South", 8, "8\0", 6), "Enter a whole number."),
        ("kitchen-table", ("South", 8, "9" * 4300, "9" * 4300), "too long to be a number"),
        ("kitchen-table", ("South", "", 8, 6), "Tap the bid."),
        ("kitchen-table", ("Nobody", 8, 8, 6), "Tap the bidder."),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_entry_is_refused_with_its_reason_and_kept(client, rules, hand, reason):
    tab = Tab.new_pad(client, rules).enter(*hand)
    assert (tab.status, tab.totals) == (422, (0, 0))
    assert reason in tab.errors
    assert tab.entry.get("taken_ew", "") == str(hand[3])


def test_a_refused_entry_can_be_mended_where_it_stands(client):
    tab = Tab.new_pad(client).enter("West", 8, 9, 9)
    assert tab.entry == {"bidder": "West", "bid": "8", "taken_ns": "9", "taken_ew": "9"}
    assert tab.enter("West", 8, 6, 9).totals == (6, 9)
    assert tab.entry == {}


def test_a_full_count_is_not_demanded_where_cards_can_be_out_of_play(client):
    assert Tab.new_pad(client).play(("South", 6, 1, 0)).totals == (-6, 0)


def test_point_cards_can_be_marked_in_place_of_numbers(client):
    tab = Tab.new_pad(client).enter("South", 8, "", "", by_cards="on", **FIRST_NIGHT)
    assert tab.totals == (8, 6)


def test_a_point_card_left_unmarked_is_named_and_the_marks_are_kept(client):
    marks = FIRST_NIGHT | {"pedro": ""}
    tab = Tab.new_pad(client).enter("South", 8, "", "", by_cards="on", **marks)
    assert tab.errors == "Still to mark: Pedro."
    assert (tab.entry["off-jack"], tab.entry["low"]) == ("out", "EW")
    assert "by_cards" in tab.entry


def test_only_this_games_point_cards_and_fates_are_offered(client):
    page = Tab.new_pad(client, "pedro-62").page
    assert not page.css("[name=off-jack], [value=out]")
    assert len(page.css(".point-cards input")) == 6 * 2


def test_a_throw_in_is_one_tap_and_passes_the_deal(client):
    tab = Tab.new_pad(client, dealer="East").do("throw-in")
    assert tab.totals == (0, 0)
    assert "All four passed" in tab.text()
    assert "South deals" in tab.text()


def test_there_is_no_throw_in_where_the_dealer_must_bid(client):
    tab = Tab.new_pad(client, "pedro-62", dealer="East")
    assert "All passed" not in tab.text()
    assert "must bid 7 or more" in tab.send("[data-hand]", do="throw-in").errors
    assert not tab.pad.changes.exists()


def test_a_bid_that_only_the_dealer_may_make_is_saved_with_a_query(client):
    tab = Tab.new_pad(client, "nicaraguan", dealer="East").play(("East", 6, 7, 6))
    assert "check the deal" not in tab.text()
    assert tab.play(("North", 6, 7, 6)).totals == (14, 12)
    assert "if South dealt, North could not bid 6" in tab.text()


def test_the_deal_can_be_corrected_and_moves_on_from_there(client):
    tab = Tab.new_pad(client, dealer="South", west="Wes").play(("South", 8, 8, 6))
    assert "Wes deals" in tab.text()
    tab.open(tab.url + "players/").send("main form", dealer="East", north="Nan")
    assert "East deals" in tab.text()
    assert "South & Nan" in tab.text()
    assert "South deals" in tab.do("throw-in").text()


def test_mending_a_name_on_an_old_page_leaves_the_deal_alone(client):
    tab = Tab.new_pad(client, dealer="South")
    names = Tab(client, tab.url + "players/")
    tab.do("throw-in")
    assert "Wes deals" in names.send("main form", dealer="South", west="Wes").text()


def test_players_who_share_a_name_are_told_apart(client):
    tab = Tab.new_pad(client, south="Al", west="al", north="East")
    assert tab.texts(".bidders label") == ["Al (South)", "East (North)", "al (West)", "East"]


@pytest.mark.parametrize(("rules", "is_hinted"), [("pedro-62", True), ("kitchen-table", False)])
def test_the_count_by_card_says_when_low_is_not_for_its_captor(client, rules, is_hinted):
    assert ("held it first" in Tab.new_pad(client, rules).texts(".point-cards")[0]) == is_hinted
