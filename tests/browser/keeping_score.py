"""The scorekeeper's taps."""

from playwright.sync_api import expect

from .waiting import page_change


def start(page, rules="kitchen-table"):
    page.goto(f"/{rules}/pad/")
    with page_change(page):
        page.get_by_role("button", name="Start a pad").tap()
    expect_totals(page, 0, 0)


def fill_in(page, bidder, bid, ns, ew=""):
    page.check(f"[name=bidder][value={bidder}]")
    page.check(f"[name=bid][value='{bid}']")
    page.locator("[name=taken_ns]").fill(str(ns))
    page.locator("[name=taken_ew]").fill(str(ew))


def save(page):
    page.locator("[data-hand] .main").tap()


def enter(page, *hand):
    fill_in(page, *hand)
    save(page)


def expect_totals(page, ns, ew):
    """Those that the server has."""
    expect(page.locator("[data-total-ns]")).to_have_attribute("data-total-ns", str(ns))
    expect(page.locator("[data-total-ew]")).to_have_attribute("data-total-ew", str(ew))
