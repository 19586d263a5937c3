import pytest
from playwright.sync_api import expect

from pedro_site.practice.games import save_move
from pedro_site.practice.models import StoredHand
from tests.practice.factories import StoredHandFactory
from tests.practice.table import FIRST_NIGHT, quick_coach  # noqa: F401 - a fixture

from .network import lose_next_reply, slow_down
from .waiting import page_change, tap

pytestmark = pytest.mark.usefixtures("quick_coach")

# What a finger would hit at the middle of each card and control.
OUT_OF_REACH = """() => [...document.querySelectorAll(
        ".stage :is(button, label).card, .options .button, .stage .actions .button")]
    .filter(each => {
        const box = each.getBoundingClientRect();
        const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 3);
        return !each.contains(hit);
    }).map(each => each.textContent)"""
FITS_ACROSS = "document.documentElement.scrollWidth <= innerWidth"
ADVISED = "button.advised, button.is-good, [data-question=many] .main, a[data-next]"


@pytest.mark.parametrize(("code", "text_size"), [("nicaraguan", 16), ("kitchen-table", 26)])
def test_a_guided_hand_is_within_reach_from_the_deal_to_the_review(
    open_page, assert_accessible, code, text_size
):
    page = open_page(reduced_motion="reduce", color_scheme="dark" if text_size == 16 else "light")
    sizes = {"fontSizes": {"standard": text_size}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    page.goto(f"/{code}/play/")
    assert page.evaluate(FITS_ACROSS)
    assert_accessible(page)
    tap(page, "text=Deal the cards")
    checked = set()
    while True:
        assert page.evaluate(OUT_OF_REACH) == [], page.inner_text("main")
        # One page of each kind: a bid, cards to tick, a card to play, a pause and the count.
        marks = (".options", "[type=checkbox]", "button.card", "[data-score-ns]")
        kind = tuple(page.locator(mark).count() > 0 for mark in marks)
        if kind not in checked and text_size == 16:
            checked.add(kind)
            assert_accessible(page)
        if page.locator("[data-score-ns]").count():
            break
        tap(page, ADVISED)

    expect(page.locator("h1")).to_have_text("Your side makes its bid!")
    tap(page, "a:text-is('Review')")
    expect(page.locator("h1")).to_have_text("What decided the hand")
    assert page.evaluate(FITS_ACROSS)
    assert_accessible(page)


def test_a_remembered_holding_is_played_without_javascript(page_without_js):
    page = page_without_js
    page.emulate_media(reduced_motion="reduce")
    page.goto("/pidro/play/holding/?cards=AH,KH,QH,9H,5D,2C,3C,4S")
    page.get_by_role("button", name="6 of spades").click()
    page.get_by_role("radio", name="East").check()
    page.get_by_text("Ask the coach").click()
    with page.expect_navigation():
        page.get_by_text("Play these cards").click()
    while not page.locator("[data-score-ns]").count():
        with page.expect_navigation():
            page.locator(f"button.card:not(.is-dim), [name=hint], {ADVISED}").first.click()
    expect(page.get_by_text("Deal again")).to_be_visible()


def test_a_hand_is_played_by_keyboard_and_by_ear_on_a_weak_connection(page, assert_accessible):
    page.goto("/replay/first-night/6/")
    page.get_by_text("More").click()
    with page_change(page):
        page.get_by_role("button", name="Play from here").click()
    slow_down(page)

    page.get_by_role("button", name="ace of hearts").press("Enter")
    expect(page.locator("[data-refusal]")).to_be_focused()
    assert_accessible(page)
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.locator("[data-hint]")).to_be_focused()
    page.get_by_role("button", name="6 of spades").press("Enter")
    expect(page.locator("#spoken")).to_contain_text("North played: 4 of spades")
    expect(page.locator("h1:focus")).to_have_text("Your turn")

    lose_next_reply(page)
    page.get_by_role("button", name="10 of hearts").press("Enter")
    page.locator("#trouble").get_by_role("button").first.press("Enter")
    expect(page.locator("h1")).to_have_text("You win 1 point. Your lead")
    assert len(StoredHand.objects.get().hand.tricks) == 2


def test_trying_again_is_in_sight_on_a_small_iphone(open_page, live_server):
    page = open_page(viewport={"width": 375, "height": 553})
    note = {"move": 1, "better": "pass", "text": "A long note. " * 20}
    stored = StoredHandFactory(position=FIRST_NIGHT[37])
    save_move(stored, FIRST_NIGHT[-1])
    StoredHand.objects.update(review={"verdict": "", "notes": [note]})
    cookie = {"name": "guest", "value": stored.game.learner.key, "url": live_server.url}
    page.context.add_cookies([cookie])
    page.goto(f"{stored.review_url}2/")
    expect(page.get_by_text("Try again from here")).to_be_in_viewport(ratio=1)
    page.get_by_text("Try again from here").click(trial=True)  # Nothing lies over it.
