import gzip

import pytest
from playwright.sync_api import expect

from .waiting import tap

LEARN = "/kitchen-table/learn/"
FULLEST = (
    "kitchen-table/learn/whole-hand/first-key-trick",
    "kitchen-table/learn/bidding/first-lead",
    "nicaraguan/learn/draw/exchange",
    "pedro-62/learn/draw/rob",
    "california/learn/scoring/made",
    "california/learn/habits/agree-the-rules",
    "pedro-62/learn/reading-the-draw/all-trumps",
)
FITS = """() => {
    const page = document.documentElement;
    return page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight;
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("main :is(a:not(.term), button, input)")]
    .map(each => [each.outerHTML, each.getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.9)
    .map(([html]) => html)"""


def answer_somehow(page):
    mode = page.locator("form[data-question]").get_attribute("data-question")
    choices = page.locator("[name=answer]").all()
    if mode == "one":
        return tap(page, "[name=answer]")
    for choice in choices[1:] if mode == "order" else choices[:1]:
        choice.click()
    return tap(page, "[name=answer]" if mode == "order" else "button.main")


def take_step(page):
    assert page.evaluate(FITS), page.url
    assert not page.evaluate(SMALL_TARGETS), page.url
    if page.locator("form[data-question]").count():
        answer_somehow(page)
        expect(page.locator("[data-verdict]")).to_be_focused()
        expect(page.locator("[data-next]")).to_be_in_viewport(ratio=1)
    return tap(page, "[data-next]")


def test_tonight_fits_a_phone_from_the_first_question_and_is_remembered(open_page):
    page = open_page(reduced_motion="reduce")
    page.goto("/")
    expect(page.locator("[data-tonight]")).to_be_in_viewport(ratio=1)
    tap(page, "a[href='/pidro/']")
    tap(page, "[data-tonight]")
    while "/drills/" not in page.url:
        take_step(page)
    page.goto("/")
    expect(page.locator("[data-next]")).to_have_text("Take the check")


def test_the_fullest_steps_fit_a_phone(open_page):
    page = open_page(reduced_motion="reduce")
    for step in FULLEST:
        page.goto(f"/{step}/")
        take_step(page)


@pytest.mark.parametrize(
    ("scheme", "step", "pages"),
    [
        ("light", "table/goal", ["/", "/pidro/", LEARN, f"{LEARN}finished/basics/"]),
        ("dark", "trumps/spot-them", ["/", f"{LEARN}trumps/ladder/", f"{LEARN}after/trumps/"]),
    ],
)
def test_axe_finds_nothing_on_each_kind_of_page(open_page, assert_accessible, scheme, step, pages):
    page = open_page(color_scheme=scheme, reduced_motion="reduce")
    for url in (*pages, f"{LEARN}{step}/"):
        page.goto(url)
        assert_accessible(page)
    answer_somehow(page)
    assert_accessible(page)
    page.goto("/")
    assert_accessible(page)


def test_a_step_is_answered_by_keyboard_and_back_shows_a_whole_page(page):
    page.goto(f"{LEARN}tricks/trump-wins/")
    page.get_by_role("button", name="3 of hearts").press("Enter")
    expect(page.locator("[data-verdict=right]")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator("h1")).to_have_text("Trump against trump")
    expect(page.locator("h1")).to_be_focused()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Trump")
    expect(page.locator(".bar")).to_be_visible()


def test_cards_are_put_in_order_with_and_without_javascript(page, page_without_js):
    for each in (page, page_without_js):
        each.goto(f"{LEARN}trumps/in-order/")
        for code in ("QH", "JD", "7H", "5H", "5D", "4H"):
            each.locator(f"button[data-card='{code}']").click()
        expect(each.locator("[data-verdict=right]")).to_be_visible()


def test_a_glossary_word_is_explained_without_leaving_the_step(page):
    page.goto(f"{LEARN}tricks/highest-of-suit/")
    page.get_by_role("link", name="lead", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("the first card of a trick")
    page.get_by_role("button", name="Got it").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_failed_request_says_so_and_can_be_sent_again(page, browser_faults):
    page.goto(f"{LEARN}tricks/trump-wins/")
    page.context.set_offline(True)
    page.locator("[data-card='3H']").click()
    expect(page.get_by_role("alert")).to_contain_text("did not get through")
    page.context.set_offline(False)
    browser_faults.clear()  # htmx logs the failure.
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("[data-verdict=right]")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize("url", [f"{LEARN}trumps/ladder/", "/kitchen-table/drills/legal-plays/"])
def test_a_first_load_weighs_at_most_50_kb_compressed(page, url):
    responses = []
    page.on("response", lambda response: response.ok and responses.append(response))
    page.goto(url, wait_until="networkidle")
    assert len(responses) > 3
    assert sum(len(gzip.compress(response.body())) for response in responses) <= 50_000
