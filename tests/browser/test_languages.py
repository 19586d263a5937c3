"""Longer words still fit a phone, and the table card its sheet."""

from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from pedro_site.languages import NAMES, TRANSLATED

from .test_course import take_step
from .test_rulebook import sheets
from .waiting import tap

# Each language is tried with the game of its own players, where it has one.
GAMES = {"es": "nicaraguan", "sv": "pidro"}
PAGES = ["learn", "drills", "play", "host", "pad", "house", "progress", "puzzles", "evening"]
IS_NO_WIDER = "() => document.documentElement.scrollWidth <= innerWidth"

pytestmark = pytest.mark.parametrize("language", TRANSLATED)


def test_tonight_and_the_main_pages_fit_a_phone(open_page, language):
    page, game = open_page(reduced_motion="reduce"), GAMES.get(language, "kitchen-table")
    page.goto(f"/{game}/")
    page.click(".languages summary")
    tap(page, f".languages a:text('{NAMES[language]}')")
    expect(page.locator("html")).to_have_attribute("lang", language)
    tap(page, "[data-tonight]")
    while "/drills/" not in page.url:
        take_step(page)
    for path in PAGES:
        page.goto(f"/{game}/{path}/")
        assert page.evaluate(IS_NO_WIDER), path


def test_a_card_in_two_languages_takes_two_sides_of_a_sheet(page, settings, language):
    settings.PUBLIC_URL = urlparse("http://pedro.example")  # Printed, never opened.
    page.emulate_media(media="print")
    for game in ("nicaraguan", "pidro", "california"):
        page.goto(f"/{game}/rules/?also={language}")
        assert sheets(page, "Letter") == 2, game
