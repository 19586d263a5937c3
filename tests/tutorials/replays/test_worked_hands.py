"""The composed hands are what their commentary says that they are."""

import re

import pytest

from pedro_site.engine import Card, Play, Seat, Side, Tally
from pedro_site.engine.cards import parse_cards, without
from pedro_site.engine.points import AwardReason
from pedro_site.engine.scoring import Ending
from pedro_site.engine.tricks import Duty
from pedro_site.wording.names import CARD_IN_TEXT
from tutorials.replays.examples import RECORDS
from tutorials.replays.worked import WORKED_HANDS

from .pages import script_for, stepper_for

SOUTH, WEST, NORTH, EAST = Seat


def duty_before(slug, code):
    hand = WORKED_HANDS[slug].hand
    place = [action for _, action in hand.history].index(Play(Card.parse(code)))
    return hand.history[place][0], hand.positions()[place].play_choice.duty


def test_the_first_night_hand_is_the_sample_record(request):
    sample = request.config.rootpath / "tests/hands/first-night.pedro"
    assert (RECORDS / "first-night.pedro").read_text() == sample.read_text()


@pytest.mark.parametrize(
    ("slug", "answers"),
    [
        (
            "first-night",
            {
                "AS": "East",
                "10H": "AH JH 10H",
                "4H": "yes",
                "5H": "pedro",
                "KH": "them",
                "3D": "5D",
                "JH": "JH",
                "count": "8",
                "unused": "unused",
            },
        ),
        (
            "bidder-goes-out",
            {
                "discard": "4",
                "keep-South": "4S",
                "5C": "9S",
                "5S": "5S",
                "KS": "us",
                "score": "us",
            },
        ),
        (
            "stuck-dealer",
            {
                "bid-South": "no",
                "keep-South": "5D",
                "2H": "them",
                "5H": "5",
                "5D": "5D",
                "score": "11",
            },
        ),
        (
            "setting-the-makers",
            {"keep-South": "3", "5C": "5C", "JC": "8S", "score": "-2"},
        ),
        ("going-cold", {"AH": "QH 9H 4H 3H", "2H": "them", "8H": "North", "count": "8"}),
        ("bid-to-win", {"10S": "5", "5C": "5C", "score": "us"}),
    ],
)
def test_predictions_have_the_answers_worked_out_from_the_rules(slug, answers):
    predictions = script_for(slug).predictions
    assert {key: " ".join(each.right) for key, each in predictions.items()} == answers


@pytest.mark.parametrize("slug", WORKED_HANDS)
def test_every_wrong_choice_is_told_why(slug):
    script = script_for(slug)
    for key, prediction in script.predictions.items():
        values = prediction.question(script.before(key)).values
        assert {value for value in values if not prediction.why_not.get(value)} == {
            *prediction.right
        }


@pytest.mark.parametrize("slug", WORKED_HANDS)
def test_commentary_names_no_card_that_south_cannot_know(slug):
    script = script_for(slug)
    for key, note in script.notes.items():
        view = script.at(key)
        public = view.trumps.ladder if view.trumps else ()
        named = map(Card.parse, CARD_IN_TEXT.findall(" ".join((note.title, *note.paragraphs))))
        assert {*named} <= {*view.played, *view.holding, *public}, key
        assert {*note.marks} <= {*view.holding}, key


def test_no_total_is_typed_into_a_script():
    for source in (RECORDS.parent / "scripts").glob("*.py"):
        sentences = " ".join(re.findall(r'"([^"\n]* [^"\n]*)"', source.read_text("utf-8")))
        typed = set(re.findall(r"\b\d+\b(?![♠♥♦♣])", sentences))
        assert typed <= {"62"}, source.name


