"""Whatever goes wrong on the way, what was entered stays and can be sent again."""

from playwright.sync_api import expect

TICKING = "/kitchen-table/drills/legal-plays/"


def tick_a_card(page):
    page.goto(TICKING)
    page.locator(".card input").first.check()


def check_fails_and_is_sent_again(page, message):
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#trouble p:visible")).to_have_text(message, use_inner_text=True)
    expect(page.locator(".card input").first).to_be_checked()
    page.keyboard.press("Enter")
    expect(page.locator("[data-verdict]")).to_be_focused()


def test_a_fault_of_the_servers_is_not_blamed_on_the_connection(page, browser_faults):
    tick_a_card(page)
    page.route("**/drills/**", lambda route: route.fulfill(status=503), times=1)
    check_fails_and_is_sent_again(
        page, "The site cannot save just now. What you entered is still here."
    )
    browser_faults.clear()


def test_a_form_outlives_its_cookie(page):
    tick_a_card(page)
    page.context.clear_cookies(name="csrftoken")
    check_fails_and_is_sent_again(page, "That did not get through.")


def test_a_plain_form_is_sent_though_another_tab_has_changed_the_token(page, live_server):
    page.goto("/account/sign-in/")
    page.get_by_label("Name").fill("Nobody")
    page.get_by_label("Password").fill("not my password")
    page.context.add_cookies([{"name": "csrftoken", "value": "a" * 32, "url": live_server.url}])
    with page.expect_navigation() as sent:
        page.keyboard.press("Enter")
    assert sent.value.status != 403
    expect(page.get_by_label("Name")).to_have_value("Nobody")


def test_a_plain_form_waits_for_the_network_and_opens_at_its_fault(page):
    page.goto("/replay/")
    page.click("main summary")
    page.fill("textarea", "Dealer: Nobody")
    page.context.set_offline(True)
    page.locator("main form button").click()
    expect(page.locator("#trouble .no-reply")).to_be_visible()
    page.context.set_offline(False)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    expect(page.locator("textarea")).to_have_value("Dealer: Nobody")
    expect(page.locator("textarea")).to_be_focused()
