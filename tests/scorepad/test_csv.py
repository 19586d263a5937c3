import csv

import pytest

from .keeper import Tab

pytestmark = pytest.mark.django_db


def download(tab):
    """Quoted cells come back as text, and bare ones as numbers."""
    response = tab.client.get(tab.url + "scores.csv")
    assert response["Content-Disposition"].startswith("attachment")
    assert response.content.startswith(b"\xef\xbb\xbf")
    lines = response.content.decode("utf-8-sig").splitlines()
    return list(csv.reader(lines, quoting=csv.QUOTE_NONNUMERIC))


def test_scores_are_numbers_even_below_zero(client):
    tab = Tab.new_pad(client, west='Zoë "Z", Jr').play(("West", 9, 5, 6)).do("throw-in")
    headings, *rows = download(tab)
    assert headings[9:11] == ["North-South total", 'Zoë "Z", Jr & East total']
    assert rows == [
        [1, "West", 'Zoë "Z", Jr', 9, "set", 5, 6, 5, -9, 5, -9, ""],
        [2, "", "", "", "thrown in", 0, 0, 0, 0, 5, -9, ""],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-Al", "@Al", "＝1+1", "007", "\t=A1"])
def test_a_name_that_looks_like_a_formula_or_number_stays_text(client, name):
    tab = Tab.new_pad(client, "kitchen-table,target=21", south=name)
    rows = download(tab.play(("South", 6, 15, 0), ("South", 6, 15, 0)))
    with_name = [cell for row in rows for cell in row if name.strip() in str(cell)]
    assert len(with_name) == 6
    assert all(cell.startswith("'" + name.strip()) for cell in with_name)


def test_a_hand_after_the_win_adds_nothing_to_its_column(client):
    tab = Tab.new_pad(client, "kitchen-table,target=21")
    tab.play(("South", 6, 6, 0), ("South", 6, 7, 0), ("West", 6, 0, 7))
    *_, won, after = download(tab.open_hand(1).enter("South", 6, 15, 0))
    assert won[-1] == "North-South reached 21 and won the game."
    assert after[7:] == ["", "", "", "", "After the win: does not count"]


def test_a_doubled_bid_is_written_at_its_face_and_scored_twice(client):
    _, row = download(Tab.new_pad(client, "california").play(("West", 16, 3, "")))
    assert row == [1, "West", "West", 16, "set", 3, 13, 3, -32, 3, -32, ""]
