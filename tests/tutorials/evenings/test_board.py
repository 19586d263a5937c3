"""Every table's score on one page."""

import pytest
from django.test import Client

from pedro_site.scorepad.models import Pad
from pedro_site.scorepad.writing import start_rematch
from tests.pages import texts
from tests.scorepad.factories import ChangeFactory
from tests.tutorials.factories import BoardEntryFactory
from tests.visitor import Visitor
from tutorials.evenings import writing


@pytest.fixture
def board(evening):
    return Visitor(Client()).open(f"{evening.invitation}board/")


def start_pad(url, **names):
    return Visitor(Client()).open(url).send("form[data-new-pad]", **names)


def score(keeper, ours):
    keeper.send("form[data-hand]", bidder="South", bid=8, taken_ns=ours, taken_ew=15 - ours)


def totals(board):
    tables = board.open(board.url).page.css(".scores li")
    return [tuple(map(int, texts(table, ".totals b"))) for table in tables]


def test_only_pads_from_the_evenings_link_are_on_it_and_nobody_else_can_write(evening, board):
    first = start_pad(f"{evening.invitation}pad/", south="<i>Ana")
    start_pad(f"{evening.invitation}pad/")
    start_pad("/kitchen-table/pad/", south="Private")
    assert totals(board) == [(0, 0), (0, 0)]
    assert board.poll().status_code == 204

    score(first, 9)
    assert 'data-total-ns="9"' in board.poll().text
    assert totals(board) == [(9, 6), (0, 0)]
    assert "<i>Ana & North" in board.text()
    assert not board.find("main form")
    assert all(pad.watch_key not in board.page.html for pad in Pad.objects.all())
    assert board.open(first.url).status == 404


def test_a_table_stays_through_its_rematch(evening, board):
    keeper = start_pad(f"{evening.invitation}pad/")
    for _hand in range(4):
        score(keeper, 14)
    assert totals(board) == [(56, 4)]
    assert board.find("[data-winner=NS]")

    score(keeper.tap("form[action$='rematch/'] button"), 10)
    assert totals(board) == [(10, 5)]


def test_a_game_begun_elsewhere_can_be_put_on_and_taken_off(evening, board, host):
    keeper = start_pad("/pidro/pad/").open(f"{evening.invitation}pad/").tap("form.panel button")
    assert "Table 1 Finnish Pidro" in board.open(board.url).text()
    assert not keeper.open(f"{evening.invitation}pad/").find("form.panel")

    for remover, is_kept in (start_pad("/pidro/pad/"), True), (host, False):
        remover.client.post(keeper.find(".roll button").attrs["formaction"])
        assert bool(totals(board)) is is_kept
    keeper.open(keeper.url).tap("form.panel button").open(f"{evening.invitation}pad/")
    keeper.client.post(keeper.find(".roll button").attrs["formaction"])
    assert totals(board) == []
    assert Pad.objects.count() == 2


def test_a_full_board_starts_no_pad(evening, monkeypatch):
    monkeypatch.setattr(writing, "MOST_TABLES", 1)
    assert [start_pad(f"{evening.invitation}pad/").status for _table in range(2)] == [200, 409]
    assert Pad.objects.count() == 1


def test_more_tables_and_rematches_take_no_more_queries(evening, client, django_assert_num_queries):
    for entry in BoardEntryFactory.create_batch(4, evening=evening):
        rematch = start_rematch(entry.pad.learner, entry.pad)
        ChangeFactory(pad=start_rematch(entry.pad.learner, rematch))

    with django_assert_num_queries(4):
        assert client.get(f"{evening.invitation}board/").text.count("Hand 1.") == 4
