"""One question: what it shows, how it is marked, and what may go wrong."""

import re
from dataclasses import replace
from itertools import cycle

import pytest

from drills.asking import Asked, _generate
from drills.questions.catalog import KINDS, kinds_under
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.models import Attempt, Learner
from tests.pages import page_of, words

from .asking import (
    EVERY_TABLE,
    address,
    addresses,
    lesson_link,
    question_at,
    right_answer,
    wrong_answer,
)

pytestmark = pytest.mark.django_db
ANSWERS = [(right_answer, "right"), (wrong_answer, "wrong")]
OFF_PEDRO = address(KITCHEN_TABLE, "which-card-wins", "off-pedro-is-plain")


@pytest.fixture
def url():
    return OFF_PEDRO.url


def verdict(response):
    return page_of(response).css_first("[data-verdict]").attrs["data-verdict"]


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=str)
def test_every_kind_is_asked_and_marked(client, rules):
    kinds = [kind for kind in kinds_under(rules) if kind.is_scheduled]
    for kind, (answer, expected) in zip(kinds, cycle(ANSWERS)):
        url = client.get(f"/{rules}/drills/{kind.slug}/").url
        (form,) = page_of(client.get(url)).css("form[data-question]")
        offered = {choice.attrs["value"] for choice in form.css("[name=answer]")}
        assert offered == set(question_at(url)[0].choices)
        assert not form.css(".card i, .card u, .is-good, .is-dim, [checked], [data-verdict]")
        assert verdict(client.post(form.attrs["action"], {"answer": answer(url)})) == expected


def things_said(address):
    """The question, and the feedback on the right answer, each belief's, and each single tap."""
    asked, (prompt, solution) = Asked(address), _generate(address)
    yield " ".join((asked.question.prompt, *asked.question.details))
    answers = {solution.answer, *solution.mistakes.values()}
    if asked.question.mode != "order":
        answers |= {(choice,) for choice in prompt.choices}
    for answer in answers:
        marked = asked.marked(Attempt(answer=answer, right=solution.accepts(answer)))
        reason, fault = marked.feedback.reasons
        assert reason
        assert bool(fault) != marked.feedback.right, (address.key, answer)
        yield " ".join((marked.feedback.headline, reason, fault, marked.note))


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=str)
def test_every_answer_is_explained_in_terms_of_that_table(rules):
    said = " ".join(text for each in addresses(rules, seeds=3) for text in things_said(each))
    assert "%" not in said
    assert ("the off-jack" in said.lower()) == rules.off_jack
    assert bool(re.search(r"robber|refill|discard", said)) == rules.has_draw
    assert not (rules.plays_only_trumps and re.search(r"follow|suit led|\bany card", said))
    assert ("bury" in said) == (rules.draw == "six")
    assert set(re.findall(r"(?:reached|short of|Passing) (\d+)", said)) == {str(rules.target)}


def test_a_wrong_answer_hears_why_it_fails_the_likely_belief_and_its_lesson(client, url):
    prompt, solution = question_at(url)
    page = page_of(client.post(url, {"answer": solution.mistakes["off-pedro-is-plain"]}))
    feedback = words(page.css_first("[data-verdict=wrong]"))
    assert "is the off-pedro: a trump" in feedback
    assert "Leaving the off-pedro in its printed suit." in feedback
    assert lesson_link(page) == f"/kitchen-table/learn/trumps/off-pedro/?back={url}"
    assert page.css_first(".is-good").attrs["data-card"] == prompt.position.trick.winning_card.code


def test_a_trick_carries_the_marks_that_scripts_rely_on(client, url):
    page, trick = page_of(client.get(url)), question_at(url)[0].position.trick
    assert page.css_first("[data-trump]").attrs["data-trump"] == trick.trumps.suit
    assert page.css_first("[data-led]").attrs["data-seat"] == trick.leader
    shown = {
        each.attrs["data-seat"]: each.css_first("button").attrs["data-card"]
        for each in page.css("[data-seat]")
    }
    assert shown == {seat: card.code for seat, card in trick.plays}


def test_reading_stores_nothing(client):
    for path in ("", "practise/", "ready/", "auction/", "round/practise.1/"):
        assert client.get(f"/kitchen-table/drills/{path}", follow=True).status_code == 200
    assert not Learner.objects.exists()


