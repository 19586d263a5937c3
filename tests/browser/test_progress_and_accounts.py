import re

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.middleware import GUEST_COOKIE
from pedro_site.progress.models import Learner
from pedro_site.progress.steps import finish_step
from tests.progress.factories import PASSWORD, AttemptFactory, LearnerFactory
from tutorials.courses import BASICS
from tutorials.routes import whole_route

from .waiting import page_change

PROGRESS = "/kitchen-table/progress/"


@pytest.fixture
def regular(transactional_db):
    """Has every kind of thing that the page can show."""
    learner = LearnerFactory()
    finish_step(learner, *(stop.key for stop in whole_route(BASICS, KITCHEN_TABLE).stops[:8]))
    AttemptFactory.create_batch(8, learner=learner, skill="tricks")
    for belief, times in [("pedro-beats-six", 4), ("last-trump-wins", 1)]:
        mistake = {"right": False, "tested": [belief], "matched": [belief], "answer": ["5H"]}
        AttemptFactory.create_batch(times, learner=learner, path="/", **mistake)
    AttemptFactory(learner=learner, skill="off-pedro", at=timezone.now())
    return learner


def open_progress(page, live_server, learner):
    cookie = {"name": GUEST_COOKIE, "value": learner.key, "url": live_server.url}
    page.context.add_cookies([cookie])
    page.goto(PROGRESS)


def tap(page, name, role="link"):
    with page_change(page):
        page.get_by_role(role, name=re.compile(f"^{name}")).first.click()


def expect_answered(page, count):
    expect(page.locator("[data-answered]")).to_have_attribute("data-answered", str(count))


def test_progress_follows_a_guest_to_an_account_and_another_device(open_page, assert_accessible):
    phone, tablet = open_page(), open_page(color_scheme="dark")
    phone.goto("/nicaraguan/progress/")
    assert_accessible(phone)
    phone.goto("/nicaraguan/drills/which-card-wins/")
    phone.locator("[name=answer]").first.click()
    expect(phone.locator("[data-verdict]")).to_be_visible()
    phone.goto("/nicaraguan/progress/")
    tap(phone, "Keep this on other devices")
    tap(phone, "Make an account")
    phone.get_by_label("Name").fill("Nonna Rosa")
    for label in ("Password", "The same password again"):
        phone.get_by_label(label, exact=True).fill(PASSWORD)
    assert_accessible(phone)
    tap(phone, "Make my account", "button")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Nonna Rosa")
    assert_accessible(phone)

    tablet.goto(PROGRESS)
    tap(tablet, "Sign in")
    tablet.get_by_label("Name").fill("nonna rosa")
    tablet.get_by_label("Password").fill("a wrong guess")
    tablet.keyboard.press("Enter")
    expect(tablet.get_by_text("do not go together")).to_be_visible()
    assert_accessible(tablet)
    tablet.get_by_label("Password").fill(PASSWORD)
    with page_change(tablet):
        tablet.keyboard.press("Enter")
    tap(tablet, "See my progress")
    expect(tablet).to_have_url(re.compile("/nicaraguan/progress/$"))
    expect_answered(tablet, 1)

    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download my data").click()
    assert "Nonna Rosa" in download.value.path().read_text()
    tap(phone, "Delete my account")
    phone.get_by_label("Your password").fill(PASSWORD)
    assert_accessible(phone)
    tap(phone, "Delete everything", "button")
    expect(phone.get_by_role("status")).to_contain_text("deleted")
    tablet.reload()
    expect_answered(tablet, 0)
    assert not Learner.objects.exists()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_full_page_is_accessible_and_fits_a_phone(
    open_page, live_server, regular, assert_accessible, scheme
):
    page = open_page(color_scheme=scheme)
    open_progress(page, live_server, regular)
    expect(page.locator("[data-next]")).to_be_in_viewport(ratio=1)
    page.get_by_text("may be only a slip").click()
    assert_accessible(page)
    too_small = page.locator("main :is(a:not(.term), button, summary)").evaluate_all(
        "all => all.filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44)"
        ".map(each => each.outerHTML)"
    )
    assert too_small == []
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_lesson_is_redone_and_everything_reset_without_javascript(
    page_without_js, live_server, regular
):
    page = page_without_js
    open_progress(page, live_server, regular)
    page.goto(f"/kitchen-table/learn/after/{BASICS.lessons[0].slug}/")
    tap(page, "Redo", "button")
    expect(page).to_have_url(whole_route(BASICS, KITCHEN_TABLE).stops[0].url)
    page.goto(PROGRESS)
    tap(page, "Start again")
    tap(page, "Keep it")
    expect_answered(page, 14)
    tap(page, "Start again")
    tap(page, "Reset everything", "button")
    expect_answered(page, 0)
