"""Starting, listing, owning and deleting pads, and their limits."""

import pytest
from django.test import Client

from pedro_site.progress.models import Learner
from pedro_site.scorepad import writing
from pedro_site.scorepad.models import LONGEST_NAME, Change, Pad
from tests.progress.factories import LearnerFactory, become

from .factories import ChangeFactory, PadFactory
from .keeper import Tab

pytestmark = pytest.mark.django_db


def test_reading_stores_nothing(client):
    for url in ("/pedro-62/pad/", "/pedro-62/settle/", "/pedro-62/settle/trick/?trump=clubs"):
        assert client.get(url).status_code == 200
    assert not Learner.objects.exists()


def test_a_pad_keeps_its_own_rules_and_leaves_the_learners_alone(client):
    url = Tab.new_pad(client, "nicaraguan").url
    client.get("/pedro-62/")
    tab = Tab(client, url).play(("South", 9, 6, 7))
    assert tab.totals == (-6, 7)
    assert "Nicaraguan Pedro" in tab.open(tab.link("a[href*=settle]")).text()
    assert client.cookies["rules"].value == "pedro-62"


def test_a_pad_can_change_its_rules_only_while_it_has_no_hands(client):
    client.get("/pidro,target=100/")
    tab = Tab.new_pad(client).play(("South", 8, 15, 0))
    late = Tab(client, tab.url + "rules/")
    assert "keeps its rules" in late.duplicate().send("main form", rules="pidro").text()
    tab.open_hand(1).do("remove").open(tab.link(".latest a"))
    assert tab.send("main form", rules="pidro,target=100").pad.rules_code == "pidro,target=100"
    # The hand of 15 points would not fit these rules.
    assert tab.send("[data-hand]", do="undo").errors == "There is nothing to undo."
    assert client.cookies["rules"].value == "pidro,target=100"


def test_a_guest_sent_the_pads_own_address_is_told_what_to_ask_for(client):
    tab = Tab(client, PadFactory(south="Sue").get_absolute_url())
    assert (tab.status, "Share live" in tab.text(), "Sue" in tab.text()) == (404, True, False)


def test_pads_are_listed_with_the_last_used_first(client):
    older = Tab.new_pad(client, south="Sue", north="Nan")
    Tab.new_pad(client, "pedro-62")
    older.play(("South", 9, 8, 6))
    PadFactory(south="Stranger")
    first, second = Tab(client, "/nicaraguan/pad/").texts(".pads li")
    assert first.startswith("Sue & Nan against East-West −9 to 6 after 1 hand Kitchen-table")
    assert "Pedro to 62" in second


def test_a_game_under_way_is_offered_first_until_it_is_won(client):
    tab = Tab.new_pad(client, "pedro-62,target=21", south="Sue", north="Nan")
    index = Tab(client, "/pedro-62/pad/")
    assert index.link(".under-way a") == tab.url
    assert "No hands yet" in index.text()
    tab.play(("South", 7, 14, 0), ("South", 7, 14, 0))
    assert not index.open(index.url).page.css(".under-way")
    assert "28 to 0 after 2 hands Sue & Nan won" in index.text()


def test_a_long_list_has_pages(client):
    learner = LearnerFactory()
    PadFactory.create_batch(21, learner=learner)
    tab = Tab(become(client, learner), "/pedro-62/pad/")
    assert (len(tab.texts(".pads li")), "Older pads" in tab.text()) == (20, True)
    assert len(tab.open("/pedro-62/pad/?page=2").texts(".pads li")) == 1
    assert tab.open("/pedro-62/pad/?page=x").status == 200


def test_a_rematch_keeps_the_players_and_rules_and_the_deal_moves_on(client):
    tab = Tab.new_pad(client, "pedro-62,target=21", south="Sue", dealer="North")
    again = tab.play(("South", 7, 14, 0), ("South", 7, 14, 0)).duplicate()
    tab.send("[action$='rematch/']")
    assert (tab.totals, tab.pad.rules_code) == ((0, 0), "pedro-62,target=21")
    assert "Sue deals" in tab.text()
    assert "Go to the rematch" in again.duplicate().text()
    assert again.send("[action$='rematch/']").url == tab.url


