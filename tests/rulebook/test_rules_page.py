import re

import pytest

from pedro_site.engine import IllegalError
from pedro_site.engine.rules import SWITCHES
from pedro_site.wording.glossary import glossary
from pedro_site.wording.switches import SWITCH_WORDS
from tests.house_rules import FIVE_GAMES, HOUSE_RULES
from tests.pages import attributes, cards, page_of, texts, words

from .pages import heading, read

pytestmark = pytest.mark.django_db

every_table = pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)


def rules_taught(client, rules):
    """Without the name and link, which change with any code."""
    page = page_of(client.get(f"/{rules}/rules/"))
    return " ".join(texts(page, ".table-card section, #the-glossary"))


def sums(chapter):
    return [texts(row, "td") for row in chapter.css("tbody tr")]


@every_table
def test_every_switch_in_use_is_stated(client, rules):
    text = rules_taught(client, rules)
    for name, switch in SWITCH_WORDS.items():
        if rules.uses(name) and not switch.at(rules).goes_without_saying:
            assert switch.sentence(rules) in text


@every_table
def test_nothing_is_taught_that_the_table_does_not_have(client, rules):
    text = rules_taught(client, rules).lower()
    assert ("off-jack" in text) == rules.off_jack
    assert bool(re.search(r"\b(draw|rob|stock|discard)", text)) == rules.has_draw
    assert ("bury" in text) == (rules.draw == "six")
    assert bool(re.search("follow|suit led|any card", text)) != rules.plays_only_trumps
    assert ("you are out" in text) == rules.plays_only_trumps
    assert set(re.findall(r"(?:reach|reached|play to) (\d+)", text)) == {str(rules.target)}


@pytest.mark.parametrize("rules", FIVE_GAMES[::2] + HOUSE_RULES[:1], ids=str)
def test_changing_a_switch_changes_the_page_exactly_when_it_matters(client, rules):
    before = rules_taught(client, rules)
    for switch, values in (SWITCHES | {"target": ["40"]}).items():
        for value in sorted(set(values) - {rules.switches[switch]}):
            try:
                other = rules.changed({switch: value})
            except IllegalError:
                continue
            assert (rules_taught(client, other) != before) == rules.uses(switch), other


@every_table
def test_the_contents_and_the_glossary_have_an_anchor_each(client, rules):
    page = read(client, f"/{rules}/rules/")
    anchors = attributes(page, "[id]", "id")
    assert len(anchors) == len(set(anchors))
    assert {term.slug for term in glossary(rules)} <= set(anchors)
    listed = attributes(page, "nav a", "href")
    assert listed == [f"#{section.id}" for section in page.css("section")]


@pytest.mark.parametrize(
    ("address", "ladder", "point_cards"),
    [
        (
            "/kitchen-table/rules/",
            "AH KH QH JH JD 10H 9H 8H 7H 6H 5H 5D 4H 3H 2H",
            "AH JH JD 10H 5H 5D 2H",
        ),
        (
            "/pedro-62/rules/?trump=clubs",
            "AC KC QC JC 10C 9C 8C 7C 6C 5C 5S 4C 3C 2C",
            "AC JC 10C 5C 5S 2C",
        ),
    ],
)
def test_the_cards_are_of_the_suit_picked(client, address, ladder, point_cards):
    page = read(client, address)
    assert cards(page.css_first("#the-trumps")) == ladder.split()
    assert cards(page.css_first("#the-points")) == point_cards.split()


def test_an_unknown_suit_is_named(client):
    response = client.get("/pedro-62/rules/?trump=stars")
    assert response.status_code == 400
    assert "&quot;stars&quot; is not a suit" in response.text


@pytest.mark.parametrize(
    ("code", "scores", "totals"),
    [
        ("kitchen-table", [["9", "6"], ["−9", "9"], ["15", "0"]], [["51", "57"]]),
        ("pedro-62", [["9", "5"], ["−9", "8"], ["14", "0"]], [["62", "68"], ["62", "67"]]),
        ("nicaraguan", [["9", "5"], ["−6", "8"], ["14", "0"]], [["52", "57"]]),
        ("pidro", [["9", "5"], ["−9", "8"], ["14", "0"]], [["62", "67"]]),
        ("california", [["9", "7"], ["−9", "10"], ["32", "0"]], [["52", "59"], ["44", "59"]]),
    ],
)
def test_the_examples_are_scored_under_the_rules_in_force(client, code, scores, totals):
    page = read(client, f"/{code}/rules/")
    assert sums(page.css_first("#the-score")) == scores
    assert sums(page.css_first("#the-finish")) == totals


def test_a_disputed_point_links_to_its_switch(client):
    links = read(client, "/pedro-62/rules/").css("#the-disputes a")
    switches = [link.attrs["href"].removeprefix("/pedro-62/house/?differs#") for link in links]
    assert switches == ["robs", "follow", "set", "finish", "top-bid", "low"]
    form = read(client, "/pedro-62/house/")
    assert all(form.css(f"#{switch} [name={switch}]") for switch in switches)


def test_rules_with_another_target_are_not_named_after_the_usual_one(client):
    assert heading(read(client, "/pedro-62,target=40/rules/")) == "House-rules Pedro to 40"


def test_house_rules_are_named_at_the_top(client):
    said = words(read(client, "/nicaraguan,follow=free,target=21/rules/").css_first("header"))
    assert "Like Nicaraguan Pedro, except: Play any card. We play to 21." in said
    assert "except" not in words(read(client, "/nicaraguan/rules/").css_first("header"))


@pytest.mark.parametrize(("host", "is_printed"), [("127.0.0.1:8000", False), ("testserver", True)])
def test_the_card_has_a_qr_code_only_if_a_phone_could_open_it(client, settings, host, is_printed):
    settings.ALLOWED_HOSTS = ["*"]
    card = read(client, "/pidro/rules/", headers={"Host": host}).css_first(".table-card")
    assert bool(card.css(".qr")) == (host in words(card)) == is_printed
