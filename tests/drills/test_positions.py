"""Whatever a question shows could happen at that table, and its answer is the engine's."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drills.questions.beliefs import beliefs_under
from drills.questions.catalog import rule_subjects
from drills.questions.generate import Address, generate
from drills.questions.kinds import auction, the_draw
from drills.questions.kinds.count_the_points import WonTricks
from drills.questions.kinds.legal_plays import NoTrumpLeft, WinnerIsOut, YourTurn
from drills.questions.kinds.score_the_hand import CountedHand
from drills.questions.kinds.spot_the_trumps import FreshHolding
from drills.questions.kinds.trump_order import LooseTrumps
from drills.questions.kinds.which_card_wins import WholeTrick
from drills.questions.kinds.who_scores_low import LowDiscarded, LowNeverHeld, LowPlayed
from drills.questions.kinds.who_wins_the_game import LateHand
from drills.questions.model import LEVELS
from pedro_site.engine import PASS, Bid, Deal, Hand, Keep, NameTrump, Seat, Side, Tally, score_hand
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import PACK, in_pack_order, without
from pedro_site.engine.points import check_count, count_awards, points_taken
from pedro_site.engine.rules import Draw, Low
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Role
from tests.house_rules import any_rules

from .asking import EVERY_TABLE, addresses

SIDES = {Side.NS: "us", Side.EW: "them"}


def codes(cards):
    return tuple(sorted(card.code for card in cards))


def check_cards(rules, trumps, cards):
    assert trumps == rules.trumps(trumps.suit)
    assert len(set(cards)) == len(cards)
    if rules.all_points_in_play:
        room_for_plain_cards = 4 * rules.trick_count - len(trumps.ladder)
        assert len(without(cards, trumps.ladder)) <= room_for_plain_cards


def check_holding(rules, position, size):
    assert position.trumps == rules.trumps(position.trumps.suit)
    assert len(set(position.holding)) == size
    assert position.holding == in_pack_order(position.holding)


def replayed(auction):
    again = Auction(auction.rules, auction.dealer)
    for bid in auction.bids:
        again = again.apply(bid)
    return again


def could_be_played_in_turn(rules, tricks):
    """Nobody fails to follow, and later plays a card that would have followed."""
    for place, trick in enumerate(tricks):
        for turn, (seat, card) in enumerate(trick.plays):
            held = tuple(dict(later.plays)[seat] for later in tricks[place:])
            so_far = Trick(trick.trumps, trick.leader, trick.cards[:turn])
            if card not in PlayChoice(rules, so_far, held).cards:
                return False
    return True


def drawing_first(rules, position):
    """A real hand in which South holds these cards, sits on the dealer's left and does not rob."""
    rest, size = without(PACK, position.holding), rules.cards_dealt
    others = {seat: rest[n * size : (n + 1) * size] for n, seat in enumerate(list(Seat)[1:])}
    hand = Hand.start(Deal.of(rules, Seat.EAST, {Seat.SOUTH: position.holding} | others))
    for action in (PASS, PASS, PASS, Bid(8), NameTrump(position.trumps.suit)):
        hand = hand.apply(action)
    return hand


def low_answer(rules, trumps, tricks, holder):
    side = count_awards(rules, trumps, tricks, holder)[-1].side
    return (SIDES.get(side, "nobody"),)


