"""What would you bid, and what would you play."""

import re
from functools import cache
from hashlib import sha256

import pytest
from limits import RateLimitItemPerMinute

from benchmarks.judgment_drills import SHORTCUTS, score
from drills import asking, rounds
from drills.asking import Asked
from drills.questions import judged
from drills.questions.generate import Address
from drills.questions.kinds import what_would_you_bid, what_would_you_play
from drills.study import lesson_url
from pedro_site.coach import EDITION, beginner, judge
from pedro_site.engine import Card, Play, Rules, Seat, Tally
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.models import Attempt, Learner
from pedro_site.traffic import rates
from tests.house_rules import FIVE_GAMES, HOUSE_RULES
from tutorials import examples

BID, PLAY = what_would_you_bid.KIND, what_would_you_play.KIND
either_kind = pytest.mark.parametrize("kind", [BID, PLAY], ids=lambda kind: kind.slug)

# If one of these fails after a change to the coach, raise its EDITION and renew these lines.
DIGESTS = {
    ("what-would-you-bid", 2): "98ecb03bc112",
    ("what-would-you-play", 2): "8abf6dbcd89b",
}


def address(kind, rules=KITCHEN_TABLE, seed=0):
    return Address(rules, kind, kind.aims[0], 1 + seed % 3, seed)


def position_at(address):
    return asking._generate(address)[0].position


@cache
def sample(kind):
    tables = FIVE_GAMES * 2 + HOUSE_RULES[::3]
    return [address(kind, rules, seed) for seed, rules in enumerate(tables)]


def marked(address, value):
    _, solution = asking._generate(address)
    return Asked(address).marked(Attempt(answer=[value], right=solution.accepts((value,))))


@either_kind
def test_one_answer_is_nearly_always_clearly_better_and_near_equals_are_accepted(kind):
    assert sum(not position_at(each).judgment.is_clear for each in sample(kind)) <= 2
    for each in sample(kind):
        prompt, solution = asking._generate(each)
        judgment = prompt.position.judgment
        assert prompt.position.view.seat is Seat.SOUTH
        assert solution.answer[0] in prompt.choices
        for option in judgment.advice.options:
            is_accepted = solution.accepts((str(option.action),))
            assert is_accepted if option.is_near_equal else is_accepted or option.loss > 0


def test_a_near_equal_is_called_right_beside_the_coachs_pick():
    each = next(each for each in sample(PLAY) if len(position_at(each).judgment.accepted) > 1)
    feedback = marked(each, str(position_at(each).judgment.accepted[1])).feedback
    assert feedback.right
    assert feedback.reasons[0].startswith("Your choice is about as good.")


@either_kind
def test_no_shortcut_scores_well(kind):
    questions = [position_at(each) for each in sample(kind)]
    assert max(score(player, questions) for player in SHORTCUTS[kind].values()) < 0.75


@either_kind
def test_a_change_to_the_coach_retires_the_old_addresses(kind):
    options = (o for each in sample(kind) for o in position_at(each).judgment.advice.options)
    facts = [(str(each.action), round(each.loss, 4), each.is_clearly_worse) for each in options]
    assert kind.version >= EDITION
    assert sha256(repr(facts).encode()).hexdigest()[:12] == DIGESTS[kind.slug, kind.version]


@either_kind
def test_every_answer_is_explained(kind):
    for each in sample(kind):
        for value in Asked(each).question.values:
            feedback = marked(each, value).feedback
            reason, fault = feedback.reasons
            assert reason
            assert bool(fault) != feedback.right, (each.key, value)
            assert not re.search(r"%\(|None", " ".join((feedback.headline, reason, fault)))


def test_a_card_that_may_not_be_played_is_explained_by_the_rule():
    each, card = next(
        (each, card)
        for each in sample(PLAY)
        for card in position_at(each).view.holding
        if card not in position_at(each).view.play_choice.cards
    )
    feedback = marked(each, card.code).feedback
    assert not feedback.right
    assert "You may not play" in feedback.reasons[1]
    assert not marked(each, card.code).note


