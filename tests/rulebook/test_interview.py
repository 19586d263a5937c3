from random import Random

import pytest

from pedro_site.engine.rules import KITCHEN_TABLE, SWITCHES
from pedro_site.rulebook.interview import NOT_SURE, Interview
from pedro_site.rulebook.tables import known_tables
from pedro_site.ui.chosen_rules import RULES_COOKIE
from tests.pages import texts, words

from .pages import choices, heading, read, taken

pytestmark = pytest.mark.django_db

ASK = "/kitchen-table/house/ask/"


def answer_all(choose):
    interview = Interview({})
    while interview.asking:
        interview = interview.answered(choose(interview))
    return interview


def tap(client, *labels, start=ASK):
    page = read(client, start)
    for label in labels:
        link = next(a.attrs["href"] for a in page.css("a") if words(a).startswith(label))
        page = read(client, link if link[0] == "/" else start + link)
    return page


@pytest.mark.parametrize("rules", [table.rules for table in known_tables()], ids=str)
def test_true_answers_reach_each_known_table(rules):
    ending = answer_all(lambda interview: rules.switches[interview.asking])
    assert Interview.read(ending.given).guess(KITCHEN_TABLE) == rules


def test_any_path_gives_rules_that_agree_with_the_answers():
    rng = Random(0)
    for _ in range(150):
        ending = answer_all(lambda interview: rng.choice([*dict(interview.offered()), NOT_SURE]))
        rules = ending.guess(KITCHEN_TABLE)
        known = {switch: value for switch, value in ending.given.items() if value != NOT_SURE}
        assert known.items() <= rules.switches.items()
        open_switches = {each for each in SWITCHES if rules.uses(each)} - set(known)
        if known.get("draw") == "six":
            open_switches.remove("off-jack")
        assert sorted(ending.left_to_ask(rules)) == sorted(open_switches)


@pytest.mark.parametrize(
    ("taps", "path"),
    [
        (
            ("No", "Yes", "51", "The side that wins", "Yes, when", "You lose what"),
            "/kitchen-table/",
        ),
        (
            ("Yes, we keep", "The dealer", "62", "Not sure", "No", "Not sure", "1"),
            "/pedro-62,robs=dealer,follow=free/",
        ),
        (("Not sure", "Not sure", "52", "Not sure", "Not sure", "Not sure"), "/nicaraguan/"),
    ],
)
def test_a_few_taps_give_a_guess_that_is_remembered_only_once_taken(client, taps, path):
    page = tap(client, *taps)
    assert client.cookies[RULES_COOKIE].value == "kitchen-table"
    assert taken(client, page) == path


def test_an_answer_that_clashes_with_an_earlier_one_is_not_offered_or_read(client):
    clash = "draw=seven&off-jack=no&target=52&low=dealt&follow=trumps"
    page = read(client, f"{ASK}?{clash}")
    assert "not one of the answers" in words(page)
    assert "only trumps" not in words(page)


def test_someone_sure_of_nothing_keeps_their_game_and_is_told_to_ask_everything(client):
    page = tap(client, *["Not sure"] * 6, start="/nicaraguan/house/ask/")
    assert taken(client, page) == "/nicaraguan/"
    assert len(page.css("[data-left-to-ask] dt")) == len(SWITCHES)


def test_what_was_not_known_heads_the_questions_for_the_host(client):
    page = tap(client, "No", "Yes", "51", "Not sure", "Yes, when", "You lose what")
    assert texts(page, "[data-left-to-ask] dt") == [
        "Who scores the 2 of trump? you were not sure",
        "What is the lowest bid?",
        "What if nobody wants to bid?",
        "Who plays the first card?",
        "Who wins a close finish?",
        "What is the jack of trump worth?",
        "Does the top bid count double?",
        "May the dealer match the top bid?",
    ]


def test_going_back_to_change_the_draw_changes_the_next_question(client):
    assert "jack" in heading(tap(client, "No"))
    assert "leftover" in heading(tap(client, "No", "Yes", "Back", "Back", "Yes, we keep"))


def test_any_target_can_be_typed_and_a_bad_one_keeps_the_earlier_answers(client):
    earlier = {"draw": "none", "off-jack": "no"}
    assert "2 of trump" in heading(read(client, ASK, earlier | {"target": "91"}))
    form = read(client, ASK, earlier | {"target": "7"}).css_first("form")
    assert 'from 21 to 200, not "7"' in words(form)
    held = {each.attrs["name"]: each.attrs["value"] for each in form.css("input")}
    assert held == earlier | {"target": "7"}


@pytest.mark.parametrize("typed", ["\uff19\uff11", "\u200e91"])
def test_a_target_is_read_however_the_keyboard_spelled_it(client, typed):
    page = read(client, ASK, {"draw": "none", "off-jack": "no", "target": typed})
    assert "2 of trump" in heading(page)


def test_an_answer_that_was_not_offered_is_asked_again(client):
    page = read(client, ASK, {"draw": "eight", "target": "62"})
    assert "new cards" in heading(page)
    assert "not one of the answers" in words(page)


def test_each_guess_leads_to_its_switch_with_the_answers_kept(client):
    page = tap(client, "Yes, we keep", "The dealer", "52", *["Not sure"] * 3, "1")
    address, switch = page.css_first("[data-left-to-ask] a").attrs["href"].split("#")
    form = read(client, address)
    assert form.css_first(f"#{switch} [name=low]")
    assert {"draw": "six", "robs": "dealer", "target": "52"}.items() <= choices(form).items()
