import pytest
from django.test import Client

from pedro_site.progress.models import Learner

from .keeper import Tab

pytestmark = pytest.mark.django_db


@pytest.fixture
def owner(client):
    return Tab.new_pad(client, "pedro-62", south="Sue").play(("South", 8, 8, 6))


@pytest.fixture
def watcher(owner):
    share = Tab(owner.client, owner.url + "share/").page
    assert share.css("svg.qr")
    return Tab(Client(), share.css_first(".share a").attrs["href"])


def test_the_link_shows_the_score_and_no_way_to_write(owner, watcher):
    assert watcher.totals == (8, 6)
    assert not watcher.page.css("main form, [name=csrfmiddlewaretoken]")
    assert owner.url not in watcher.page.html
    assert watcher.client.post(watcher.url, {"seen": 1, "do": "undo"}).status_code == 405
    assert watcher.client.get(owner.url).status_code == 404


def test_watching_stores_nothing_and_leaves_the_visitors_rules(watcher):
    watcher.client.get("/nicaraguan/")
    assert "Pedro to 62" in watcher.open(watcher.url).text()
    assert watcher.client.cookies["rules"].value == "nicaraguan"
    assert Learner.objects.count() == 1


def test_the_address_cannot_be_guessed(owner, watcher):
    assert len(owner.pad.watch_key) >= 22
    assert watcher.open(f"/pad/watch/{owner.pad.pk}/").status == 404


def test_a_poll_with_no_news_is_empty_and_cheap(watcher, django_assert_num_queries):
    with django_assert_num_queries(2):  # The visitor's rules, and the pad.
        assert watcher.poll().status_code == 204


def test_a_poll_brings_a_new_hand_and_announces_it(owner, watcher):
    owner.play(("West", 9, 6, 8))
    update = watcher.poll().text
    assert 'data-total-ew="-3"' in update
    assert "West bid 9, took 8: set, minus 9." in update.partition("#news")[2]
    assert "<html" not in update


def test_a_poll_brings_a_new_name(owner, watcher):
    owner.open(owner.url + "players/").send("main form", south="Susan")
    assert "Susan" in watcher.poll().text


def win_and_play_again(owner):
    while not owner.winner:
        owner.play(("South", 7, 14, 0))
    owner.send("[action$='rematch/']")
    return f"/pad/watch/{owner.pad.watch_key}/"


def test_a_watcher_is_taken_on_to_the_rematch(owner, watcher):
    owner.play(*[("South", 7, 14, 0)] * 4)
    assert watcher.open(watcher.url).winner == "NS"
    rematch = win_and_play_again(owner)
    assert follow(watcher).url == rematch


def follow(watcher):
    return watcher.open(watcher.poll().headers["HX-Redirect"])


def test_a_watcher_who_missed_the_last_hand_is_told_who_won(owner, watcher):
    win_and_play_again(owner)
    assert "64 to 6 after 5 hands Sue & North won" in follow(watcher).text()


@pytest.mark.parametrize("way_back", ["undo", "delete"])
def test_watchers_come_back_from_a_rematch_that_the_table_left(owner, watcher, way_back):
    first, first_link = owner.url, watcher.url
    win_and_play_again(owner)
    follow(watcher)
    opened_later = Tab(Client(), first_link)
    if way_back == "undo":
        owner.open(first).do("undo")
    else:
        owner.open(owner.url + "delete/").send("main form")
    assert follow(watcher).url == first_link
    update = opened_later.poll().text
    assert f'data-total-ns="{watcher.totals[0]}"' in update
    assert "Follow the game" not in update


def test_a_correction_is_shown_as_one(owner, watcher):
    owner.open_hand(1).enter("South", 8, 9, 5)
    assert "Hand 1 corrected." in watcher.poll().text.partition("#news")[0]
    owner.play(("West", 9, 6, 8))
    assert watcher.open(watcher.url).texts(".lines .badge") == ["corrected"]


def test_an_old_link_keeps_its_result_and_leads_to_the_latest_game(owner, watcher):
    win_and_play_again(owner)
    latest = win_and_play_again(owner)
    assert watcher.open(watcher.url).totals == (64, 6)
    assert watcher.link("main a.main").startswith(latest)
    assert watcher.poll().status_code == 204


def test_polling_stops_when_the_pad_is_deleted(owner, watcher):
    owner.pad.delete()
    reply = watcher.poll()
    assert (reply.status_code, "has been deleted" in reply.text) == (286, True)
    assert watcher.open(watcher.url).status == 404
