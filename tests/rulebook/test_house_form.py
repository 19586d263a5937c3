import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given

from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES, KITCHEN_TABLE, PEDRO_62, SWITCHES
from pedro_site.rulebook.tables import simplest
from pedro_site.ui.chosen_rules import RULES_COOKIE
from tests.house_rules import HOUSE_RULES, THREE_GAMES, any_rules

from .pages import choices, read, shared_path, words

pytestmark = pytest.mark.django_db

FORM = "/kitchen-table/house/"


@pytest.mark.parametrize("rules", THREE_GAMES + HOUSE_RULES, ids=str)
def test_the_form_opens_on_the_rules_in_force_and_gives_them_back(client, rules):
    sent = choices(read(client, f"/{rules}/house/"))
    assert sent == rules.switches
    page = read(client, FORM, sent | {"take": "yes"}, follow=True)
    assert not Rules.parse(shared_path(page).strip("/")).differences(rules)
    assert page.select(".share .qr")


def test_each_starting_point_fills_the_form(client):
    starts = read(client, "/nicaraguan,target=30/house/").select("#starts a")
    assert [shared_path(read(client, start["href"])) for start in starts] == [
        "/kitchen-table/",
        "/pedro-62/",
        "/nicaraguan/",
        "/pedro-62,robs=dealer,follow=or-trump/",
        "/pedro-62,robs=dealer,follow=free/",
        "/nicaraguan,set=bid/",
    ]


def test_the_summary_marks_what_is_a_house_rule(client):
    lines = read(client, FORM, {"target": "40"}).select("#summary li:has(.badge)")
    assert [words(line) for line in lines] == ["We play to 40. house rule"]


def test_choices_are_remembered_only_once_taken(client):
    read(client, FORM, dict(PEDRO_62.switches))
    assert client.cookies[RULES_COOKIE].value == "kitchen-table"
    read(client, FORM, {**PEDRO_62.switches, "take": "yes"}, follow=True)
    assert client.cookies[RULES_COOKIE].value == "pedro-62"


def test_taking_and_sharing_rules_stores_no_row(client):
    with CaptureQueriesContext(connection) as queries:
        page = read(client, FORM, {"low": "dealt", "take": "yes"}, follow=True)
        read(client, shared_path(page))
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_one_tap_on_a_known_table_puts_it_in_force(client):
    start = read(client, FORM).select("#starts a")[3]
    assert "Like Pedro to 62, except: The dealer robs. Follow suit, or trump." in words(start)
    read(client, start["href"])
    assert client.get("/").context["rules"].code == "pedro-62,robs=dealer,follow=or-trump"


def test_an_impossible_combination_says_why_and_keeps_every_choice(client):
    sent = {**KITCHEN_TABLE.switches, "draw": "six", "follow": "free", "target": "77"}
    page = read(client, FORM, sent | {"take": "yes"})
    assert "seven point cards may not fit" in words(page.select_one("#off-jack"))
    assert choices(page) == sent
    assert not page.select(".share")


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
    assert cause in words(page.select_one("#target"))
    assert choices(page)["low"] == "dealt"


def test_a_target_is_read_as_phones_type_it(client):
    assert shared_path(read(client, FORM, {"target": " ４０ "})) == "/kitchen-table,target=40/"


def test_an_unknown_answer_is_asked_again_with_no_false_clash(client):
    page = read(client, FORM, {"draw": "six", "off-jack": "maybe"})
    assert [words(fault)[:25] for fault in page.select("form .fault")] == [
        "Choose one of the answers"
    ]


@pytest.mark.parametrize(
    ("code", "shortest"),
    [
        ("kitchen-table,robs=bidder", "kitchen-table"),
        (
            "pedro-62,draw=seven,all-pass=6,robs=dealer,target=52,finish=makers",
            "nicaraguan,set=bid",
        ),
        ("pedro-62,target=52", "pedro-62,target=52"),
    ],
)
def test_the_code_is_based_on_the_nearest_game(code, shortest):
    assert simplest(Rules.parse(code)).code == shortest


@given(any_rules)
def test_the_shortest_code_plays_the_same_and_no_game_is_nearer(rules):
    short = simplest(rules)
    assert not short.differences(rules)
    for game in GAMES.values():
        unlike = [s for s in SWITCHES if rules.uses(s) and rules.switches[s] != game.switches[s]]
        assert short.code.count(",") <= len(unlike)
