"""The table on a small phone, with large text, and on a television."""

import pytest
from playwright.sync_api import expect

from .waiting import tap

NINE_CARDS = "/kitchen-table/drills/spot-the-trumps/"
TABLES = (
    "/kitchen-table/learn/following/follow-suit/",
    "/kitchen-table/drills/legal-plays/",
    "/replay/first-night/24/",
    "/pedro-62/puzzles/today/",
)
TOO_WIDE = "document.body.scrollWidth > innerWidth"
TOO_TALL = "document.documentElement.scrollHeight > innerHeight"
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
        ".rows .card, button.card, label.card, .options .button, .stage-foot .button")]
    .filter(each => {
        const box = each.getBoundingClientRect();
        const onTop = document.elementFromPoint(box.left + 12, box.top + 16);
        return each.checkVisibility() && (box.bottom > innerHeight || !each.contains(onTop));
    })
    .map(each => each.outerHTML)"""


def set_text_size(page, pixels):
    """As the browser's own setting does, which media queries follow too."""
    sizes = {"fontSizes": {"standard": pixels, "fixed": pixels}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def card_width(page):
    return page.locator(".rows .card").first.bounding_box()["width"]


@pytest.mark.parametrize(("width", "height", "text"), [(360, 640, 26), (375, 553, 16)])
def test_the_cards_and_the_controls_are_on_screen_together(open_page, width, height, text):
    page = open_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    set_text_size(page, text)
    page.goto("/kitchen-table/")
    button, tabs = (page.locator(each).bounding_box() for each in ("[data-tonight]", ".tabs"))
    assert button["y"] + button["height"] <= tabs["y"]
    for address in (NINE_CARDS, *TABLES):
        page.goto(address)
        assert page.evaluate(OUT_OF_SIGHT) == [], address
        assert not page.evaluate(TOO_WIDE), address
    page.goto("/pedro-62/play/")
    tap(page, "[data-new-game] .main")
    assert page.evaluate(OUT_OF_SIGHT) == []
    page.evaluate("scrollTo(0, 9999)")
    expect(page.locator(".stage-text summary")).to_be_in_viewport()
    page.click(".stage-text summary")


def test_the_cards_grow_with_the_words_and_with_the_screen(page):
    page.goto(TABLES[0])
    usual = card_width(page)
    set_text_size(page, 26)
    page.reload()
    assert card_width(page) > usual
    set_text_size(page, 16)
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.reload()
    assert card_width(page) > 2 * usual


@pytest.mark.parametrize(("width", "height"), [(640, 360), (768, 1024), (1280, 720)])
def test_the_table_and_its_buttons_fit_the_screen(open_page, width, height):
    page = open_page(viewport={"width": width, "height": height})
    for address in TABLES[0], TABLES[2]:
        page.goto(address)
        assert not page.evaluate(f"{TOO_WIDE} || {TOO_TALL}"), address
