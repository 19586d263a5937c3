import pytest

from pedro_site.engine import IllegalError, Phase, Seat, Suit, Tally, read_record, write_record
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import GAMES, KITCHEN_TABLE, PEDRO_62, PIDRO
from pedro_site.engine.staging import auction_of, stage, stage_play, tricks_of

SOUTH, WEST, NORTH, EAST = Seat
HEARTS = Suit.HEARTS


def north_leads(rules, left, *texts, **options):
    tricks = tricks_of(rules.trumps(HEARTS), NORTH, *texts)
    auction = auction_of(rules, WEST, "8 pass pass pass")
    return stage_play(auction, HEARTS, {SOUTH: parse_cards(left)}, tricks, **options)


def test_an_auction_stops_at_the_last_call_given():
    cards = parse_cards("AH KH 5D")
    hand = stage(auction_of(PEDRO_62, WEST, "pass 7"), {SOUTH: cards}, totals=Tally(50, 40))
    assert (hand.phase, hand.to_act, hand.deal.totals) == (Phase.AUCTION, SOUTH, Tally(50, 40))
    assert set(cards) < set(hand.holdings[SOUTH])


def test_the_draw_comes_from_the_top_of_the_stock():
    dealt, top = parse_cards("AH 9H 5D"), parse_cards("KH 6S 9C")
    hand = stage(auction_of(PEDRO_62, EAST, "pass pass pass 8"), {SOUTH: dealt}, HEARTS, top=top)
    assert set(hand.holdings[SOUTH]) == {*dealt, *top}


@pytest.mark.parametrize("rules", GAMES.values(), ids=str)
def test_a_hand_in_play_is_a_whole_record_with_the_chosen_cards(rules):
    hand = north_leads(rules, "KH 3H", "AH 6H 5D 4H", "10H QH")
    assert read_record(write_record(hand)) == hand
    assert hand.to_act is SOUTH
    assert hand.trumps.among(hand.holdings[SOUTH]) == parse_cards("KH 3H")
    assert hand.view(SOUTH).taken == Tally(6, 0)


def test_a_player_who_is_out_is_dealt_no_more_trumps():
    hand = north_leads(PIDRO, "KH 3H", "9H AH 5D 4H", "- QH 6H")
    assert (hand.trick.leader, hand.view(SOUTH).out) == (SOUTH, {EAST})


def test_the_draw_shows_how_many_trumps_a_seat_kept():
    hand = north_leads(PEDRO_62, "5H 4H", kept={WEST: 4})
    assert hand.view(SOUTH).players[WEST].from_stock.size == 2


def test_a_position_that_cannot_happen_is_refused():
    with pytest.raises(IllegalError):
        north_leads(KITCHEN_TABLE, "KH", "AH 6H 4S")
