import re

import pytest

from tests.house_rules import HOUSE_RULES, THREE_GAMES

MOST_WORDS, MOST_TAPS = 1200, 35


def words_to_read(visitor):
    """What is said above the table and offered below it, or all of the last page."""
    parts = visitor.page.select(".stage-text > :not(.eyebrow), .options") or [visitor.find("main")]
    return sum(len(re.findall(r"\S*\w\S*", part.get_text(" "))) for part in parts)


@pytest.mark.parametrize("rules", THREE_GAMES + HOUSE_RULES[:4], ids=str)
def test_the_short_path_keeps_to_its_words_and_taps_even_with_wrong_answers(visitor, rules):
    visitor.open(f"/{rules}/")
    words = taps = 0
    while not visitor.find("[data-finished]"):
        if visitor.find("form[data-question]"):
            taps += visitor.answer_somehow()
        else:
            visitor.tap()
            taps += 1
        words += words_to_read(visitor)
    assert "/drills/" in visitor.url
    assert taps <= MOST_TAPS
    assert words <= MOST_WORDS


def test_home_resumes_the_short_path_and_it_counts_toward_the_course(visitor):
    visitor.open("/").tap().answer("KD").tap().tap()
    third = visitor.url
    assert third.endswith("/tricks/highest-of-suit/?tonight")
    assert visitor.open("/").tap().url == third
    assert "You have done 2 of" in visitor.open("/kitchen-table/learn/").text()
    assert visitor.tap().url == "/kitchen-table/learn/table/pack/"
