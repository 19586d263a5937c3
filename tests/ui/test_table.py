"""What the table shows, with cases from the first-night hand: South bids 8 in hearts."""

from pathlib import Path

import pytest
from django.template import Context, Template

from pedro_site.engine import Card, Seat, Suit, read_record
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import CALIFORNIA, KITCHEN_TABLE, PIDRO
from pedro_site.engine.staging import tricks_of
from pedro_site.ui.hand_table import score_table, table_of
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Row, Table
from tests.house_rules import FIVE_GAMES, random_hand
from tests.pages import attributes, parse, texts

WORKED = read_record((Path(__file__).parents[1] / "hands/first-night.pedro").read_text())
CALLS = 5  # Four bids, and trump.


def after(tricks, cards=0):
    return WORKED.positions()[CALLS + 4 * tricks + cards].view(Seat.SOUTH)


def drawn(shown, rules=KITCHEN_TABLE, after=None):
    template = Template("{% load ui %}{% card_table shown after=after %}")
    return parse(template.render(Context({"shown": shown, "rules": rules, "after": after})))


@pytest.mark.parametrize(
    ("rules", "worth"), [(KITCHEN_TABLE, ["1", "1", "5"]), (CALIFORNIA, ["3", "5"])]
)
def test_point_cards_show_their_worth_once_trump_is_named(rules, worth):
    rows = (Row(parse_cards("KH JH JD 5D 5S")),)
    assert texts(drawn(Table(Suit.HEARTS, rows=rows), rules), ".card u") == worth
    assert texts(drawn(Table(rows=rows), rules), ".card u") == []


@pytest.mark.parametrize("shows_aids", [False, True])
def test_a_question_gives_nothing_away_unless_it_asks_to(shows_aids):
    question = Question("?", table_of(after(3, 2)), shows_aids=shows_aids)
    page = drawn(question)
    for aid in ".card u", ".card i", ".so-far", ".last-trick", "[aria-label*=point]":
        assert bool(page.css(aid)) == shows_aids, aid


def test_the_points_of_a_trick_travel_to_the_meter():
    page = drawn(table_of(after(3)))
    assert texts(page, ".meter > span:first-child, .meter u") == ["Us 7 of 8", "+6"]
    assert [len(page.css(f".pips {pip}")) for pip in ("i", ".on", ".new")] == [8, 7, 6]


def test_the_trick_that_makes_the_bid_has_its_moment_and_no_other_does():
    moments = {number: table_of(after(number)).highlight for number in range(1, 10)}
    assert {number: each.text for number, each in moments.items() if each} == {
        7: "We made our bid!"
    }


@pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)
def test_no_moment_is_contradicted_by_the_score(rules):
    seen = set()
    for seed in range(8):
        hand = random_hand(rules, seed)
        final = score_table(hand.view(Seat.SOUTH), hand.outcome).highlight
        moments = {table_of(each.view(Seat.SOUTH)).highlight for each in hand.positions()}
        assert all("Pedro" in each.text for each in moments - {None, final})
        seen |= moments
    assert any("caught a Pedro" in each.text for each in seen if each)


def test_a_wide_screen_lists_the_tricks_and_the_trumps_unseen():
    page = drawn(table_of(after(3, 3)))
    assert texts(page, ".so-far li > b") == ["", "Us +1", "Us +6"]
    assert texts(page, ".so-far p") == ["K♥ J♦ 9♥ 8♥ 5♦"]


def test_a_screen_reader_hears_who_played_what():
    assert drawn(table_of(after(3, 1), arriving=3)).css_first("div").attrs["data-spoken"] == (
        "North played: 5 of hearts. East played: 3 of hearts. You won the trick. "
        "You played: queen of hearts."
    )


def test_after_an_answer_only_new_cards_arrive():
    question = Question("?", table_of(after(0, 3), arriving=3))
    page = drawn(table_of(after(1), arriving=4), after=question)
    assert attributes(page, "[class*=arrives-]", "data-seat") == ["North"]


def test_a_finished_trick_stays_until_the_next_lead_gathers_it():
    assert table_of(after(1)).trick.is_whole
    assert table_of(after(1), cleared=True).trick.cards == ()
    assert table_of(after(1, 1), arriving=1).gathered_by is Seat.EAST


def test_a_player_who_is_out_keeps_a_chair_and_plays_no_card():
    (trick,) = tricks_of(PIDRO.trumps(Suit.HEARTS), Seat.WEST, "AH - 3H 5D")
    page = drawn(Table.of_trick(trick), PIDRO)
    assert attributes(page, "[data-seat]", "data-seat") == ["West", "East", "South"]
    assert texts(page, ".spot.at-North") == ["out"]


def test_norths_open_cards_can_be_tapped():
    view = WORKED.positions()[CALLS + 28].open_view()
    page = drawn(Question("?", table_of(view), view.players[Seat.NORTH].holding.cards))
    tapped = {Card.parse(each.attrs["value"]) for each in page.css(".at-North button")}
    assert tapped == set(view.players[Seat.NORTH].holding.cards) != set()
