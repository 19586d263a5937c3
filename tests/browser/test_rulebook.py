import re
from urllib.parse import urlparse

from playwright.sync_api import expect

from .waiting import page_change

# Each draw, with the longest sentence for every other switch, under the longest name and link.
WORDIEST = [
    f"kitchen-table,{draw},min-bid=7,all-pass=7,robs=bidder,follow={follow},low=dealt,set=taken,"
    "target=200,finish=goes-out,jack=3,top-bid=double,dealer-ties=yes"
    for draw, follow in [
        ("draw=six,off-jack=no", "trumps"),
        ("draw=six,off-jack=no", "or-trump"),
        ("draw=seven", "or-trump"),
    ]
]


def sheets(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_a_host_describes_the_game_gets_a_link_and_goes_back(page, assert_accessible):
    page.goto("/kitchen-table/house/")
    page.get_by_role("link", name="Nicaragua Keep").click()
    page.get_by_role("link", name="Something differs").click()
    take = page.get_by_role("button", name="Use these rules")
    expect(take).to_be_in_viewport(ratio=1)

    off_jack = page.get_by_label("it is the off-jack")
    off_jack.check()
    page.get_by_label("we keep only trumps").check()
    expect(page.locator("#status")).to_contain_text("cannot go with an off-jack")
    expect(off_jack).to_have_attribute("aria-invalid", "true")
    assert_accessible(page)

    page.get_by_label("we are dealt seven").check()
    target = page.get_by_label("What score wins")
    target.fill("1")
    expect(page.locator("#target")).to_contain_text('not "1"')
    page.keyboard.type("04")
    expect(page.locator(".fault, [aria-invalid]")).to_have_count(0)
    expect(target).to_be_focused()

    page.reload()
    take.click()
    expect(page.locator(".share")).to_contain_text("/nicaraguan,off-jack=yes,target=104/")
    page.go_back()
    page.go_back()
    page.goto("/")
    expect(page.locator(".menu summary").first).to_have_text("Nicaraguan Pedro with house rules")


def test_the_form_works_without_javascript(page_without_js):
    page = page_without_js
    page.goto("/pedro-62/house/")
    page.get_by_text("Something differs").click()
    page.get_by_label("cut-throat").check()
    page.get_by_role("button", name="Use these rules").click()
    expect(page).to_have_url(re.compile("/pedro-62,follow=free/house/share/$"))


def test_a_guest_answers_the_questions_and_goes_back_once(page, assert_accessible):
    def answer(label, next_heading):
        expect(page.get_by_role("link", name="Not sure")).to_be_in_viewport(ratio=1)
        with page_change(page):
            page.get_by_role("link", name=label).click()
        expect(page.locator("h1")).to_contain_text(next_heading)
        expect(page.locator("h1")).to_be_focused()

    page.goto("/kitchen-table/house/ask/")
    answer("No, we play", "other jack")
    with page_change(page):
        page.go_back()
    expect(page.locator("h1")).to_contain_text("new cards")
    answer("Yes, we keep", "leftover")
    answer("The dealer", "What score")
    assert_accessible(page)
    answer("62", "2 of trump")
    answer("Not sure", "follow suit")
    answer("trump instead", "failed bid")
    answer("what you bid", "jack of trump")
    answer("1", "US Pedro")
    assert_accessible(page)


def test_a_reader_picks_a_suit_and_compares_tables_in_the_dark(open_page, assert_accessible):
    page = open_page(color_scheme="dark")
    page.goto("/kitchen-table/rules/")
    clubs = page.get_by_role("link", name="Clubs")
    clubs.click()
    expect(page.locator("#the-points [data-card='JS']")).to_be_visible()
    expect(clubs).to_be_focused()
    assert_accessible(page)

    with page_change(page):
        page.get_by_role("link", name="Compare").click()
    page.get_by_role("link", name="Louisiana, cut-throat").click()
    expect(page.locator("h1")).to_have_text("9 differences")
    assert_accessible(page)


def test_the_rules_print_on_one_sheet_and_a_score_sheet_on_a_second(page, settings):
    settings.PUBLIC_URL = urlparse("http://pedro.example")  # Printed, never opened.
    page.emulate_media(media="print")
    for code in WORDIEST:
        page.goto(f"/{code}/rules/")
        expect(page.locator(".qr")).to_be_visible()
        for paper in ("A4", "Letter"):
            assert sheets(page, paper) == 1, (code, paper)
    page.emulate_media(media="screen")
    page.get_by_text("Print the table card").click()
    page.get_by_label("blank score sheet").check()
    page.emulate_media(media="print")
    assert sheets(page, "Letter") == 2
