import re

import pytest
from playwright.sync_api import expect

from tests.progress.factories import UserFactory

from .keeping_score import enter, expect_totals, fill_in, save, start
from .network import lose_next_reply, slow_down
from .waiting import page_change

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def pad(open_page):
    """With no service worker, as on a home network's plain HTTP."""
    page = open_page(service_workers="block")
    start(page, "pedro-62")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.tap()


def test_waiting_hands_outlive_the_tab_and_arrive_in_order(pad, assert_accessible):
    pad.context.set_offline(True)
    for hand in ("North", 8, 10), ("West", 9, "", 8), ("East", 7, 9, 9):
        enter(pad, *hand)
    expect(pad.locator("#impossible")).to_be_visible()
    enter(pad, "East", 7, 5, 9)
    expect(pad.locator(".totals b")).to_have_text(["21", "4"])
    expect(pad.locator("[data-waiting] p")).to_have_text(
        ["North bid 8, took 10.", "West bid 9, took 8.", "East bid 7, took 9."]
    )
    assert_accessible(pad)
    fill_in(pad, "South", 7, 1)
    address, page = pad.url, pad.context.new_page()
    pad.close()
    page.context.set_offline(False)
    page.goto(address)
    expect_totals(page, 21, 4)
    expect(page.locator(".lines td:nth-child(2) b")).to_have_text(["10", "16", "21"])
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.locator("[name=taken_ns]")).to_have_value("1")


def test_a_hand_mended_after_a_lost_reply_or_during_a_slow_one_counts_once(pad):
    held = []
    pad.route(pad.url, lambda route: held.append(route))
    lose_next_reply(pad, pad.url)
    enter(pad, "North", 8, 10)
    press(pad, "Change")
    pad.locator("[name=taken_ns]").fill("9")
    save(pad)
    pad.unroute_all()
    expect_totals(pad, 9, 5)

    pad.route(pad.url, lambda route: held.append(route), times=1)
    with pad.expect_request(pad.url):
        enter(pad, "West", 7, 6)
    pad.locator("[name=taken_ns]").fill("7")
    held[-1].continue_()
    expect_totals(pad, 15, 13)
    expect(pad.locator("#mending")).to_be_visible()
    save(pad)
    expect_totals(pad, 16, 12)
    expect(pad.locator(".lines a")).to_have_count(2)


def test_a_missed_hand_mended_after_a_lost_reply_counts_once(pad):
    enter(pad, "North", 8, 10)
    expect_totals(pad, 10, 4)
    pad.goto(f"{pad.url}hands/1/before/")
    lose_next_reply(pad, pad.url)
    enter(pad, "West", 9, 3)
    expect(pad.locator("#trouble")).to_be_visible()
    enter(pad, "West", 9, 4)
    press(pad, "Mine replaces hand 1")
    expect_totals(pad, 14, 14)


def test_when_another_phone_wrote_meanwhile_it_asks_with_both_in_view(pad, open_page):
    other = open_page(storage_state=pad.context.storage_state(), service_workers="block")
    other.goto(pad.url)
    pad.context.set_offline(True)
    for hand in ("South", 7, 7), ("East", 7, 7), ("North", 8, 9), ("West", 7, 0):
        enter(pad, *hand)
    press(pad, "Remove")
    enter(other, "North", 8, 10)
    expect_totals(other, 10, 4)
    pad.context.set_offline(False)
    expect(pad.locator(".refusal dd")).to_contain_text(["took 10", "East bid 7"])
    press(pad, "Discard mine")
    expect(pad.locator(".refusal dd")).to_contain_text(["took 10", "took 9"])
    press(pad, "Mine replaces hand 1")
    expect_totals(pad, 9, 19)


def test_a_hand_waits_while_the_site_cannot_save(pad, browser_faults):
    pad.route(pad.url, lambda route: route.fulfill(status=503, body="<main><h1>Full"), times=1)
    enter(pad, "North", 8, 10)
    expect(pad.locator("#held span")).to_have_text("Full")
    expect_totals(pad, 10, 4)
    expect(pad.locator("#held")).to_be_hidden()
    browser_faults.clear()


def test_a_half_entered_hand_outlives_settling_an_argument_on_a_slow_line(pad):
    fill_in(pad, "East", 9, 3)
    with page_change(pad):
        pad.get_by_role("link", name="Settle it").tap()
    with page_change(pad):
        pad.locator("a[href*='worth/?trump=hearts']").tap()
    slow_down(pad)
    for card in "AH", "JH", "10H", "5H":
        pad.locator(f".picker [data-card='{card}']").tap()
    pad.get_by_role("radio", name="Diamonds").check()
    expect(pad).to_have_url(re.compile("AH,JH,10H,5H$"))
    pad.locator(".picker [data-card='5D']").tap()
    expect(pad.locator("h1")).to_contain_text("Worth 13 points")
    with page_change(pad):
        pad.get_by_role("link", name="Back to the pad").tap()
    expect(pad.locator("[name=taken_ns]")).to_have_value("3")
    save(pad)
    expect_totals(pad, 3, 11)


def test_the_pad_reopens_offline_as_a_copy_but_not_after_signing_out(page, client):
    client.force_login(UserFactory())
    page.goto("/healthz")
    session = {"name": "sessionid", "value": client.cookies["sessionid"].value, "url": page.url}
    page.context.add_cookies([session])
    start(page)
    enter(page, "South", 8, 8, 6)
    expect_totals(page, 8, 6)
    address = page.url
    page.evaluate(
        """async () => {
            await navigator.serviceWorker.ready;
            const copy = async (path) => await (await caches.match(path))?.text() ?? "";
            const isKept = async () => await copy("/static/js/scorepad.js")
                && (await copy(location.pathname)).includes('data-total-ns="8"');
            while (!await isKept()) await new Promise(resolve => setTimeout(resolve, 50));
        }"""
    )
    page.context.set_offline(True)
    page.reload()
    expect(page.locator("#behind")).to_be_visible()
    enter(page, "West", 7, 2, 7)
    expect(page.locator(".totals b")).to_have_text(["10", "13"])
    page.context.set_offline(False)
    expect_totals(page, 10, 13)
    expect(page.locator("#behind")).to_be_hidden()

    other = page.context.new_page()
    other.goto("/account/")
    with page_change(other):
        other.get_by_role("button", name="Sign out").tap()
    assert not other.evaluate("address => caches.match(address).then(Boolean)", address)
    enter(page, "North", 6, 6, 1)
    expect(page.locator("#held")).to_contain_text("You are signed out")
    expect(page.locator("[data-waiting]")).to_have_count(1)
