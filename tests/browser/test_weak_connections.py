"""The main journeys with 300 ms of latency, and a reply that is lost on its way back."""

import pytest
from playwright.sync_api import expect

from pedro_site.progress.models import Attempt

from .network import lose_next_reply, slow_down
from .waiting import page_change, tap

LESSON = "/kitchen-table/learn/tricks/trump-wins/"
DRILL = "/kitchen-table/drills/which-card-wins/"


def tap_and_try_again(page, selector):
    lose_next_reply(page)
    page.locator(selector).first.click()
    expect(page.locator("#trouble .no-reply")).to_be_visible()
    tap(page, "#trouble button")
    expect(page.locator("#trouble")).to_be_hidden()


@pytest.mark.parametrize("start", [LESSON, DRILL])
def test_an_answer_counts_once_and_the_journey_goes_on(page, start):
    page.goto(start)
    slow_down(page)
    tap_and_try_again(page, "[name=answer]")
    expect(page.locator("[data-verdict]")).to_be_focused()
    assert Attempt.objects.count() == 1
    answered = page.url
    tap_and_try_again(page, "[data-next]")
    expect(page).not_to_have_url(answered)


def test_a_bid_is_made_once(page):
    page.goto("/pedro-62/play/")
    tap(page, "[data-new-game] .main")
    slow_down(page)
    tap_and_try_again(page, "[name=answer][value='14']")
    expect(page.locator(".spot.at-South")).to_have_text("14")
    expect(page.locator("[name=answer][value=hearts]")).to_be_visible()


def test_a_link_tapped_while_an_answer_is_on_its_way_is_followed_after_it(page):
    page.goto(DRILL)
    held = []
    page.route(page.url, lambda route: held.append(route))
    page.locator("[name=answer]").first.click()
    expect(page.locator("[name=answer]").last).to_have_css("opacity", "0.6")
    page.click(".bar .exit")
    with page_change(page):
        held[0].continue_()
    expect(page).to_have_url("/kitchen-table/drills/")
    assert Attempt.objects.count() == 1
