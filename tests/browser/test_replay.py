import pytest
from playwright.sync_api import expect

from tests.tutorials.replays.pages import address

START = "/replay/first-night/"
FITS = "document.documentElement.scrollHeight <= innerHeight"


def press(page, key, url):
    page.keyboard.press(key)
    expect(page).to_have_url(url)
    expect(page.locator("#page :focus")).to_have_count(1)


def test_the_first_night_hand_fits_a_phone_from_the_deal_to_the_score(page, assert_accessible):
    page.goto(START)
    assert_accessible(page)
    number = 0
    while page.locator("[data-next]").count():
        assert page.evaluate(FITS), page.url
        number += 1
        press(page, "ArrowRight", f"{START}{number}/")
    expect(page.locator('[data-score-ns="8"][data-score-ew="6"] [data-card="JD"]')).to_be_visible()
    assert page.evaluate(FITS)
    assert_accessible(page)


def test_the_arrow_keys_move_by_card_and_by_trick(page):
    page.goto(address("first-night", "4S"))
    press(page, "Shift+ArrowRight", address("first-night", "8S"))
    press(page, "ArrowLeft", address("first-night", "7S"))
    press(page, "Shift+ArrowLeft", address("first-night", "4S"))
    page.go_back()
    expect(page.locator("h1")).to_contain_text("West plays")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_prediction_is_answered_with_all_hands_open(open_page, assert_accessible, scheme):
    page = open_page(color_scheme=scheme)
    page.goto(address("first-night", "3D", before=1) + "?hands=all")
    assert_accessible(page)
    page.locator('[data-card="AD"]').click()
    expect(page.locator('[data-verdict="wrong"]')).to_be_focused()
    expect(page.locator('[data-card="KC"]')).to_be_visible()
    assert_accessible(page)


def test_a_record_is_mended_and_replayed_without_javascript(page_without_js):
    page = page_without_js
    page.goto("/replay/")
    page.get_by_text("Replay a hand that you wrote down").click()
    record = page.locator("pre").text_content()
    page.get_by_label("Paste a hand record").fill(record.replace("Trump: hearts", "Trump: stars"))
    page.get_by_role("button", name="Replay it").click()
    expect(page.locator("main form")).to_contain_text("Line 8")
    page.get_by_label("Paste a hand record").fill(record)
    page.get_by_role("button", name="Replay it").click()
    page.locator("[data-next]").click()
    page.reload()
    expect(page.locator("h1")).to_have_text("East bids 7.")
