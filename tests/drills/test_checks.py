"""The readiness checks."""

import pytest
from hypothesis import given

from benchmarks import teaching
from drills.checks import ReadyCheck, ShortCheck, latest_check
from drills.questions.beliefs import BELIEFS
from drills.questions.generate import generate
from drills.questions.reading import Reading
from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES, KITCHEN_TABLE, PEDRO_62
from pedro_site.progress.models import Learner
from pedro_site.progress.summary import Summary
from pedro_site.ui.answers import Mode
from tests.house_rules import any_rules
from tests.pages import page_of, texts, words

from .asking import EVERY_TABLE, believing, play_round, right_answer, wrong_answer
from .history import NOW

CHECK = "/kitchen-table/drills/ready/"


def planned(check):
    return [check.question(number, Summary(), NOW) for number in range(1, check.length + 1)]


def latest(rules=KITCHEN_TABLE):
    return latest_check(rules, Learner.objects.get())


def missing(*numbers):
    return lambda url: (wrong_answer if int(url.split("/")[-2]) in numbers else right_answer)(url)


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=str)
def test_every_belief_that_would_spoil_a_game_is_tested(rules):
    tested = {key for each in planned(ReadyCheck(rules, 1)) for key in generate(each)[1].mistakes}
    assert {belief.key for belief in teaching.disqualifying_beliefs(rules)} <= tested


@pytest.mark.parametrize(
    ("code", "skills"),
    [
        ("pedro-62,target=52,min-bid=6", {"target.52", "min-bid.6", "all-pass.7", "bury"}),
        ("kitchen-table,draw=six,off-jack=no", {"made", "set.bid", "finish.makers", "draw.six"}),
    ],
)
def test_no_rule_is_crowded_out(code, skills):
    assert skills <= {each.skill_key for each in planned(ReadyCheck(Rules.parse(code), 1))}


def test_the_check_tells_beliefs_from_slips_in_simulation():
    def share(readings):
        checks = (ReadyCheck(KITCHEN_TABLE, seed) for seed in range(len(readings)))
        return sum(map(teaching.passes, checks, readings)) / len(readings)

    assert share(teaching.disqualifying_beliefs(KITCHEN_TABLE)) < 0.05
    assert share([Reading(KITCHEN_TABLE)] * 14) >= 0.85


@pytest.mark.parametrize("rules", GAMES.values(), ids=str)
def test_the_short_check_is_at_most_five_questions_of_one_tap(rules):
    modes = [generate(each)[0].position.mode for each in planned(ShortCheck(rules, 1))]
    assert modes == [Mode.ONE] * (5 - ShortCheck.most_slips)


@given(any_rules)
def test_the_short_check_asks_about_each_house_rule(rules):
    asked = {
        each.aim.skill.switch or each.aim.skill.stem.removeprefix("no-")
        for each in planned(ShortCheck(rules, 1))
    }
    assert set(rules.differences(GAMES[rules.game])) <= asked


def test_a_slip_is_asked_again_and_goes_on_the_card_below_the_ladder(client, db):
    urls, page = play_round(client, CHECK, missing(1))
    assert len(urls) == ReadyCheck(KITCHEN_TABLE, 1).length + 1
    assert words(page.css_first("h1")) == "You are ready for tonight"
    worth = {
        each.css_first("[data-card]").attrs["data-card"]: each.css_first("u")
        for each in page.css(".ladder li")
    }
    assert " ".join(worth) == "AH KH QH JH JD 10H 9H 8H 7H 6H 5H 5D 4H 3H 2H"
    assert [int(each.text()) for each in worth.values() if each] == [1, 1, 1, 1, 5, 5, 1]
    assert "51" in words(page.css_first(".reminder"))
    (slipped,) = latest().verdict.slipped
    assert texts(page, ".reminder ul li") == [f"{slipped.reminder} Lesson"]


def test_the_short_check_calls_nobody_ready_and_offers_the_full_one(client, db):
    _, page = play_round(client, f"{CHECK}?short")
    assert (latest().verdict.is_passed, latest().verdict.is_ready) == (True, False)
    assert "ready" not in words(page.css_first("main")).lower()
    for each in (page, page_of(client.get("/"))):
        assert each.css_first(f"main a[href='{CHECK}']")


def test_a_belief_is_caught_by_the_short_check_and_named_in_the_verdict(client, db):
    belief = believing(BELIEFS["off-pedro-is-plain"])
    _, page = play_round(client, "/pedro-62/drills/ready/?short", belief)
    verdict = latest(PEDRO_62).verdict
    assert words(page.css_first("h1")) == "A little more practice first"
    assert not verdict.is_passed
    assert "off-pedro" in [note.key for note in verdict.missed]


@pytest.mark.parametrize("path", ["ready/", "ready/?short"])
def test_nobody_who_gets_the_house_rules_wrong_is_ready(client, db, path):
    rules = Rules.parse("kitchen-table,lead=bidder,follow=or-trump,low=dealt")
    play_round(client, f"/{rules}/drills/{path}", believing(lambda _: Reading(KITCHEN_TABLE)))
    verdict = latest(rules).verdict
    assert not verdict.is_passed
    assert {note.key for note in verdict.missed} >= {"lead.bidder", "follow.or-trump", "low.dealt"}


def test_a_retake_keeps_the_last_card_until_it_has_one_of_its_own(client, db):
    play_round(client, f"{CHECK}?short")
    card = latest().card_url
    url = client.get(f"{CHECK}?short").url
    client.post(url, {"answer": wrong_answer(url)})
    assert (latest().card_url, latest().verdict.is_passed) == (card, True)
    play_round(client, latest().open_question_url, wrong_answer)
    assert latest().card_url != card
    assert (latest().open_question_url, latest().verdict.is_passed) == ("", False)
