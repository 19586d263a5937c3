import pytest
from playwright.sync_api import expect

from tests.progress.factories import PASSWORD, LearnerFactory, UserFactory
from tests.scorepad.factories import PadFactory

from .waiting import tap


@pytest.fixture(scope="module")
def browser(browser, chromium_path):
    """A whole browser with the back-forward cache, which phones have and Playwright turns off."""
    with browser.browser_type.launch(
        executable_path=chromium_path,
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"],
        ignore_default_args=["--disable-back-forward-cache"],
    ) as remembering:
        yield remembering


def allow_the_back_forward_cache(monkeypatch):
    """Safari keeps even a no-store page in it, over plain HTTP."""
    monkeypatch.setattr("pedro_site.accounts.visits.patch_cache_control", lambda *a, **k: None)


@pytest.mark.parametrize("leaving", ["sign-out", "delete"])
def test_back_shows_the_next_person_no_names(page, live_server, monkeypatch, leaving):
    learner = LearnerFactory(user=UserFactory(username="Rosa") if leaving == "sign-out" else None)
    pad = PadFactory(learner=learner, south="Zebedee")
    if learner.user:
        page.goto("/account/sign-in/")
        page.get_by_label("Name").fill("Rosa")
        page.get_by_label("Password").fill(PASSWORD)
        tap(page, "main form button")
    else:
        allow_the_back_forward_cache(monkeypatch)
        page.context.add_cookies([{"name": "guest", "value": learner.key, "url": live_server.url}])
    page.goto(pad.get_absolute_url())
    expect(page.locator("main")).to_contain_text("Zebedee")
    page.goto("/account/" if learner.user else "/account/delete/")
    tap(page, "main form button")

    with page.expect_response(f"**{pad.get_absolute_url()}") as asked_again:
        page.evaluate("history.go(-2)")
    assert asked_again.value.status in (403, 404)
    page.wait_for_url(f"**{pad.get_absolute_url()}")
    assert "Zebedee" not in page.content()
