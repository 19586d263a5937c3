import pytest

from .keeper import Tab

pytestmark = pytest.mark.django_db


@pytest.fixture
def tab(client):
    """At 8-6, then 18-11, then 19-20, in a game to 21."""
    tab = Tab.new_pad(client, "kitchen-table,target=21")
    return tab.play(("South", 8, 8, 6), ("North", 7, 10, 5), ("West", 9, 1, 9))


def test_a_hand_opens_as_it_was_written(tab):
    entry = {"bidder": "North", "bid": "7", "taken_ns": "10", "taken_ew": "5"}
    assert tab.open_hand(2).entry == entry


@pytest.mark.parametrize(
    ("mend", "totals"), [({"taken_ns": 2}, (2, 12)), ({"taken_ew": 8}, (6, 8))]
)
def test_where_one_number_gives_the_other_either_can_be_corrected_alone(client, mend, totals):
    tab = Tab.new_pad(client, "pedro-62").play(("East", 8, 10, "")).open_hand(1)
    again, fields = tab.duplicate(), tab.entry | mend
    assert tab.send("form[data-hand]", **fields).totals == totals
    assert again.send("form[data-hand]", **fields).totals == totals


def insert_before(tab, place):
    return tab.open(tab.open_hand(place).link("a[href$='before/']"))


def test_a_missed_hand_goes_in_its_place_and_can_be_corrected_and_undone(tab):
    insert_before(tab, 2).enter("East", 7, 0, 5)
    assert tab.texts(".lines td b") == ["8", "6", "8", "−1", "18", "4", "19", "13"]
    assert "Hand 2 inserted. East bid 7" in tab.text()
    assert tab.open_hand(2).enter("East", 6, 0, 5).totals == (19, 14)
    assert tab.open_hand(3).do("remove").totals == (9, 9)
    assert tab.do("undo").do("undo").do("undo").totals == (19, 20)


def test_a_missed_hand_moves_the_deal_unless_the_table_has_set_it_since(client):
    tab = Tab.new_pad(client, dealer="South").do("throw-in")
    assert "North deals" in insert_before(tab, 1).do("throw-in").text()
    tab.open(tab.url + "players/").send("main form", dealer="South")
    assert "South deals" in insert_before(tab, 1).do("throw-in").text()


def test_removing_a_hand_leaves_a_dealer_who_was_just_set(client):
    tab = Tab.new_pad(client, dealer="South").do("throw-in").do("throw-in")
    tab.open(tab.url + "players/").send("main form", dealer="West")
    assert "West deals" in tab.open_hand(1).do("remove").text()
    assert "North deals" in tab.do("throw-in").text()
    assert "West deals" in tab.do("undo").text()


def test_later_totals_follow_a_correction(tab):
    tab.open_hand(1).enter("South", 9, 8, 6)
    assert tab.texts(".lines td b") == ["−9", "6", "1", "11", "2", "20"]
    assert "Hand 1 corrected." in tab.text()


def test_later_totals_follow_a_removal(tab):
    assert tab.open_hand(2).do("remove").totals == (9, 15)
    assert tab.open_hand(2).entry["bidder"] == "West"


def test_a_hand_can_become_a_throw_in_and_a_hand_again(tab):
    assert tab.open_hand(1).do("throw-in").totals == (11, 14)
    assert tab.open_hand(1).enter("East", 6, 0, 6).totals == (11, 20)


def test_hands_after_a_new_win_are_kept_but_do_not_count(tab):
    tab.open_hand(1).enter("South", 8, 14, 1)
    assert (tab.totals, tab.winner) == ((24, 6), "NS")
    assert tab.texts(".void") == ["3 West bid 9, took 9: made. After the win: does not count"]
    assert "so it does not count" in tab.open_hand(3).text()

    tab.open(tab.pad.get_absolute_url()).open_hand(1).enter("South", 8, 8, 6)
    assert (tab.totals, tab.winner, tab.texts(".void")) == ((19, 20), None, [])


def test_a_correction_can_give_the_game_to_the_other_side(tab):
    assert tab.play(("South", 6, 7, 7)).winner == "NS"
    assert tab.open_hand(4).enter("East", 6, 7, 7).winner == "EW"


def test_undo_takes_back_adding_correcting_and_removing_in_turn(tab):
    tab.open_hand(1).enter("South", 9, 8, 6).open_hand(2).do("remove").do("throw-in")
    steps = [(tab.do("undo").totals, len(tab.texts(".lines a"))) for _ in range(6)]
    assert steps == [
        ((-8, 15), 2),
        ((2, 20), 3),
        ((19, 20), 3),
        ((18, 11), 2),
        ((8, 6), 1),
        ((0, 0), 0),
    ]
    assert not tab.page.css("[value=undo]")
    assert tab.send("[data-hand]", do="undo").errors == "There is nothing to undo."


def test_undoing_the_winning_hand_reopens_the_game(tab):
    tab.play(("South", 6, 7, 7)).do("undo")
    assert (tab.winner, tab.totals) == (None, (19, 20))
    assert tab.play(("West", 6, 0, 6)).winner == "EW"


def test_a_wrong_correction_changes_nothing(tab):
    assert "only 15 points" in tab.open_hand(1).enter("South", 8, 9, 9).errors
    assert tab.entry["taken_ns"] == "9"
    assert tab.open(tab.pad.get_absolute_url()).totals == (19, 20)


@pytest.mark.parametrize("key", [0, 4, 10**30])
def test_a_hand_that_was_never_written_is_not_found(tab, key):
    url = f"{tab.url}hands/{key}/"
    assert tab.client.get(url).status_code == 404
    assert tab.client.post(url, {"seen": 3, "do": "remove"}).status_code == 409