def test_bid_questions_fool_the_beginner_and_some_turn_on_the_score():
    questions = [position_at(each) for each in sample(BID)]
    assert score(beginner, questions) < 0.7
    late = next(each for each in questions if each.view.totals != Tally())
    asked = late.ask(late.view.rules, ())
    assert asked.details == (f"The game is to {late.view.rules.target}.",)
    assert f"Them {late.view.totals.ew}" in asked.table.status


def test_a_worse_card_is_told_what_goes_wrong_with_it():
    view = examples.in_play(KITCHEN_TABLE, Seat.EAST, "5H 4H 3H 8C", "AH")
    question = what_would_you_play.CardToJudge(view, judge(view))
    fault = question.what_goes_wrong(Play(Card.parse("5H")))
    assert fault == "The 5♥ falls under the A♥, and gives the other side 5 points."


@pytest.mark.parametrize("module", [what_would_you_bid, what_would_you_play])
def test_a_question_is_made_even_when_the_search_finds_nothing(module, monkeypatch):
    monkeypatch.setattr(judged, "MOST_WORK", 1)
    monkeypatch.setattr(module, "WELL_BEHIND", 100)
    prompt, solution = asking.generate(address(module.KIND, Rules.parse("pedro-62")))
    assert solution.answer[0] in prompt.choices


def test_the_hand_so_far_is_told_as_south_knows_it():
    tricks = "AH 3H 9C 4H", "KS"
    view = examples.in_play(Rules.parse("nicaraguan"), Seat.EAST, "5H 8H 8C 6C QC 7S", *tricks)
    question = what_would_you_play.CardToJudge(view, None).ask(view.rules, ())
    assert question.details == (
        "West drew 7. North robbed 5. East drew 3. Trumps gone: A♥, 4♥ and 3♥. West has no trumps.",
    )
    assert question.table.meter.goal == 7


@either_kind
def test_a_page_shows_only_souths_cards_and_the_trick(visitor, kind):
    each = sample(kind)[1]
    view = position_at(each).view
    visitor.open(each.url)
    shown = set(visitor.cards())
    assert shown == {card.code for card in (*view.holding, *getattr(view.trick, "cards", ()))}
    assert not visitor.find(".is-good, .advised")
    assert not Learner.objects.exists()


def test_an_answer_and_a_second_visit_do_not_set_the_coach_thinking_again(visitor, monkeypatch):
    url = sample(BID)[0].url
    visitor.open(url)
    monkeypatch.setattr(judged, "compare", None)
    assert "judgment, not a rule" in visitor.answer("14").text("[data-verdict=wrong]")
    assert visitor.open(url).find("[data-verdict=wrong]")
    assert visitor.open("/kitchen-table/progress/").status == 200


def test_the_drills_page_lists_them_apart_and_a_round_ends_with_its_results(visitor, monkeypatch):
    monkeypatch.setattr(rounds, "ROUND_LENGTH", 2)
    playing_well, rule_drills = visitor.open("/pedro-62/drills/").page.css("ul.drills")
    assert not rule_drills.css("a[href*=what-would]")
    _, play = playing_well.css("a[href*=what-would]")
    visitor.open(play.attrs["href"])
    for _ in range(2):
        visitor.answer_somehow()
        visitor.tap()
    assert "you and the coach agreed" in visitor.text()


def test_every_reason_links_to_a_step_that_exists(visitor):
    for step in sorted(set(judged._TAUGHT_IN.values())):
        url = lesson_url(KITCHEN_TABLE, step)
        assert (visitor.open(url).status, visitor.url) == (200, url)


def test_the_coachs_limit_covers_looking_too_and_spares_the_other_drills(visitor, monkeypatch):
    monkeypatch.setattr(rates, "COACH_FOR_A_BROWSER", RateLimitItemPerMinute(3))
    visitor.open("/")
    url = sample(BID)[0].url
    assert [visitor.open(url).status for _ in range(4)] == [200, 200, 200, 429]
    assert visitor.open("/kitchen-table/drills/auction/").status == 200
    assert not Learner.objects.exists()
