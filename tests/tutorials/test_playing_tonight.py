import re
from itertools import pairwise
from statistics import fmean

import pytest

from benchmarks.bidding_tip import gains
from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES, SWITCHES
from pedro_site.wording.glossary import glossary
from pedro_site.wording.tips import when_to_bid
from tests.house_rules import HOUSE_RULES
from tutorials.routes import tonight_route

MOST_WORDS, MOST_TAPS = 900, 35
under_each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=str)


def words_to_read(visitor):
    """What is said above the table and offered below it, or all of the last page."""
    parts = visitor.texts(".stage-text > :not(.eyebrow), .options", " ")
    return len(re.findall(r"\S*\w\S*", " ".join(parts or visitor.texts("main", " "))))


def said_at(stop):
    """In the order that a learner meets it."""
    screen, task = stop.screen, stop.screen.task
    if not task:
        return screen.text
    feedback = (task.mark((value,)) for value in task.question.values)
    reasons = (reason for each in feedback for reason in each.reasons)
    return " ".join((screen.text, task.question.prompt, *reasons))


def right_answers(stop):
    task = stop.screen.task
    return [value for value in task.question.values if task.mark((value,)).right]


@under_each_game
@pytest.mark.parametrize("pick", [0, -1])
def test_the_path_and_its_check_keep_to_their_words_and_taps_with_wrong_answers(
    visitor, rules, pick
):
    visitor.open(f"/{rules}/").tap("[data-tonight]")
    words, taps = words_to_read(visitor), 1
    while not visitor.find("[data-finished]"):
        if form := visitor.find("form[data-question]"):
            assert form.attrs["data-question"] == "one"
            visitor.answer(form.css("[name=answer]")[pick].attrs["value"])
        else:
            visitor.tap()
        words, taps = words + words_to_read(visitor), taps + 1
    assert "/drills/" in visitor.url
    assert taps <= MOST_TAPS
    assert words <= MOST_WORDS


@pytest.mark.parametrize("rules", [*GAMES.values(), *HOUSE_RULES], ids=str)
def test_it_opens_on_a_caught_pedro_and_ends_on_three_tricks_that_make_a_bid(rules):
    stops = tonight_route(rules).stops
    assert right_answers(stops[0]) == ["AH"]
    assert stops[1].screen.task is None
    assert [right_answers(stop) for stop in stops[-3:]] == [["5D"], ["KH"], ["JH"]]
    assert f"all {15 if rules.jack == 3 else 13} points count" in said_at(stops[-1])
    assert all(a.screen.task or b.screen.task for a, b in pairwise(stops))


@under_each_game
def test_no_word_of_the_game_comes_before_the_step_that_explains_it(rules):
    said = " ".join(map(said_at, tonight_route(rules).stops))
    explained = {"trick", "lead", "trump", "bid", "made", "off-pedro", "off-jack", "point-card"}
    unexplained = {"auction", "makers", "off-card", "robber", "stock", "cinch"}
    for term in glossary(rules):
        first = re.search(rf"(\*?)\b({term.spellings})\b", said, re.IGNORECASE)
        if term.slug in explained:
            assert first[1] == "*", term.slug
        assert not (first and term.slug in unexplained), term.slug


@under_each_game
def test_trump_is_led_at_a_learner_whose_only_trump_is_an_off_card(rules):
    (stop,) = (each for each in tonight_route(rules).stops if each.step.slug == "off-card-follows")
    assert right_answers(stop) == ["5D"]
    assert not stop.screen.task.question.table.marks


@pytest.mark.parametrize(
    ("code", "facts"),
    [
        ("kitchen-table", ["from 6 to 14", "dealer's left", "15 points", "J♦ is the *off-jack*"]),
        ("pedro-62", ["from 7 to 14", "refilled to 6", "held it first", 'say "tricks"']),
        ("nicaraguan", ["refilled to 7", "points you took come off"]),
        ("pidro", ["only trumps are ever played", "is *out*", "passes left"]),
        ("california", ["from 6 to 16", "or play a trump", "16 points", "your own bid"]),
        ("kitchen-table,all-pass=7,dealer-ties=yes", ["is stuck", "saying 14 too"]),
        ("pedro-62,robs=dealer,top-bid=double", ["dealer is the robber", "counts double"]),
        ("pedro-62,low=captured", ["side that wins it"]),
    ],
)
def test_it_teaches_what_sets_a_table_apart(code, facts):
    said = " ".join(map(said_at, tonight_route(Rules.parse(code)).stops))
    assert [fact for fact in facts if fact not in said] == []


@pytest.mark.parametrize("switch", SWITCHES)
def test_a_house_rule_changes_what_is_taught(switch):
    def said(rules):
        return [said_at(stop) for stop in tonight_route(rules).stops]

    usual = GAMES["nicaraguan"]
    value = next(each for each in SWITCHES[switch] if each != usual.switches[switch])
    assert said(usual.changed({switch: value})) != said(usual)


def test_a_side_trip_from_the_check_leads_back_to_it(visitor):
    visitor.open("/pidro/drills/ready/?short")
    while not visitor.answer_somehow() or not visitor.find("a[href*='back=']"):
        visitor.tap()
    visitor.tap("a[href*='back=']")
    if visitor.find("form[data-question]"):
        visitor.answer_somehow()
    assert visitor.text("[data-next]") == "Back to the questions"
    assert "/drills/" in visitor.tap().url
    assert "ready-short" in visitor.url


@pytest.mark.parametrize("back", ["https://example.org/", "//example.org/", "javascript:x"])
def test_the_way_back_is_never_another_site(visitor, back):
    visitor.open(f"/pidro/learn/table/goal/?back={back}").answer("AH")
    assert visitor.tap().url == "/pidro/learn/table/partners/"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("kitchen-table", "Pass, unless you hold an ace and three more"),
        ("pedro-62", "Pass, unless you hold an ace and three more"),
        ("pedro-62,follow=free", "Pass if anyone has bid"),
        ("nicaraguan,robs=bidder", "Pass if your partner has the bid"),
    ],
)
def test_the_tip_about_bidding_suits_the_table(code, words):
    rules = Rules.parse(code)
    assert words in when_to_bid(rules)
    assert fmean(gains(rules, says_bid=True, turns=60)) > 0
    assert fmean(gains(rules, says_bid=False, turns=60)) < 0