@pytest.mark.parametrize(
    ("slug", "code", "seat", "duty"),
    [
        ("first-night", "6S", SOUTH, Duty.FOLLOW),
        ("first-night", "10H", SOUTH, Duty.CANNOT_FOLLOW),
        ("first-night", "7S", WEST, Duty.FOLLOW),
        ("first-night", "8S", NORTH, Duty.FOLLOW),
        ("first-night", "2H", NORTH, Duty.FOLLOW),
        ("first-night", "5D", WEST, Duty.CANNOT_FOLLOW),
        ("first-night", "9C", SOUTH, Duty.FOLLOW),
        ("first-night", "JH", SOUTH, Duty.CANNOT_FOLLOW),
        ("bidder-goes-out", "JS", EAST, Duty.FOLLOW),
        ("bidder-goes-out", "5S", SOUTH, Duty.CANNOT_FOLLOW),
        ("bidder-goes-out", "2S", NORTH, Duty.FOLLOW),
        ("stuck-dealer", "5H", EAST, Duty.FOLLOW),
        ("stuck-dealer", "5D", SOUTH, Duty.CANNOT_FOLLOW),
        ("setting-the-makers", "5C", NORTH, Duty.CANNOT_FOLLOW),
        ("setting-the-makers", "7D", EAST, Duty.CANNOT_FOLLOW),
        ("setting-the-makers", "8S", SOUTH, Duty.CANNOT_FOLLOW),
        ("setting-the-makers", "10S", SOUTH, Duty.CANNOT_FOLLOW),
    ],
)
def test_what_is_said_of_following_suit_is_true(slug, code, seat, duty):
    assert duty_before(slug, code) == (seat, duty)


def test_the_first_night_count_is_four_tricks_to_five_and_eight_points_to_six():
    notes, hand = script_for("first-night").notes, WORKED_HANDS["first-night"].hand
    assert "4 tricks to their 5, yet you took 8 points to their 6" in notes["count"].paragraphs[0]
    assert "6 points for your side. You need 1 more." in notes["3H"].paragraphs[0]
    assert hand.low_holder is NORTH
    assert Card.parse("JD") in hand.deal.stock


@pytest.mark.parametrize(("slug", "holder"), [("bidder-goes-out", NORTH), ("stuck-dealer", EAST)])
def test_a_dealt_low_survives_capture(slug, holder):
    hand = WORKED_HANDS[slug].hand
    low = hand.awards[-1]
    assert (low.seat, low.reason) == (holder, AwardReason.DEALT)
    assert (
        next(trick for trick in hand.tricks if low.card in trick.cards).winner.side != holder.side
    )


def test_the_bidder_goes_out_with_the_lower_total():
    outcome = WORKED_HANDS["bidder-goes-out"].hand.outcome
    assert (outcome.totals, outcome.winner) == (Tally(64, 66), Side.NS)
    assert outcome.ending is Ending.BIDDER_GOES_OUT


def test_the_stuck_dealer_robs_three_trumps_and_counts_the_others_out():
    script = script_for("stuck-dealer")
    assert script.before("bid-South").auction.forced_bid == 6
    assert script.at("keep-South").players[SOUTH].from_stock.cards == parse_cards("AS AH QH 5D")
    assert script.at("5H").taken.ns == script.hand.contract.bid

    def trumps_out(view):
        return without(view.trumps.ladder, view.played + view.holding)

    assert trumps_out(script.at("4H")) == parse_cards("JH 10H")
    assert trumps_out(script.at("6H")) == ()


def test_the_makers_are_past_saving_once_pedro_is_caught():
    view = script_for("setting-the-makers").at("JC")
    assert view.rules.pack_points - view.taken.ns < view.contract.bid
    assert WORKED_HANDS["setting-the-makers"].hand.outcome.score == Tally(12, -2)


def test_the_six_card_draw_is_shown_a_step_at_a_time():
    keys = dict.fromkeys(each.moment.key for each in stepper_for("bidder-goes-out").positions)
    assert list(keys)[5:10] == ["trump", "discard", "refill", "keep-South", "AS"]


def test_in_the_pidro_hand_south_buries_and_the_others_go_out():
    hand = WORKED_HANDS["going-cold"].hand
    assert hand.buried[SOUTH] == parse_cards("3H")
    assert [len(trick.cards) for trick in hand.tricks] == [4, 4, 2, 1, 1, 1]
    assert hand.outcome.score == Tally(8, 6)


def test_in_the_california_hand_east_trumps_while_able_to_follow_and_the_lower_total_wins():
    outcome = WORKED_HANDS["bid-to-win"].hand.outcome
    assert duty_before("bid-to-win", "5C") == (EAST, Duty.FOLLOW_OR_TRUMP)
    assert (outcome.totals, outcome.winner) == (Tally(55, 60), Side.NS)