def test_a_pad_is_deleted_once_that_is_confirmed(client):
    tab = Tab.new_pad(client).play(("South", 8, 8, 6))
    again = tab.open(tab.url + "delete/").duplicate()
    assert Pad.objects.exists()
    assert "The pad is deleted." in tab.send("main form").text()
    assert again.send("main form").status == 200
    assert (Pad.objects.count(), Change.objects.count()) == (0, 0)


@pytest.mark.parametrize("has_pads", [True, False])
def test_nobody_else_can_read_or_change_a_pad(has_pads):
    pad = ChangeFactory().pad
    stranger = become(Client(), PadFactory().learner) if has_pads else Client()
    url = pad.get_absolute_url()
    for page in ("", "hands/1/", "players/", "scores.csv", "share/", "delete/", "rules/"):
        assert stranger.get(url + page).status_code == 404
    for page in ("", "hands/1/", "hands/1/before/", "players/", "rematch/", "rules/"):
        fields = {"seen": 1, "do": "throw-in", "south": "Mine"}
        assert stranger.post(url + page, fields).status_code == 404
    stranger.post(url + "delete/")
    pad.refresh_from_db()
    assert (pad.revision, pad.changes.count()) == (0, 1)


def test_spanish_joins_partners_with_e_before_an_i(client):
    client.get("/?lang=es")
    tab = Tab.new_pad(client, "nicaraguan", south="Ana", north="Isabel")
    assert "Ana e Isabel" in tab.text()
    assert "Ana y Isabel" not in tab.text()


def test_names_stay_text(client):
    name = "<b>*5♦*</b> %(x)s"
    tab = Tab.new_pad(client, "kitchen-table,target=21", south=name, dealer="South")
    assert f"{name} deals" in tab.text()
    tab.play(("South", 6, 15, 0), ("South", 6, 15, 0))
    assert f"{name} & North win!" in tab.text()
    assert f"{name} bid 6" in tab.text()
    assert f"{name} & North bid 6" in tab.open_hand(1).text()


@pytest.mark.parametrize(
    ("name", "reason"), [("x" * (LONGEST_NAME + 1), "at most 40"), ("a\0b", "control character")]
)
def test_a_name_that_cannot_be_kept_is_refused_and_the_others_stay(client, name, reason):
    tab = Tab.new_pad(client, south=name, west="Wes")
    assert reason in tab.errors
    assert tab.find("[name=west]").attrs["value"] == "Wes"
    assert not Learner.objects.exists()


def test_the_limit_on_pads_says_how_to_go_on(client, monkeypatch):
    monkeypatch.setattr(writing, "MOST_PADS", 1)
    Tab.new_pad(client)
    refused = Tab.new_pad(client)
    assert (refused.status, Pad.objects.count()) == (409, 1)
    assert "Delete one to start another." in refused.text()


@pytest.mark.parametrize("limit", ["MOST_HANDS", "MOST_CHANGES"])
def test_a_full_pad_says_so_and_keeps_the_entry(client, monkeypatch, limit):
    monkeypatch.setattr(writing, limit, 2)
    tab = Tab.new_pad(client).do("throw-in").do("throw-in").enter("South", 8, 8, 6)
    assert "which is the limit. Start a new pad." in tab.errors
    assert (tab.totals, tab.entry["taken_ns"]) == ((0, 0), "8")


@pytest.mark.parametrize("size", [1, 12])
def test_queries_do_not_grow_with_hands_or_pads(client, django_assert_num_queries, size):
    learner = LearnerFactory()
    for pad in PadFactory.create_batch(size, learner=learner):
        ChangeFactory.create_batch(size, pad=pad)
    become(client, learner)
    client.get(pad.get_absolute_url())  # Renews the learner, which is done once a day.
    with django_assert_num_queries(4):
        client.get("/kitchen-table/pad/")
    with django_assert_num_queries(3):
        client.get(pad.get_absolute_url())
    with django_assert_num_queries(9):  # Two are the test's savepoint.
        client.post(pad.get_absolute_url(), {"seen": size, "do": "throw-in"})
