"""Pages in the system's Chromium, on a phone's screen, against the live test server.

`page.goto("/")` takes a path. A test fails if any of its pages logs an error, breaks the content
security policy, gets a 5xx reply, lacks a static file or asks another host for anything.
"""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 360, "height": 640}
PATIENCE_MS = 20_000
CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
# The same engine without the browser's own windows and services, which cost a third of the time.
HEADLESS_SHELL = (
    None if os.environ.get("PEDRO_CHROMIUM") else shutil.which("chromium-headless-shell")
)
# Chromium and htmx log every failed request, but a designed 4xx page is no fault.
FAILED_REQUEST_LOGS = (
    "Failed to load resource",
    "Response Status Error Code 4",
    "htmx:afterRequest",
    "htmx:sendError",
)
# A test taps the same spot faster than anyone could read, which the site takes for a double tap.
UNHURRIED = """addEventListener("click", (tap) => {
    if (tap.detail) window.tapTime = (window.tapTime ?? 0) + (window.msBetweenTaps ?? 1000);
    Object.defineProperty(tap, "timeStamp", { value: window.tapTime });
}, true)"""


@pytest.fixture(scope="session")
def chromium_path():
    if chosen := os.environ.get("PEDRO_CHROMIUM"):
        return shutil.which(chosen) or pytest.fail(f"PEDRO_CHROMIUM is not a program: {chosen}")
    if found := next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None):
        return found
    pytest.skip("Browser tests need Chromium: put it on PATH, or set PEDRO_CHROMIUM.")


@pytest.fixture(scope="package")
def browser(chromium_path):
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright runs an event loop in this thread, which Django takes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        expect.set_options(timeout=PATIENCE_MS)
        browser = playwright.chromium.launch(
            executable_path=HEADLESS_SHELL or chromium_path,
            # No name resolves, so even a faulty page cannot leave this computer.
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"],
        )
        yield browser
        browser.close()


@pytest.fixture
def browser_faults():
    """What has gone wrong so far. A test that causes a fault on purpose clears this list."""
    faults = []
    yield faults
    assert not faults, "\n".join(faults)


@pytest.fixture
def open_page(browser, live_server, browser_faults):
    """Opens a page as a new visitor. Takes Playwright's context options, such as color_scheme."""
    contexts = []

    def on_console(message):
        if message.type == "error" and not message.text.startswith(FAILED_REQUEST_LOGS):
            browser_faults.append(f"Console: {message.text}")

    def on_request(request):
        if urlsplit(request.url).netloc not in ("", urlsplit(live_server.url).netloc):
            browser_faults.append(f"Asked another host for {request.url}")

    def on_response(response):
        is_static = urlsplit(response.url).path.startswith("/static/")
        if response.status >= (400 if is_static else 500):
            browser_faults.append(f"{response.status} from {response.url}")

    def open_page(**options):
        defaults = {"base_url": live_server.url, "viewport": PHONE, "has_touch": True}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(UNHURRIED)
        context.on("console", on_console)
        context.on("weberror", lambda thrown: browser_faults.append(f"Script: {thrown.error}"))
        context.on("request", on_request)
        context.on("response", on_response)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def page_without_js(open_page):
    return open_page(java_script_enabled=False)


@pytest.fixture
def assert_accessible():
    """Runs axe on a page, which needs JavaScript on."""

    def assert_accessible(page):
        page.wait_for_load_state()
        # Colors are measured as they stand, so let nothing be half faded in.
        page.evaluate(
            """() => document.getAnimations()
                .filter(each => each.effect.getComputedTiming().endTime < Infinity)
                .forEach(each => each.finish())"""
        )
        # To preload is to fetch the stylesheets again, for rules that are off by default.
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert not results.violations_count, f"{page.url}\n{results.generate_report()}"

    return assert_accessible
