from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from drills.questions.catalog import rule_subjects
from drills.questions.generate import Address, generate
from pedro_site.engine.rules import KITCHEN_TABLE, NICARAGUAN, PEDRO_62
from pedro_site.progress.models import Attempt
from tests.drills.asking import right_answer, wrong_answer

from .waiting import tap

pytestmark = pytest.mark.django_db(transaction=True)


def answer(page, choose=right_answer):
    page.wait_for_load_state()
    form = page.locator("[data-question]")
    mode = form.get_attribute("data-question")
    for value in choose(urlsplit(form.get_attribute("action")).path):
        form.locator(f"[name=answer][value='{value}']:not([type=hidden])").click()
    if mode == "many":
        page.get_by_role("button", name="Check").click()


def test_a_round_on_a_phone(page, assert_accessible):
    page.goto("/kitchen-table/drills/")
    assert_accessible(page)
    page.get_by_role("link", name="Deal me in").click()
    for number in range(1, 11):
        expect(page.locator(".bar .note")).to_have_text(f"{number} of 10")
        if number == 1:
            assert_accessible(page)
        answer(page, wrong_answer if number == 1 else right_answer)
        verdict = page.locator("[data-verdict]")
        expect(verdict).to_have_attribute("data-verdict", "wrong" if number == 1 else "right")
        expect(verdict).to_be_focused()
        if number == 1:
            assert_accessible(page)
        page.locator("[data-next]").click()
    expect(page.locator("h1")).to_have_text("9 of 10 right")
    assert_accessible(page)
    page.go_back()
    expect(page.locator("[data-verdict=right]")).to_be_visible()
    assert Attempt.objects.count() == 10


def test_the_short_check_ends_the_course(page, assert_accessible):
    page.goto("/pedro-62/drills/ready/?short")
    for _ in range(4):
        answer(page)
        expect(page.locator("[data-verdict]")).to_be_visible()
        tap(page, "[data-next]")
    expect(page.locator("[data-finished] h1")).to_have_text("You have the basics")
    assert_accessible(page)


def test_trumps_are_put_in_order_without_javascript(page_without_js):
    page_without_js.goto("/kitchen-table/drills/trump-order/")
    answer(page_without_js)
    expect(page_without_js.locator("[data-verdict=right]")).to_be_visible()
    page_without_js.locator("[data-next]").click()
    expect(page_without_js.locator(".bar .note")).to_have_text("2 of 10")


def test_every_way_of_asking_fits_a_small_phone(page):
    hardest = {}
    for rules in (NICARAGUAN, PEDRO_62, KITCHEN_TABLE):
        for kind, aim in rule_subjects(rules):
            address = Address(rules, kind, aim, level=3, seed=1)
            hardest[type(generate(address)[0].position)] = address.url
    for url in hardest.values():
        page.goto(url)
        size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert size == [360, 640], url
