"""Choosing a language, and what stays the same in all of them."""

import pytest
from django.test import Client
from django.utils.formats import number_format
from django.utils.translation import override

from pedro_site.engine import Card
from pedro_site.languages import NAMES, TRANSLATED
from pedro_site.wording.names import any_of, say
from tests.evening import spend_an_evening
from tests.pages import attributes
from tests.visitor import Visitor


def language(visitor):
    return visitor.page.attrs["lang"]


@pytest.mark.parametrize(
    ("asked", "given"), [("es-NI,en;q=0.5", "es"), ("sv-FI", "sv"), ("fi", "en")]
)
def test_the_browsers_language_is_the_default(db, asked, given):
    assert language(Visitor(Client(headers={"Accept-Language": asked})).open("/")) == given


def test_a_language_in_an_address_is_remembered_until_another_is_chosen(visitor):
    assert language(visitor.open("/pidro/rules/?trump=clubs&lang=sv")) == "sv"
    assert language(visitor.open("/pidro/rules/?trump=clubs&lang=klingon")) == "sv"
    assert visitor.texts(".languages a") == list(NAMES.values())

    visitor.tap(".languages [lang=es]")

    assert visitor.url == "/pidro/rules/?trump=clubs&lang=es"
    assert language(visitor.open("/")) == "es"


def test_an_error_page_takes_a_language_too(visitor):
    assert language(visitor.open("/no/such/page/here/?lang=es")) == "es"


def test_a_shared_link_carries_the_language(visitor):
    assert visitor.open("/pidro/house/share/?lang=sv").link(".share a").endswith("/pidro/?lang=sv")


def test_a_pasted_link_with_a_language_is_compared_like_any_other(visitor):
    def compared(link):
        return visitor.open(f"/pidro/compare/?other={link}").text("main h1, main h2")

    assert compared("http://testserver/nicaraguan/%3Flang%3Des") == compared("nicaraguan")


@pytest.mark.parametrize(
    "path", ["/pidro/learn/", "/replay/first-night/12/", "/pidro/drills/which-card-wins/"]
)
def test_no_cache_gives_one_learner_anothers_language(visitor, path):
    url = visitor.open(path).url
    first = visitor.text("body")
    texts = {visitor.open(f"{url}?lang={code}").text("body") for code in TRANSLATED}

    assert len({first, *texts}) == len(NAMES)
    assert visitor.open(f"{url}?lang=en").text("body") == first


def test_a_questions_cards_and_a_pads_csv_are_the_same_in_every_language(visitor):
    made = spend_an_evening(visitor)

    def in_language(code):
        cards = visitor.open(f"{made['question']}?lang={code}").cards()
        return cards, visitor.client.get(f"{made['pad']}scores.csv").text

    assert in_language("en") == in_language("es") == in_language("sv")


def test_the_table_card_can_be_printed_in_two_languages(visitor):
    cards = visitor.open("/nicaraguan/rules/").tap(".also [lang=es]").page.css(".table-card")
    ids = attributes(visitor.page, "[id]", "id")

    assert [card.attrs["lang"] for card in cards] == ["en", "es"]
    assert cards[0].css_first("h2").text() != cards[1].css_first("h2").text()
    assert len(ids) == len(set(ids))


def test_spanish_gives_a_card_its_gender_and_joins_the_article():
    with override("es"):
        said = say("%(a)s gana a %(b)s.", a=Card.parse("QH"), b=Card.parse("5H"))
        assert number_format(7.9) == "7.9"
        assert any_of(["Norte", "Oeste"]) == "Norte u Oeste"

    assert said == "La Q♥ gana al 5♥."
