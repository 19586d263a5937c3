import re

import pytest
from playwright.sync_api import expect

from .keeping_score import enter, expect_totals, start
from .network import double_tap
from .waiting import page_change

pytestmark = pytest.mark.django_db(transaction=True)


def expect_on_screen(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


def small_targets(page):
    return page.locator(
        "main :is(a:not(.term), button, label:has(input), [type=number])"
    ).evaluate_all(
        """all => all.filter(each => {
            const {width, height} = each.getBoundingClientRect();
            return width && Math.min(width, height) < 43.5;
        }).map(each => each.outerHTML)"""
    )


def test_a_whole_game_on_a_phone(page, assert_accessible):
    page.add_init_script("navigator.wakeLock.request = async kind => (lock = {kind, release() {}})")
    page.goto("/kitchen-table/pad/")
    expect_on_screen(page, "[data-new-pad]")
    page.get_by_role("textbox", name="South").fill("Zoë")
    assert_accessible(page)
    with page_change(page):
        page.get_by_role("button", name="Start a pad").tap()

    enter(page, "South", 8, 9, 9)
    expect(page.get_by_text("only 15 points")).to_be_focused()
    assert page.evaluate("lock.kind") == "screen"
    page.get_by_label("Count by card").check()
    marks = {"high": "NS", "jack": "NS", "off-jack": "out", "ten": "NS", "pedro": "NS"}
    for role, fate in (marks | {"off-pedro": "EW", "low": "EW"}).items():
        page.check(f"[name={role}][value={fate}]")
    page.reload()
    expect_on_screen(page, ".totals", "[data-hand]")
    assert_accessible(page)
    assert small_targets(page) == []
    page.get_by_role("button", name="Save").tap()
    expect_totals(page, 8, 6)

    for hand, totals in [
        (("West", 9, 5, 6), (13, -3)),
        (("North", 7, 14, 1), (27, -2)),
        (("South", 10, 15, 0), (42, -2)),
    ]:
        enter(page, *hand)
        expect_totals(page, *totals)
        expect_on_screen(page, ".totals", "[data-hand]")

    with page_change(page):
        page.get_by_role("link", name="West bid 9").tap()
    expect(page.get_by_text("A set costs the bid")).to_be_visible()
    assert_accessible(page)
    enter(page, "West", 6, 5, 6)
    expect_totals(page, 42, 13)
    enter(page, "North", 8, 9, 5)
    expect(page.locator("[data-winner=NS]")).to_be_visible()
    page.reload()
    expect_totals(page, 51, 18)
    assert_accessible(page)
    assert small_targets(page) == []
    page.get_by_role("button", name="Start a rematch").tap()
    expect_totals(page, 0, 0)


def test_a_double_tap_counts_once_even_if_the_reply_comes_between_its_halves(page):
    start(page)
    lines = page.locator(".lines a")
    double_tap(page, "[value=throw-in] + button", lambda: expect(lines).to_have_count(1))
    enter(page, "South", 8, 8, 6)
    expect_totals(page, 8, 6)
    double_tap(page, "[value=undo] + button", lambda: expect_totals(page, 0, 0))
    page.reload()
    expect(lines).to_have_count(1)


def test_others_follow_the_score_without_losing_their_place(
    page, open_page, assert_accessible, browser_faults
):
    start(page, "pedro-62")
    with page_change(page):
        page.get_by_role("link", name="Share live").tap()
    watcher = open_page(color_scheme="dark")
    watcher.clock.install()
    watcher.goto(page.locator(".share a").inner_text())
    watcher.get_by_role("link", name="Practice").focus()

    watcher.context.set_offline(True)
    watcher.clock.run_for(3000)
    expect(watcher.locator("#behind")).to_be_visible()
    expect(watcher.locator("#news")).to_be_empty()
    with page_change(page):
        page.locator("a.main").tap()
    enter(page, "West", 9, 6, "")
    expect_totals(page, 6, -9)
    watcher.context.set_offline(False)
    watcher.clock.run_for(3000)

    expect_totals(watcher, 6, -9)
    expect(watcher.locator("#behind")).to_be_hidden()
    expect(watcher.locator("#news")).to_contain_text("set, minus 9")
    expect(watcher.get_by_role("link", name="Practice")).to_be_focused()
    assert_accessible(watcher)
    assert all("htmx:" in fault for fault in browser_faults)
    browser_faults.clear()


def test_a_ruling_on_a_whole_holding_fits_a_phone(page, assert_accessible):
    page.goto("/kitchen-table/settle/play/?trump=hearts&cards=KD,AS,5D,3C,4C,6C,8S")
    expect_on_screen(page, "h1", ".picker", ".stage-foot .main")
    assert small_targets(page) == []
    assert_accessible(page)
    page.get_by_role("radio", name="Diamonds").check()
    page.get_by_role("button", name="9 of diamonds").tap()
    expect(page.locator("h1")).to_contain_text("No, the")
    expect(page).to_have_url(re.compile("8S,9D$"))


def test_scoring_and_settling_need_no_javascript(page_without_js):
    page = page_without_js
    start(page)
    enter(page, "South", 8, 8, 6)
    expect_totals(page, 8, 6)
    page.get_by_role("link", name="Settle it").tap()
    page.get_by_role("link", name="Hearts").first.tap()
    page.get_by_role("radio", name="Diamonds").check()
    for rank in ("king", "ace", "5", "3"):
        page.get_by_role("button", name=f"{rank} of diamonds").tap()
    expect(page.locator("h1")).to_have_text("The 5♦ wins.")
    page.get_by_role("link", name="Back to the pad").tap()
    expect_totals(page, 8, 6)
