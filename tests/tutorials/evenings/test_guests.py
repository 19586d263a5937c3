"""Starting an evening, joining it, and what its host may see."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from pedro_site.accounts.merge import merge_guest
from pedro_site.progress.models import Learner
from tests.drills.asking import play_round, right_answer, wrong_answer
from tests.progress.factories import LearnerFactory, UserFactory, become
from tests.tutorials.factories import GuestFactory
from tests.visitor import Visitor
from tutorials.evenings import writing
from tutorials.evenings.guest_list import guest_list
from tutorials.evenings.models import Evening, Guest

CHECK = "/kitchen-table/drills/ready/?short"
HOUSE = "pedro-62,target=52"


def take_check(guest, *missing, start=CHECK):
    def answer(url):
        return (wrong_answer if int(url.split("/")[-2]) in missing else right_answer)(url)

    play_round(guest.client, start, answer)


def roll(host):
    lines = host.open(host.url).texts("[data-guests] .roll li")
    return [each.removesuffix(" Remove") for each in lines]


def test_a_guest_reads_the_hosts_words_as_text_and_gets_the_evenings_rules(visitor):
    form = visitor.open(f"/{HOUSE}/evening/").find("form[data-new-evening]")
    for _tap in range(2):
        visitor.send(form, name="<b>Rosa's", note="No *table* talk\r\n<script>")
    assert Evening.objects.count() == 1

    guest = Visitor(Client()).open("/pidro/").open(visitor.link("[data-guest-link]"))
    assert guest.text("h1") == "<b>Rosa's"
    assert guest.find(".note").text() == "No *table* talk\n<script>"
    assert "\r" not in guest.response.text  # The parser would hide one.
    assert len(guest.page.css("main button")) == 1
    assert guest.client.cookies["rules"].value == "pidro"

    guest.send("form[data-join]")
    assert guest.url == f"/{HOUSE}/learn/table/goal/?tonight"
    assert guest.client.cookies["rules"].value == HOUSE
    assert "<b>Rosa's You are a guest." in guest.open("/").text()


@pytest.mark.parametrize(
    ("name", "note", "fault"),
    [(" ", "kept", "a name"), ("x" * 61, "kept", "60"), ("Friday", "x" * 501, "500")],
)
def test_a_fault_is_named_and_nothing_typed_is_lost(visitor, name, note, fault):
    visitor.open("/pidro/evening/").send("form[data-new-evening]", name=name, note=note)

    assert (visitor.status, visitor.text("textarea")) == (422, note)
    assert fault in visitor.text(".fault")
    assert not Learner.objects.exists()


def test_the_host_sees_how_far_each_guest_is_and_who_is_ready(host, join):
    join("Ana").answer("AH")
    take_check(join("Bo"))
    take_check(join(), 1, 3)
    take_check(join("Di"), start=CHECK.removesuffix("?short"))
    take_check(Visitor(Client()).open(Evening.objects.get().invitation), 2, 4)  # Never joins.

    assert roll(host) == [
        "Ana 1 of 13 steps",
        "Bo Has the basics 0 of 13 steps",
        "Guest 3 Not ready yet 0 of 13 steps",
        "Di Ready 0 of 13 steps",
    ]
    assert host.mark("guests") == "4"
    assert "2 of 4 have passed a check" in host.text()
    assert len(host.page.css("[data-missed]")) == 2


def test_the_rules_missed_most_count_each_guest_once(evening, join, django_assert_num_queries):
    for number in range(3):
        guest = join()
        guest.open("/kitchen-table/learn/following/off-card-follows/?tonight").answer("KS")
        if number:
            guest.open("/kitchen-table/learn/scoring/set/?tonight").answer("0,8")
            take_check(guest, 4, 5, number)

    with django_assert_num_queries(3):
        missed = guest_list(evening).missed
    assert [each.guests for each in missed] == [3, 2, 1]
    assert "off-card" in missed[0].reminder
    assert "set" in missed[1].reminder


def test_a_retake_counts_only_once_it_is_finished(host, join):
    guest = join("Ana")
    take_check(guest, 1, 2)
    question = guest.open(CHECK).url
    guest.answer(*right_answer(question))
    assert "Not ready yet" in roll(host)[0]

    take_check(guest)
    assert "Has the basics" in roll(host)[0]
    assert not host.find("[data-missed]")


def test_a_poll_brings_nothing_until_there_is_news(host, join):
    assert host.poll().status_code == 204
    join("Ana")
    assert 'data-guests="1"' in host.poll().text
    Evening.objects.all().delete()
    assert host.poll()["HX-Refresh"] == "true"


def test_only_the_host_sees_or_changes_anything(evening, join):
    join("Ana")
    other, url = join("Bo"), evening.get_absolute_url()
    ana = Guest.objects.get(name="Ana")

    assert {other.open(url + page).status for page in ("", "change/", "delete/")} == {404}
    for page in ("change/", "delete/", f"guests/{ana.pk}/delete/"):
        other.client.post(url + page, {"name": "Mine", "rules": "pidro"})
    assert (Evening.objects.get().name, Guest.objects.count()) == (evening.name, 2)
    for page in ("", "board/", "room/", "pad/"):
        assert "Ana" not in other.open(evening.invitation + page).text()
        assert "0 of 2" not in other.text()


def test_a_guest_who_leaves_or_is_removed_is_seen_no_more(evening, host, join):
    ana, bo = join("Ana"), join("Bo")
    take_check(ana, 1, 2)
    ana.open(evening.invitation).tap("form[action$='leave/'] button")
    assert roll(host) == ["Bo 0 of 13 steps"]
    assert not host.find("[data-missed]")

    host.client.post(host.find(".roll button").attrs["formaction"])
    assert roll(host) == []
    assert "You have joined" not in bo.open(evening.invitation).text()


def test_the_host_can_change_the_evening_and_delete_it(evening, host, join):
    guest = join("Ana").answer("AH")
    host.open(f"{host.url}change/").send("main form", name="Sunday", note="", rules="pidro")
    assert "Sunday The game is Finnish Pidro" in guest.open(evening.invitation).text()

    host.open(f"{host.url}delete/").tap("main form button")
    assert guest.open(evening.invitation).text("h1") == "There is no evening here"
    assert Learner.objects.filter(finished_steps__isnull=False).exists()


def test_a_full_evening_says_so_but_its_guests_can_carry_on(evening, join, monkeypatch):
    monkeypatch.setattr(writing, "MOST_GUESTS", 1)
    ana, late = join("Ana"), join("Bo")
    ana.open(evening.invitation).send("form[data-join]", name="Anna")

    assert (late.status, ana.status) == (409, 200)
    assert Guest.objects.get().name == "Anna"


def test_joining_on_two_phones_and_signing_in_makes_one_guest(evening):
    member = LearnerFactory(user=UserFactory())
    GuestFactory(evening=evening, learner=member)
    merge_guest(GuestFactory(evening=evening).learner, member.user)
    assert Guest.objects.get().learner == member


def test_the_hosts_download_has_no_guest_and_no_link(evening, client):
    GuestFactory(evening=evening, name="Ana")
    text = become(client, evening.learner).get("/account/download/").text

    assert evening.name in text
    assert "Ana" not in text
    assert evening.key not in text


def test_an_idle_hosts_evening_is_pruned_and_its_guests_are_not(evening):
    guest = GuestFactory(evening=evening)
    Learner.objects.filter(evenings=evening).update(active_at=timezone.now() - timedelta(9))
    call_command("prune_guests", "--days=7")

    assert not Evening.objects.exists()
    assert Learner.objects.get() == guest.learner
