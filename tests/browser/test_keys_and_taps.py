"""What static/js/ does for the keyboard, and for a finger that taps twice."""

from playwright.sync_api import expect

from .network import double_tap, slow_down
from .waiting import page_change, tap

QUESTION = "/kitchen-table/learn/tricks/trump-wins/"


def test_arrows_choose_a_card_and_enter_moves_on_from_the_verdict(page):
    page.goto(QUESTION)
    cards = page.locator("button.card")
    cards.first.focus()
    page.keyboard.press("ArrowLeft")
    expect(cards.last).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(cards.nth(1)).to_be_focused()

    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict]")).to_be_focused()
    following = page.locator("[data-next]").get_attribute("href")
    page.keyboard.press("Enter")
    expect(page).to_have_url(following)
    expect(page.locator("h1")).to_be_focused()


def test_enter_never_skips_a_question(page):
    page.goto(QUESTION)
    page.keyboard.press("Enter")
    assert not page.locator(".htmx-request").count()
    expect(page).to_have_url(QUESTION)


def test_a_double_tap_on_next_does_not_skip_the_question_that_it_brings(page):
    page.goto("/replay/first-night/11/")
    double_tap(page, "[data-next]", page.locator("form[data-question]").wait_for)
    assert not page.locator(".htmx-request").count()
    expect(page).to_have_url("/replay/first-night/12/")


def test_a_replay_steps_as_fast_as_it_is_tapped_and_back_and_forward_follow(page):
    page.goto("/replay/first-night/2/")
    slow_down(page)
    double_tap(page, "[data-next]")
    expect(page).to_have_url("/replay/first-night/4/")
    last = page.inner_text("h1")
    with page_change(page):
        page.go_back()
    expect(page.locator("h1")).not_to_have_text(last)
    page.go_forward()
    expect(page.locator("h1")).to_have_text(last)


def test_a_screen_reader_is_told_of_a_card_that_arrives(page):
    page.goto("/replay/first-night/23/")
    tap(page, "[data-next]")
    expect(page.locator("[aria-live]#spoken")).to_have_text("North played: 2 of hearts.")


def test_back_to_an_earlier_home_page_does_not_undo_a_choice(page):
    page.goto("/nicaraguan/")
    page.goto("/pedro-62/")
    page.go_back()
    expect(page).to_have_url("/pedro-62/")
    page.goto("/")
    expect(page.locator(".site-header summary").first).to_have_text("Pedro to 62")
