"""What static/js/ does for the keyboard, and for a finger that taps twice."""

from playwright.sync_api import expect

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


def tap_twice_slowly(page, selector):
    """The second tap of a double tap comes after the first has changed the page."""
    tap(page, selector)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_function("() => !document.querySelector('.htmx-request')")


def test_a_double_tap_on_hint_makes_no_bid(page):
    page.goto("/replay/first-night/1/")
    page.get_by_text("More", exact=True).click()
    with page_change(page):
        page.get_by_role("button", name="Play from here").click()
    tap_twice_slowly(page, "[name=hint]")
    expect(page.locator("[name=answer]:hover")).to_have_count(1)
    expect(page.locator("h1")).to_have_text("What do you bid?")


def test_a_replay_steps_as_fast_as_it_is_tapped_and_back_and_forward_follow(page):
    page.goto("/replay/first-night/2/")
    tap_twice_slowly(page, "[data-next]")
    expect(page).to_have_url("/replay/first-night/4/")
    last = page.inner_text("h1")
    with page_change(page):
        page.go_back()
    expect(page.locator("h1")).not_to_have_text(last)
    page.go_forward()
    expect(page.locator("h1")).to_have_text(last)
