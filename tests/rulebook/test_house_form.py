import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given

from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES, KITCHEN_TABLE, PEDRO_62, SWITCHES
from pedro_site.rulebook.tables import simplest
from pedro_site.ui.chosen_rules import RULES_COOKIE
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, any_rules
from tests.pages import texts, words

from .pages import choices, read, shared_path, taken

pytestmark = pytest.mark.django_db

FORM = "/kitchen-table/house/"


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)
def test_the_form_opens_on_the_rules_in_force_and_gives_them_back(client, rules):
    sent = choices(read(client, f"/{rules}/house/"))
    assert sent == rules.switches
    page = read(client, FORM, sent | {"take": "yes"}, follow=True)
    assert not Rules.parse(shared_path(page).strip("/")).differences(rules)
    assert page.css(".share .qr")


def test_one_tap_on_the_name_of_a_known_table_puts_it_in_force(client):
    chosen = {}
    for start in read(client, "/nicaraguan,target=30/house/").css("#starts a"):
        page = read(client, start.attrs["href"], follow=True)
        chosen[words(start.css_first("b"))] = code = client.get("/").context["rules"].code
        assert shared_path(page) == f"/{code}/"
    assert chosen == {
        "Kitchen table": "kitchen-table",
        "Louisiana (Pedro to 62)": "pedro-62",
        "Louisiana, cut-throat": "pedro-62,robs=dealer,follow=free",
        "Nicaragua": "nicaraguan",
        "Finland (Pidro)": "pidro",
        "California": "california",
        "California to 100": "california,target=100,finish=makers,top-bid=single",
        "US Pedro, as on pagat.com": "pedro-62,robs=dealer,follow=or-trump",
        "Nicaragua, with the usual set": "nicaraguan,set=bid",
    }


@pytest.mark.parametrize(
    ("query", "is_open"), [("", False), ("differs", True), ("low=dealt", True)]
)
def test_the_switches_are_folded_away_until_something_differs(client, query, is_open):
    assert ("open" in read(client, f"{FORM}?{query}").css_first("#differs").attrs) == is_open


def test_a_house_rule_is_marked_even_if_it_would_go_without_saying(client):
    page = read(client, "/california,jack=1/house/share/")
    assert texts(page, ".aloud li:has(.badge)") == ["The Jack is worth 1. house rule"]


def test_choices_give_a_link_and_are_remembered_only_once_taken(client):
    assert not read(client, FORM, dict(PEDRO_62.switches)).css(".share")
    assert client.cookies[RULES_COOKIE].value == "kitchen-table"
    read(client, FORM, {**PEDRO_62.switches, "take": "yes"}, follow=True)
    assert client.cookies[RULES_COOKIE].value == "pedro-62"


def test_taking_and_sharing_rules_stores_no_row(client):
    with CaptureQueriesContext(connection) as queries:
        page = read(client, FORM, {"low": "dealt", "take": "yes"}, follow=True)
        read(client, shared_path(page))
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_going_back_chooses_nothing_and_offers_the_earlier_rules_again(client):
    read(client, "/pidro/house/?take=yes", follow=True)
    read(client, FORM, {"low": "dealt", "take": "yes"}, follow=True)
    read(client, FORM)
    earlier = read(client, "/pidro/house/share/")
    assert client.cookies[RULES_COOKIE].value == "kitchen-table,low=dealt"
    assert taken(client, earlier) == "/pidro/"
    assert client.cookies[RULES_COOKIE].value == "pidro"


@pytest.mark.parametrize(
    ("change", "switch", "cause"),
    [
        ({"draw": "six"}, "off-jack", "seven point cards may not fit"),
        ({"follow": "trumps"}, "follow", "needs the draw to six"),
    ],
)
def test_an_impossible_combination_says_why_and_keeps_every_choice(client, change, switch, cause):
    sent = {**KITCHEN_TABLE.switches, "target": "77", **change}
    page = read(client, FORM, sent | {"take": "yes"})
    assert cause in words(page.css_first(f"#{switch}"))
    assert choices(page) == sent


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("20", 'from 21 to 200, not "20"'),
        ("201", 'not "201"'),
        ("5.5", 'not "5.5"'),
        ("<b>", 'not "<b>"'),
        ("9" * 5000, 'not "999'),
        ("5\0", "Null characters"),
        ("", "Type the score"),
    ],
    ids=range(7),
)
def test_a_bad_target_says_why_and_keeps_the_other_choices(client, target, cause):
    page = read(client, FORM, {"target": target, "low": "dealt", "take": "yes"})
    assert cause in words(page.css_first("#target"))
    assert choices(page)["low"] == "dealt"


def test_a_target_is_read_as_phones_type_it(client):
    page = read(client, FORM, {"target": " ４０ ", "take": "yes"}, follow=True)
    assert shared_path(page) == "/kitchen-table,target=40/"


def test_an_unknown_answer_is_asked_again_with_no_false_clash(client):
    page = read(client, FORM, {"draw": "six", "off-jack": "maybe"})
    assert [fault[:25] for fault in texts(page, ".field .fault")] == ["Choose one of the answers"]


@pytest.mark.parametrize(
    ("code", "shortest"),
    [
        ("kitchen-table,robs=bidder", "kitchen-table"),
        (
            "pedro-62,draw=seven,all-pass=6,robs=dealer,target=52,finish=makers",
            "nicaraguan,set=bid",
        ),
        ("pedro-62,target=52", "pedro-62,target=52"),
        (
            "pidro,follow=suit,robs=bidder,dealer-ties=no",
            "pedro-62,min-bid=6,all-pass=6,finish=makers",
        ),
    ],
)
def test_the_code_is_based_on_the_nearest_game(code, shortest):
    assert simplest(Rules.parse(code)).code == shortest


@given(any_rules)
def test_the_shortest_code_plays_the_same_and_no_game_is_nearer(rules):
    short = simplest(rules)
    assert not short.differences(rules)
    for game in GAMES.values():
        if game.plays_only_trumps != rules.plays_only_trumps:
            continue
        unlike = [s for s in SWITCHES if rules.uses(s) and rules.switches[s] != game.switches[s]]
        assert short.code.count(",") <= len(unlike)
