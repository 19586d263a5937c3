from pathlib import Path

import pytest
from hypothesis import given

from pedro_site.engine import Play, Seat, read_record
from pedro_site.ui.moments import moments_of
from pedro_site.wording.commentary import on_action
from pedro_site.wording.names import CARD_IN_TEXT, card_name
from tests.engine.table import sample
from tests.house_rules import finished_hands

FIRST_NIGHT = (Path(__file__).parents[1] / "hands/first-night.pedro").read_text()


def said(code, rules="kitchen-table"):
    hand = read_record(FIRST_NIGHT.replace("kitchen-table", rules))
    moment = next(each for each in moments_of(hand) if each.key == code)
    remark = moment.remark(moment.view(all_hands=False))
    return f"{remark.title} {remark.text}"


@pytest.mark.parametrize(
    ("key", "sentence"),
    [
        ("deal", "North deals. Each player is dealt 9 cards. East bids first."),
        ("bid-East", "East bids 7. That promises at least 7 points for the other side."),
        ("bid-West", "West passes. Your 8 stands."),
        ("10H", "You have no spades, so you may trump. The 10♥ is the Ten, worth 1."),
        ("4S", "It holds no points."),
        ("3H", "That is 6 points for your side."),
        ("KH", "That is 1 point for the other side."),
        ("count", "The count: us 8, them 6. Your side won 4 tricks of the 9"),
        ("unused", "The J♦ was out of play"),
    ],
)
def test_it_says_what_happened(key, sentence):
    assert sentence in said(key)


@pytest.mark.parametrize("follow", ["or-trump", "free"])
def test_a_trump_shows_no_void_where_one_may_always_be_played(follow):
    assert "no diamonds" in said("5D")
    assert "no diamonds" not in said("5D", f"kitchen-table,follow={follow}")


def test_a_dealt_low_is_not_given_to_its_captor():
    text = said("KH", "kitchen-table,low=dealt")
    assert "North held the 2♥ first, so it scores for your side." in text
    assert "for the other side" not in text


@given(finished_hands)
def test_it_names_only_cards_that_south_has_seen(hand):
    for after, (seat, action) in zip(hand.positions()[1:], hand.history, strict=True):
        view = after.view(Seat.SOUTH)
        known = (*view.played, *view.holding, *(view.trumps.off_cards if view.trumps else ()))
        remark = on_action(view, seat, action)
        named = CARD_IN_TEXT.findall(remark.title + remark.text)
        assert {*named} <= {*map(card_name, known)}
        if isinstance(action, Play):
            assert named


def test_each_player_who_goes_out_is_named_once_as_their_turn_reveals_it():
    moments = [each for each in moments_of(sample("pidro-lead-passes")) if each.trick_number]
    texts = {each.key: each.remark(each.view(all_hands=False)).text for each in moments}

    assert [key for key, text in texts.items() if " out." in text] == ["7S", "10S", "KS"]
    assert texts["KS"].startswith("East has no trump left, and is out. The lead passes left.")
