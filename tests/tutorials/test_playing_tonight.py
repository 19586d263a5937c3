import re
from statistics import fmean

import pytest

from benchmarks.bidding_tip import gains
from pedro_site.engine import Rules
from pedro_site.practice.models import StoredHand
from pedro_site.wording.tips import when_to_bid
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


def walk(visitor, until):
    while not until():
        visitor.answer_somehow() if visitor.find("form[data-question]") else visitor.tap()
    return visitor


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("kitchen-table", ["dealt 9 cards", "from 6 to 14", "dealer's left leads"]),
        ("pedro-62", ["dealt 9 cards", "from 7 to 14", "bidder leads", "refilled to 6"]),
        ("nicaraguan", ["dealt 7 cards", "from 7 to 14", "bidder leads", "refilled to 7"]),
    ],
)
def test_the_short_path_says_how_to_deal_bid_lead_and_follow(visitor, game, facts):
    said = []

    def has_ended():
        said.append(visitor.text())
        return visitor.find("[data-finished]")

    walk(visitor.open(f"/{game}/"), has_ended)
    anywhere = ("leads to the next trick", "may not trump while you can follow", "to bid? Pass")
    for fact in (*facts, *anywhere, "all four pass" if game == "kitchen-table" else "is stuck"):
        assert fact in " ".join(said)


def test_home_follows_the_short_path_through_the_check_to_a_hand(visitor):
    visitor.open("/").tap().tap()  # The first step is skipped, and stays open.
    walk(visitor, lambda: "/drills/" in visitor.url)
    assert visitor.open("/").text(".hero .main") == "Take the check"
    visitor.tap().answer_somehow()
    assert visitor.open("/").text(".hero .main") == "Finish the check"
    assert visitor.tap().url.endswith("/2/")
    card = walk(visitor, lambda: visitor.find("[data-finished]")).url
    assert visitor.open("/").text(".hero .main") == "Play a guided hand"
    assert visitor.tap("a:-soup-contains('Your reminder card')").url == card

    visitor.open("/").send(visitor.find(".hero form"), kind="guided")
    assert visitor.open("/").text(".hero .main") == "Play a guided hand"
    StoredHand.objects.update(result={})
    assert visitor.open("/").tap(".hero .main").url == card

    visitor.open("/kitchen-table/learn/table/pack/").answer("5D")
    assert visitor.open("/").text(".hero .main") == "Continue the course"
    assert visitor.tap("a:-soup-contains('Your reminder card')").url == card


def test_home_tells_a_guest_what_is_different_at_the_hosts_table(visitor):
    assert "We play to 52." in visitor.open("/pedro-62,target=52/").text(".hero")
    assert "We play to" not in visitor.open("/pedro-62/").text(".hero")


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
