"""Each wrong belief makes the mistake that it is named for. Hearts are trump."""

import pytest

from drills.questions.beliefs import BELIEFS, beliefs_under
from drills.questions.catalog import rule_subjects
from drills.questions.generate import Solution
from drills.questions.kinds.auction import AfterTheTopBid
from drills.questions.kinds.count_the_points import WonTricks
from drills.questions.kinds.legal_plays import NoTrumpLeft, WinnerIsOut, YourTurn
from drills.questions.kinds.score_the_hand import CountedHand
from drills.questions.kinds.spot_the_trumps import FreshHolding
from drills.questions.kinds.which_card_wins import WholeTrick
from drills.questions.kinds.who_wins_the_game import LateHand
from drills.questions.skills import GROUPS, SKILLS
from pedro_site.engine import PASS, Bid, Contract, Seat, Suit, Tally
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import CALIFORNIA, KITCHEN_TABLE, NICARAGUAN, PEDRO_62, PIDRO
from pedro_site.engine.tricks import Trick

from .asking import EVERY_TABLE

HEARTS = KITCHEN_TABLE.trumps(Suit.HEARTS)


def trick(cards):
    return Trick(HEARTS, Seat.SOUTH, parse_cards(cards))


def mistake(belief, position, rules=KITCHEN_TABLE):
    return " ".join(Solution(rules, position, None).mistakes[belief])


@pytest.mark.parametrize(
    ("belief", "cards", "picked"),
    [
        ("off-pedro-is-plain", "KD AD 5D 3D", "AD"),
        ("off-jack-is-plain", "KS JD 10H 3S", "10H"),
        ("any-five-or-jack", "KS 5C 3H 3S", "5C"),
        ("whole-colour", "KS 2D 4S 3S", "2D"),
        ("jacks-on-top", "AH JD 4H 3H", "JD"),
        ("off-jack-above-jack", "JH JD 4H 3H", "JD"),
        ("off-jack-below-ten", "10H JD 4H 3H", "10H"),
        ("pedro-beats-six", "6H 5H 4H 3H", "5H"),
        ("off-pedro-above-pedro", "5H 5D 4H 3H", "5D"),
        ("off-pedro-is-lowest", "KS 5D 2H 3S", "2H"),
        ("highest-card-wins", "9S AC 4S 3S", "AC"),
        ("ace-beats-small-trump", "AS 2H 4S 3S", "AS"),
        ("last-trump-wins", "AS KH 4H 3S", "4H"),
    ],
)
def test_a_belief_picks_the_wrong_winner(belief, cards, picked):
    assert mistake(belief, WholeTrick(trick(cards))) == picked


@pytest.mark.parametrize(
    ("belief", "led", "holding", "tapped"),
    [
        ("off-card-leads-its-suit", "5D", "9H 8D 2S", "8D"),
        ("off-card-may-stay-back", "AH", "JD 2S", "2S JD"),
        ("off-card-follows-its-suit", "AD", "5D 8D 2S", "5D 8D"),
        ("may-always-trump", "AS", "9H 8D 2S", "2S 9H"),
        ("must-trump-when-void", "AC", "9H 8D 2S", "9H"),
    ],
)
def test_a_belief_allows_the_wrong_cards(belief, led, holding, tapped):
    assert mistake(belief, YourTurn(trick(led), parse_cards(holding))) == tapped


@pytest.mark.parametrize(
    ("belief", "counted"),
    [
        ("kings-and-queens-score", "7"),
        ("plain-aces-score", "7"),
        ("ten-is-worth-ten", "15"),
        ("off-pedro-is-worth-less", "2"),
        ("high-moves", "7"),
    ],
)
def test_a_belief_miscounts_six_points(belief, counted):
    assert mistake(belief, WonTricks((trick("AS KH 10H 5D"),), high_is_out=True)) == counted


