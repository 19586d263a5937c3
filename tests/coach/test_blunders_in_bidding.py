import pytest

from pedro_site.coach import Why
from pedro_site.engine import PASS, Bid, NameTrump, Suit, Tally
from pedro_site.engine.rules import CALIFORNIA, KITCHEN_TABLE, NICARAGUAN, PEDRO_62, PIDRO
from tests.house_rules import FIVE_GAMES

from .positions import advised, bidding

WEAK = ["9S 3S 8H 4H 7D 3D 6C 4C 2S", "10S 4S 7H 3H 8D 2D 9C 3C 6H", "QS 3S 6H 2H 9D 4D 7C 2C 8S"]
FAIR = ["AH 9H 4H 8S 3S 7D 6C 2C 3D", "KS QS 7S 8H 3H 9D 4C 2D 6C", "KD JD 6D 3D 9S 4H 7C 2S 3C"]
STRONG = ["AH KH QH 9H 5H 3S 7C 2D 4S", "AS KS JS 8S 5C 3H 7D 2D 4H", "AC KC QC JC 10C 5C 5S 2C 3H"]

in_each_game = pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)


@in_each_game
@pytest.mark.parametrize(
    ("holding", "bids"),
    [
        (WEAK[0], "8"),
        (WEAK[1], "7"),
        (WEAK[2], "pass pass 8"),
        (FAIR[0], "10"),
        (FAIR[1], "7 9 11"),
    ],
)
def test_it_passes_when_the_bid_is_beyond_its_cards(rules, holding, bids):
    assert advised(bidding(rules, holding, bids)).action == PASS


@in_each_game
@pytest.mark.parametrize("holding", FAIR)
def test_it_does_not_jump_on_a_fair_holding(rules, holding):
    assert (advised(bidding(rules, holding)).action.points or 0) <= 8


@in_each_game
@pytest.mark.parametrize("holding", STRONG)
def test_it_bids_a_strong_holding_and_only_what_it_is_likely_to_make(rules, holding):
    advice = advised(bidding(rules, holding, "7"))
    assert advice.chances[0].by_bid[advice.action.points] > 0.7


@in_each_game
@pytest.mark.parametrize("holding", [WEAK[0], *FAIR])
@pytest.mark.parametrize("bids", ["pass 8 pass", "7 9 pass"])
def test_it_does_not_outbid_partner_for_no_gain(rules, holding, bids):
    advice = advised(bidding(rules, holding, bids))
    assert (advice.action, advice.also.why) == (PASS, Why.PARTNER_HAS_THE_BID)


@in_each_game
@pytest.mark.parametrize("holding", STRONG[:2])
@pytest.mark.parametrize("bids", ["pass pass 7", "7 pass pass"])
def test_as_last_bidder_it_bids_no_more_than_is_needed(rules, holding, bids):
    advice = advised(bidding(rules, holding, bids))
    assert (advice.action, advice.details[1].why) == (Bid(8), Why.LOWEST_BID_IS_ENOUGH)


@pytest.mark.parametrize(("rules", "least"), [(PEDRO_62, 7), (NICARAGUAN, 6)], ids=str)
@pytest.mark.parametrize("holding", [WEAK[0], STRONG[2]])
def test_a_stuck_dealer_bids_the_least(rules, least, holding):
    advice = advised(bidding(rules, holding, "pass pass pass"))
    assert (advice.action, advice.reason.why) == (Bid(least), Why.FORCED_BID)


@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        (KITCHEN_TABLE, Tally(45, 44)),
        (PEDRO_62, Tally(56, 57)),
        (PEDRO_62, Tally(55, 61)),
        (NICARAGUAN, Tally(46, 46)),
    ],
    ids=str,
)
@pytest.mark.parametrize("holding", FAIR)
def test_it_does_not_pass_when_the_other_side_will_go_out(rules, totals, holding):
    advice = advised(bidding(rules, holding, "pass pass 7", totals))
    assert (advice.action, advice.reason.why) == (Bid(8), Why.STOP_THEM_GOING_OUT)
    assert advice.options[0].win_chance > advice.option(PASS).win_chance


def test_the_same_cards_pass_early_in_the_game_and_bid_at_its_end():
    early, late = (
        advised(bidding(PEDRO_62, WEAK[1], "pass pass 7", totals))
        for totals in (Tally(), Tally(56, 57))
    )
    assert (early.action, early.options[0].win_chance) == (PASS, None)
    assert late.action == Bid(8)


def test_a_side_past_the_target_bids_since_only_makers_can_win():
    advice = advised(bidding(CALIFORNIA, FAIR[0], "pass pass 6", Tally(55, 20)))
    assert (advice.action, advice.reason.why) == (Bid(7), Why.MUST_BID_TO_WIN)


def test_it_risks_a_doubled_bid_only_with_a_hand_that_cannot_lose_a_point():
    sure = advised(bidding(CALIFORNIA, "AH KH QH JH 10H 9H 2H 3S 4S", "pass pass 7"))
    assert (sure.action, sure.also.why, sure.also.number) == (Bid(16), Why.DOUBLED_BID, 32)
    assert advised(bidding(CALIFORNIA, STRONG[0], "pass pass 15")).action == PASS


def test_a_dealer_who_may_tie_takes_the_top_bid_with_every_top_trump():
    hand = bidding(PIDRO, "AH KH QH JH 10H 9H 2H 3S 4S", "pass pass 14")
    assert advised(hand).action == Bid(14)


@pytest.mark.parametrize("holding", ["9S 4S 2S KH 10H 9H 5C", *FAIR, *WEAK])
def test_the_suit_of_the_bid_hint_is_the_one_then_named(holding):
    hand = bidding(NICARAGUAN, holding, "pass pass pass")
    hint = advised(hand)
    assert advised(hand.apply(hint.action)).action == NameTrump(hint.also.suit)


@in_each_game
def test_an_off_pedro_counts_for_the_suit_that_it_joins(rules):
    hand = bidding(rules, "KH QH 9H 5D KS QS 9S 3C 4D", "pass pass pass")
    assert advised(hand.apply(Bid(7))).action == NameTrump(Suit.HEARTS)


@in_each_game
def test_chances_cover_each_legal_bid_and_fall_as_it_rises(rules):
    advice = advised(bidding(rules, STRONG[0], "8"))
    assert advice.chances[0].suit is Suit.HEARTS
    for chances in advice.chances:
        assert list(chances.by_bid) == list(range(9, rules.max_bid + 1))
        assert list(chances.by_bid.values()) == sorted(chances.by_bid.values(), reverse=True)