def test_the_first_answer_stands_through_a_second_tap_and_a_refresh(client, url):
    client.post(url, {"answer": question_at(url)[1].mistakes["off-pedro-is-plain"]})
    assert verdict(client.post(url, {"answer": right_answer(url)})) == "wrong"
    assert verdict(client.get(url)) == "wrong"
    attempt = Attempt.objects.get()
    assert (attempt.skill, attempt.path, attempt.version) == ("off-pedro", url, 1)
    assert "off-pedro-is-plain" in attempt.tested


def test_ticks_count_in_any_order(client):
    url = address(KITCHEN_TABLE, "spot-the-trumps", "off-jack-is-plain").url
    assert verdict(client.post(url, {"answer": right_answer(url)[::-1]})) == "right"


def test_check_with_no_card_ticked_asks_again_and_stores_nothing(client):
    page = page_of(client.post(address(KITCHEN_TABLE, "spot-the-trumps", "plain").url), 400)
    assert "Tap at least one card" in words(page.css_first("form[data-question]"))
    assert not Learner.objects.exists()


@pytest.mark.parametrize("also_missed", [0, 1])
def test_a_miss_is_charged_to_the_error_and_not_to_the_aim(client, also_missed):
    def off_pedro(url):
        return question_at(url)[0].position.trumps.pedros[1].code

    aimed = (
        address(KITCHEN_TABLE, "spot-the-trumps", "off-jack-is-plain", 3, n) for n in range(50)
    )
    url = next(each.url for each in aimed if off_pedro(each.url) in right_answer(each.url))
    rest = [code for code in right_answer(url) if code != off_pedro(url)]
    rest.sort(key=lambda code: code.startswith("J"))
    client.post(url, {"answer": rest[also_missed:]})
    assert Attempt.objects.get().skill == "off-pedro"


def test_a_mistake_still_opens_after_its_drill_is_updated(client, url, monkeypatch):
    wrong, (right,), cards = wrong_answer(url), right_answer(url), question_at(url)[0].choices
    client.post(f"{url}which-card-wins.1/1/", {"answer": wrong})
    monkeypatch.setitem(KINDS, "which-card-wins", replace(KINDS["which-card-wins"], version=99))
    link = page_of(client.get("/kitchen-table/progress/")).css_first("[data-mistake]").attrs["href"]
    for path in (link, "/kitchen-table/drills/round/which-card-wins.1/1/"):
        page = page_of(client.get(path, follow=True))
        assert page.css("[data-verdict=wrong]")
        assert tuple(card.attrs["data-card"] for card in page.css("main [data-card]")) == cards
        assert page.css_first(".is-good").attrs["data-card"] == right


def test_a_question_from_before_an_upgrade_is_neither_shown_nor_marked(client, url):
    stale = url.replace(f"-v{KINDS['which-card-wins'].version}/", "-v0/")
    for response in (client.get(stale), client.post(stale, {"answer": right_answer(url)})):
        assert "updated since" in words(page_of(response, 410))
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("answer", [[], ["1Z"], ["\0"], ["9" * 5000], ["AS", "AH", "AC", "AD"]])
def test_an_answer_that_is_no_choice_is_refused_and_not_stored(client, url, answer):
    assert "does not fit" in words(page_of(client.post(url, {"answer": answer}), 400))
    assert not Learner.objects.exists()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("snap/", 'nothing to ask about "snap"'),
        ("%00/", "nothing to ask"),
        ("auction/%00/1-1-v1/", "no page here"),
        ("the-draw/", '"the-draw" in Kitchen-table Pedro'),
        ("practise/bury/", '"bury"'),
        ("practise/drawing/", '"drawing"'),
        ("auction/dealer-may-pass/1-1-v1/", "dealer-may-pass"),
        ("auction/plain/4-1-v1/", "plain/4"),
        (f"auction/plain/1-{'9' * 5000}-v1/", "no page here"),
        ("auction/plain/1-1-v1/auction.1/11/", "auction.1/11"),
        ("round/ready-short.1/0/", "ready-short.1/0"),
        ("round/snap.1/", '"snap"'),
        ("differences/kitchen-table,robs=bidder/", "nothing to ask"),
        ("differences/bridge/", "bridge"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_address_says_what_is_wrong(client, path, cause):
    assert cause in words(page_of(client.get(f"/kitchen-table/drills/{path}"), 404))
