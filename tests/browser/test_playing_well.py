import pytest
from playwright.sync_api import expect

from pedro_site.coach import EDITION

from .test_course import FITS, answer_somehow


@pytest.mark.parametrize(
    "question", ["what-would-you-bid/your-call", "what-would-you-play/your-turn"]
)
def test_a_judgment_question_and_its_answer_fit_a_phone(open_page, assert_accessible, question):
    page = open_page(reduced_motion="reduce")
    page.goto(f"/kitchen-table/drills/{question}/1-4-v{EDITION}/")
    assert page.evaluate(FITS)
    assert_accessible(page)
    answer_somehow(page)
    expect(page.locator("[data-verdict]")).to_contain_text("judgment, not a rule")
    assert page.evaluate(FITS)
