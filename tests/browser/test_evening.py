"""A host's phone, a guest's phone and a television, all at once."""

from playwright.sync_api import expect

from tests.tutorials.factories import EveningFactory

from .waiting import page_change, tap

TELEVISION = {"width": 1920, "height": 1080}
OVERFLOWS = """() => document.documentElement.scrollHeight > innerHeight
    || document.documentElement.scrollWidth > innerWidth"""


def test_the_hosts_page_and_the_board_keep_up_or_say_that_they_cannot(open_page, assert_accessible):
    host, guest, television = open_page(), open_page(), open_page(viewport=TELEVISION)
    host.goto("/pidro/evening/")
    host.fill("[name=name]", "Saturday at our place")
    tap(host, "[data-new-evening] button")
    television.goto(host.get_attribute("[data-board-link]", "href"))
    guest.goto(host.get_attribute("[data-guest-link]", "href"))
    assert_accessible(guest)
    guest.fill("[name=name]", "Ana")
    tap(guest, "[data-join] button")
    guest.go_back()
    tap(guest, "a[href$='/pad/']")
    tap(guest, "[data-new-pad] .main")

    expect(host.locator("[data-guests='1']")).to_contain_text("Ana")
    expect(television.locator("[data-total-ns]")).to_have_text("0")
    assert_accessible(host)
    assert_accessible(television)
    tap(host, "button:text('Remove')")
    expect(host.locator("[data-guests='0']")).to_be_visible()

    television.context.set_offline(True)
    expect(television.locator("#behind")).to_be_visible()
    television.context.set_offline(False)
    expect(television.locator("#behind")).to_be_hidden()


def test_the_room_is_taught_by_keys_or_clicks_and_every_screen_fits(open_page, assert_accessible):
    evening = EveningFactory(rules_code="pedro-62,robs=dealer", note="Deal three at a time. " * 22)
    page = open_page(viewport=TELEVISION, reduced_motion="reduce")
    page.goto(f"{evening.invitation}room/")
    with page_change(page):
        page.mouse.click(300, 500)
    assert_accessible(page)
    tap(page, "button[data-card='3H']")
    expect(page.locator("[data-answer]")).to_contain_text("Not quite.")
    with page_change(page):
        page.keyboard.press("ArrowLeft")
    expect(page.locator("[data-answer]")).to_have_count(0)

    while page.locator("[data-next]").count():
        with page_change(page):
            page.keyboard.press("ArrowRight")
        assert not page.evaluate(OVERFLOWS), page.url