def engines_answer(rules, position):
    """Checks the position on the way."""
    tricks = getattr(position, "tricks", [position.trick] if hasattr(position, "trick") else [])
    if rules.plays_only_trumps:
        assert all(card in trick.trumps for trick in tricks for card in trick.cards)
    match position:
        case WholeTrick(trick):
            check_cards(rules, trick.trumps, trick.cards)
            assert trick.is_whole
            return (trick.winning_card.code,)
        case LooseTrumps(trumps, cards):
            check_cards(rules, trumps, cards)
            assert cards != trumps.among(cards)
            return tuple(card.code for card in trumps.ladder if card in cards)
        case the_draw.CardsKept():
            south = drawing_first(rules, position).draw.exchanges[Seat.SOUTH]
            return codes(without(position.holding, south.discarded))
        case FreshHolding(trumps, holding):
            check_holding(rules, position, rules.cards_dealt)
            return codes(trumps.among(holding))
        case YourTurn(trick, holding):
            check_cards(rules, trick.trumps, trick.cards + holding)
            assert trick.to_act is Seat.SOUTH
            assert len(holding) <= rules.trick_count
            assert holding == in_pack_order(holding)
            return codes(PlayChoice(rules, trick, holding).cards)
        case NoTrumpLeft(trick, holding):
            check_cards(rules, trick.trumps, trick.cards + holding)
            assert trick.to_act is Seat.SOUTH
            assert not PlayChoice(rules, trick, holding).cards
            return ("out",)
        case WinnerIsOut(trick):
            assert rules.plays_only_trumps
            return (trick.winner.left,)
        case auction.AfterTheTopBid(bidding):
            return (str(replayed(bidding).legal_bids[-1]),)
        case LowPlayed(trick, holder):
            check_cards(rules, trick.trumps, trick.cards)
            assert trick.is_whole
            assert trick.seat_of(trick.trumps.card(Role.LOW)) is holder or rules.draw is Draw.SEVEN
            return low_answer(rules, trick.trumps, [trick], holder)
        case LowDiscarded(trumps, holder):
            assert rules.draw is Draw.SEVEN
            return low_answer(rules, trumps, [], holder)
        case LowNeverHeld(trumps):
            assert not rules.all_points_in_play
            return low_answer(rules, trumps, [], None)
        case WonTricks():
            return (str(points_in(rules, position)),)
        case auction.YourBid(bidding):
            assert replayed(bidding).to_act is Seat.SOUTH
            return (str(bidding.legal_points[0]),)
        case auction.ThreePasses(bidding):
            may_pass = PASS in replayed(bidding).legal_bids
            return ("redeal" if may_pass else str(bidding.legal_points[0]),)
        case auction.FirstLead(bidding):
            return (rules.first_leader(bidding.dealer, replayed(bidding).contract.bidder),)
        case auction.TricksToCome(bidding):
            assert replayed(bidding).contract
            return (str(rules.trick_count),)
        case the_draw.WhoRobs(bidding):
            return (rules.robber(bidding.dealer, replayed(bidding).contract.bidder),)
        case auction.MadeOrSet(contract, taken, tricks):
            assert tricks.ns + tricks.ew == rules.trick_count
            return ("made" if score_hand(rules, contract, taken).made else "set",)
        case CountedHand(contract, taken):
            score = score_hand(rules, contract, taken).score
            return (f"{score.ns},{score.ew}",)
        case LateHand(totals, contract, taken):
            assert max(totals.ns, totals.ew) < rules.target
            return (SIDES.get(score_hand(rules, contract, taken, totals).winner, "play-on"),)
        case the_draw.TooManyTrumps(trumps, holding):
            assert rules.draw is Draw.SIX
            assert len(trumps.among(holding)) == len(holding) > rules.trick_count
            plays = PlayChoice(rules, Trick(trumps, Seat.SOUTH), holding).actions()
            return codes({card for play in plays for card in play.buried})
    return answer_in_the_draw(rules, position)


def points_in(rules, won):
    check_cards(rules, won.trumps, won.cards)
    assert all(trick.is_whole and trick.winner.side is won.side for trick in won.tricks)
    assert all(could_be_played_in_turn(rules, order) for order in permutations(won.tricks))
    if won.high_is_out:
        assert not rules.all_points_in_play
        assert won.trumps.card(Role.HIGH) not in won.cards
    if won.trumps.card(Role.LOW) in won.cards and rules.low is Low.DEALT:
        assert won.low_holder
    points = points_taken(count_awards(rules, won.trumps, won.tricks, won.low_holder))[won.side]
    if won.other_side_took is not None:
        check_count(rules, Tally.of(won.side, points, won.other_side_took))
    return points


def answer_in_the_draw(rules, position):
    check_holding(rules, position, rules.cards_dealt)
    hand = drawing_first(rules, position)
    if isinstance(position, the_draw.WhatMayBeKept):
        return ("anything" if hand.to_act is Seat.SOUTH else "trumps",)
    if isinstance(position, the_draw.Refill):
        if hand.to_act is Seat.SOUTH:
            hand = hand.apply(Keep(position.trumps.among(position.holding) + position.plain_kept))
        return (str(len(hand.draw.exchanges[Seat.SOUTH].from_stock)),)
    assert isinstance(position, the_draw.WhatMayBeRobbed)
    while hand.to_act is not Seat.EAST:
        hand = hand.apply(Keep(()))
    return ("stock_and_discards" if hand.view(Seat.EAST).discards.cards else "stock",)


def check(address):
    prompt, solution = generate(address)
    assert solution.answer == engines_answer(address.rules, prompt.position), address.key
    assert solution.answer
    assert set(solution.answer) <= set(prompt.choices)
    assert len(set(prompt.choices)) == len(prompt.choices) > 1
    if address.aim.key in beliefs_under(address.rules):
        assert set(solution.mistakes[address.aim.key]) <= set(prompt.choices)


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=str)
def test_every_aim_gives_a_legal_position_that_exposes_its_belief(rules):
    for address in addresses(rules, seeds=9):
        check(address)


@given(any_rules, st.sampled_from(LEVELS), st.integers(0, 10**9))
def test_no_seed_or_rules_make_a_generator_fail(rules, level, seed):
    for kind, aim in rule_subjects(rules):
        check(Address(rules, kind, aim, level, seed))
