import pytest
from playwright.sync_api import expect

from tests.house_rules import THREE_GAMES
from tests.practice.table import quick_coach  # noqa: F401 - a fixture

from .waiting import page_change, tap

FITS = """document.documentElement.scrollHeight <= innerHeight
    && document.documentElement.scrollWidth <= innerWidth"""
ADVISED = "button.advised, button.is-good, [data-question=many] .main, a[data-next]"


@pytest.mark.parametrize("rules", THREE_GAMES, ids=str)
def test_a_guided_hand_fits_a_phone_from_the_deal_to_the_review(
    open_page, assert_accessible, rules
):
    page = open_page(reduced_motion="reduce", color_scheme="dark" if rules.has_draw else "light")
    page.goto(f"/{rules}/play/")
    tap(page, "text=Deal the cards")
    checked = set()
    while True:
        assert page.evaluate(FITS), page.inner_text("main")
        # One page of each kind: a bid, cards to tick, a card to play, a pause and the count.
        marks = (".chances", "[type=checkbox]", "button.card", "[data-score-ns]")
        kind = tuple(page.locator(mark).count() > 0 for mark in marks)
        if kind not in checked:
            checked.add(kind)
            assert_accessible(page)
        if page.locator("[data-score-ns]").count():
            break
        tap(page, ADVISED)

    expect(page.locator("h1")).to_have_text("Your side makes its bid!")
    page.get_by_text("Review the hand").click()
    expect(page.get_by_text("Well played")).to_be_visible()


@pytest.mark.usefixtures("quick_coach")
def test_a_hand_is_played_without_javascript(page_without_js):
    page = page_without_js
    page.emulate_media(reduced_motion="reduce")
    page.goto("/pedro-62/play/")
    page.get_by_label("One hand").check()
    tap(page, "text=Deal the cards")
    while not page.locator("[data-score-ns]").count():
        with page.expect_navigation():
            page.locator("[name=hint], [name=finish]").or_(page.locator(ADVISED)).first.click()
    expect(page.get_by_text("Review the hand")).to_be_visible()


@pytest.mark.usefixtures("quick_coach")
def test_the_first_night_hand_is_taken_over_and_played_by_keyboard(page, assert_accessible):
    page.goto("/replay/first-night/6/")
    page.get_by_text("More").click()
    with page_change(page):
        page.get_by_role("button", name="Play from here").click()

    page.get_by_role("button", name="ace of hearts").press("Enter")
    expect(page.locator("[data-refusal]")).to_be_focused()
    assert_accessible(page)
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.locator("[data-hint]")).to_be_focused()
    page.get_by_role("button", name="6 of spades").press("Enter")
    expect(page.locator("h1:focus")).to_contain_text("East wins the trick")
    page.keyboard.press("ArrowRight")
    expect(page.locator("h1:focus")).to_contain_text("Your turn")

    page.reload()
    expect(page.locator("h1")).to_contain_text("Your turn")
    for address in "/kitchen-table/play/", "/play/hands/":
        page.goto(address)
        expect(page.get_by_text("Carry on")).to_be_visible()
        assert_accessible(page)