@pytest.mark.parametrize(
    ("belief", "taken", "line"),
    [
        ("makers-score-the-bid", Tally(9, 5), "8,5"),
        ("exactly-is-set", Tally(8, 6), "-8,6"),
        ("others-score-only-on-a-set", Tally(8, 6), "8,0"),
        ("cinch-earns-a-bonus", Tally(15, 0), "20,0"),
        ("set-scores-nothing", Tally(6, 8), "0,8"),
        ("set-costs-the-shortfall", Tally(6, 8), "-2,8"),
        ("set-costs-the-points", Tally(6, 8), "-6,8"),
    ],
)
def test_a_belief_writes_the_wrong_line_for_a_bid_of_eight(belief, taken, line):
    assert mistake(belief, CountedHand(Contract(Seat.SOUTH, 8), taken)) == line


def test_beliefs_about_the_end_of_the_game():
    def ending(ours, theirs):
        return LateHand(Tally(ours, theirs), Contract(Seat.SOUTH, 7), Tally(7, 7), True)

    assert mistake("target-must-be-exact", ending(45, 20)) == "play-on"
    assert mistake("higher-total-wins", ending(55, 61), PEDRO_62) == "them"


def test_beliefs_about_pidro():
    holding = parse_cards("9H AS")
    assert mistake("may-lead-plain", YourTurn(trick(""), holding), PIDRO) == "9H AS"
    assert mistake("may-throw-plain", NoTrumpLeft(trick("KH"), holding[1:]), PIDRO) == "throw"
    assert mistake("lead-passes-to-partner", WinnerIsOut(trick("2H AH 3H 4H")), PIDRO) == "East"


@pytest.mark.parametrize(
    ("rules", "belief", "said"),
    [(PIDRO, "dealer-may-not-tie", "pass"), (PEDRO_62, "dealer-may-tie", "14")],
)
def test_beliefs_about_matching_the_top_bid(rules, belief, said):
    auction = Auction(rules, Seat.SOUTH, (Bid(14), PASS, PASS))
    assert mistake(belief, AfterTheTopBid(auction), rules) == said


def test_beliefs_about_california():
    won = WonTricks(
        (Trick(CALIFORNIA.trumps(Suit.HEARTS), Seat.SOUTH, parse_cards("JH 3H 4H 6H")),)
    )
    all_sixteen = CountedHand(Contract(Seat.SOUTH, 16), Tally(16, 0))
    defenders_pass_52 = LateHand(Tally(20, 50), Contract(Seat.SOUTH, 7), Tally(10, 6), True)
    assert mistake("jack-is-worth-one", won, CALIFORNIA) == "1"
    assert mistake("double-scores-its-face", all_sixteen, CALIFORNIA) == "16,0"
    assert mistake("defenders-can-go-out", defenders_pass_52, CALIFORNIA) == "them"


def test_no_two_topics_to_practice_share_a_name():
    names = [*BELIEFS, *(skill.stem for skill in SKILLS), *(group.slug for group in GROUPS)]
    assert len(set(names)) == len(names)


def test_ignoring_both_off_cards_points_to_both_beliefs():
    solution = Solution(KITCHEN_TABLE, FreshHolding(HEARTS, parse_cards("9H JD 5D 2S")), None)
    assert solution.beliefs_behind(("9H",)) == ["off-pedro-is-plain", "off-jack-is-plain"]
    assert solution.beliefs_behind(("2S",)) == []


def test_a_belief_counts_only_where_the_rules_make_it_wrong():
    kitchen, to_62 = beliefs_under(KITCHEN_TABLE), beliefs_under(PEDRO_62)
    for only_in_the_kitchen in ("low-to-holder", "off-jack-is-plain", "low-moves", "bidder-leads"):
        assert only_in_the_kitchen in kitchen.keys() - to_62.keys()
    for only_to_62 in ("low-to-captor", "other-jack-is-trump", "dealer-may-pass", "dealer-robs"):
        assert only_to_62 in to_62.keys() - kitchen.keys()
    assert "set-costs-the-bid" in beliefs_under(NICARAGUAN)


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=str)
def test_every_belief_is_aimed_at(rules):
    assert beliefs_under(rules).keys() <= {aim.key for _, aim in rule_subjects(rules)}


def test_every_belief_has_its_own_sentence():
    assert len({str(belief.mix_up) for belief in BELIEFS.values()}) == len(BELIEFS)
