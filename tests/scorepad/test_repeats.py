"""Double taps, second tabs, and requests that arrive at the same moment."""

from functools import partial

import pytest
from django.test import Client

from pedro_site.scorepad.models import Change, Pad
from tests.pages import hidden_fields
from tests.progress.factories import become
from tests.progress.test_races import at_once

from .factories import PadFactory
from .keeper import Tab

pytestmark = pytest.mark.django_db

HAND = {"bidder": "South", "bid": 8, "taken_ns": 8, "taken_ew": 6}


@pytest.fixture
def tab(client):
    return Tab.new_pad(client).play(("South", 8, 8, 6), ("West", 7, 2, 7))


def test_a_double_tap_on_start_makes_one_pad(client):
    fields = hidden_fields(Tab(client, "/pedro-62/pad/").find("[data-new-pad]"))
    first, second = (client.post("/pedro-62/pad/", fields) for _ in range(2))
    assert first.url == second.url == Pad.objects.get().get_absolute_url()
    assert client.post("/pedro-62/pad/", fields | {"south": "Sue"}).url != first.url


def test_a_hand_sent_twice_counts_once_even_after_another(tab):
    again, late = tab.duplicate(), tab.duplicate()
    tab.play(("North", 6, 6, 1))
    assert again.play(("North", 6, 6, 1)).totals == (16, 14)
    assert "already saved, and it counts once" in again.text()
    tab.play(("East", 6, 0, 6))
    assert late.play(("North", 6, 6, 1)).totals == (16, 20)


def test_the_same_hand_can_really_happen_twice(tab):
    assert tab.play(("West", 7, 2, 7)).totals == (12, 20)


@pytest.mark.parametrize(("what", "lines"), [("undo", 1), ("throw-in", 3), ("remove", 1)])
def test_a_button_tapped_twice_acts_once(tab, what, lines):
    if what == "remove":
        tab.open_hand(1)
    again = tab.duplicate()
    tab.do(what)
    assert (again.do(what).status, len(again.texts(".lines a"))) == (200, lines)


def test_a_different_hand_from_a_stale_tab_is_held_until_it_is_sent_again(tab):
    stale = tab.duplicate()
    tab.play(("North", 6, 6, 1))
    stale.enter("East", 9, 1, 11)
    assert (stale.status, stale.totals) == (409, (16, 14))
    assert "Not saved: the pad was changed somewhere else" in stale.errors
    assert stale.entry == {"bidder": "East", "bid": "9", "taken_ns": "1", "taken_ew": "11"}
    assert stale.enter("East", 9, 1, 11).totals == (17, 25)


def test_a_hand_mended_after_a_lost_reply_can_replace_the_one_that_arrived(tab):
    stale = tab.duplicate()
    tab.play(("North", 8, 10, 5))
    assert "Hand 3. North bid 8, took 10" in stale.enter("North", 8, 9, 6).errors
    replaces = stale.find("button[name=replaces]").attrs["value"]
    assert stale.enter("North", 8, 9, 6, replaces=replaces).totals == (19, 19)


def test_a_hand_that_was_undone_elsewhere_is_not_called_saved(tab):
    stale = tab.duplicate()
    tab.play(("North", 6, 6, 1)).do("undo")
    assert "Not saved" in stale.enter("North", 6, 6, 1).errors


def test_a_stale_undo_leaves_a_hand_that_it_never_saw(tab):
    stale = tab.duplicate()
    tab.play(("North", 6, 6, 1))
    assert (stale.do("undo").status, stale.totals) == (409, (16, 14))


def test_a_correction_to_a_hand_removed_elsewhere_says_so_and_is_kept(tab):
    stale = tab.open_hand(1).duplicate()
    tab.do("remove")
    assert "no longer on the pad" in stale.enter("South", 8, 9, 6).errors
    assert stale.entry["taken_ns"] == "9"


def test_a_hand_sent_after_the_win_is_kept_on_the_screen_but_not_added(client):
    tab = Tab.new_pad(client, "kitchen-table,target=21").play(("South", 6, 15, 0))
    stale = tab.duplicate()
    tab.play(("South", 6, 15, 0))
    assert stale.enter("West", 6, 0, 7).entry["taken_ew"] == "7"
    assert "the game is over" in stale.enter("West", 6, 0, 7).errors
    assert stale.totals == (30, 0)


@pytest.mark.parametrize("seen", ["", "-1", "x", "99", "9" * 5000], ids=lambda seen: seen[:3])
def test_a_version_that_makes_no_sense_is_treated_as_stale(tab, seen):
    assert tab.enter("West", 7, 2, 7, seen=seen).status == 409
    assert tab.totals == (10, 13)


def posts_at_once(learner, posts):
    jobs = [partial(become(Client(), learner).post, url, fields) for url, fields in posts]
    return sorted(response.status_code for response in at_once(jobs))


@pytest.mark.django_db(transaction=True)
def test_racing_copies_of_a_hand_count_once():
    pad = PadFactory()
    posts = [(pad.get_absolute_url(), HAND | {"seen": 0})] * 4
    assert posts_at_once(pad.learner, posts) == [302] * 4
    assert pad.changes.count() == 1


@pytest.mark.django_db(transaction=True)
def test_of_different_hands_that_race_one_is_saved_and_the_rest_are_told():
    pad = PadFactory()
    posts = [(pad.get_absolute_url(), HAND | {"seen": 0, "bid": bid}) for bid in range(6, 10)]
    assert posts_at_once(pad.learner, posts) == [302, 409, 409, 409]
    assert pad.changes.count() == 1


@pytest.mark.django_db(transaction=True)
def test_racing_starts_and_rematches_make_one_pad_each():
    pad = PadFactory()
    posts = [("/pedro-62/pad/", {"token": "t"}), (f"/pad/{pad.pk}/rematch/", {})] * 3
    assert posts_at_once(pad.learner, posts) == [302] * 6
    assert Pad.objects.count() == 3


@pytest.mark.django_db(transaction=True)
def test_a_hand_that_races_a_deletion_leaves_nothing_behind():
    pad = PadFactory()
    posts = [(pad.get_absolute_url(), HAND | {"seen": 0}), (f"/pad/{pad.pk}/delete/", {})] * 2
    assert set(posts_at_once(pad.learner, posts)) <= {302, 404}
    assert (Pad.objects.count(), Change.objects.count()) == (0, 0)
