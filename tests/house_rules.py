"""Random house rules and randomly played hands, the same on every run."""

from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from pedro_site.engine import Deal, Hand, IllegalError, Keep, Play, Rules, Seat, Tally
from pedro_site.engine.rules import GAMES, SWITCHES


def random_rules(rng):
    """Each switch has dice of its own, so that a new switch leaves the others as they were."""
    while True:
        game, salt = rng.choice(list(GAMES)), rng.random()
        switches = [
            f"{switch}={Random(f'{salt}{switch}').choice(list(values))}"
            for switch, values in SWITCHES.items()
        ]
        try:
            return Rules.parse(",".join([game, *switches]))
        except IllegalError:
            continue


def seeded_house_rules(count, seed=0):
    return [random_rules(Random(f"{seed}/{number}")) for number in range(count)]


def random_action(position, rng):
    """A legal action for a hand, or for the view of the seat to act."""
    if choice := position.keep_choice:  # A robber may have too many choices to list.
        wanted = rng.choice(choice.sizes) - len(choice.required)
        return Keep(choice.required + tuple(rng.sample(choice.optional, wanted)))
    actions = list(position.legal_actions())
    # Or nearly every auction would end at 14, and no hand be thrown in.
    bids_low = not position.auction.is_over and rng.random() < 0.9
    return rng.choice(actions[:2] if bids_low else actions)


def random_deal(rules, rng):
    totals = Tally(rng.randrange(-20, rules.target), rng.randrange(-20, rules.target))
    return Deal.shuffle(rules, rng.choice(list(Seat)), rng, rng.choice([Tally(), totals]))


def play_out(hand, rng):
    while hand.to_act:
        hand = hand.apply(random_action(hand, rng))
    return hand


def random_hand(rules, seed):
    """A finished hand, now and then thrown in. Its `positions()` are all the earlier ones."""
    rng = Random(seed)
    return play_out(Hand.start(random_deal(rules, rng)), rng)


FIVE_GAMES = list(GAMES.values())
# Between them these have every value of every switch but the target.
HOUSE_RULES = list(map(Rules.parse, Path(__file__).with_suffix(".txt").read_text().split()))

seeds = st.integers(0, 2**32)
any_rules = st.sampled_from(FIVE_GAMES) | seeds.map(lambda seed: random_rules(Random(seed)))
finished_hands = st.builds(random_hand, any_rules, seeds)
any_positions = finished_hands.flatmap(lambda hand: st.sampled_from(hand.positions()))


def with_cards_swapped(hand, one, other):
    """The same hand, had these two cards changed places. Raises if a move is then illegal."""

    def swap(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    deal = hand.deal
    holdings = {seat: swap(holding) for seat, holding in deal.holdings.items()}
    twin = Hand.start(Deal.of(deal.rules, deal.dealer, holdings, swap(deal.stock), deal.totals))
    for _, action in hand.history:
        if isinstance(action, Keep):
            action = Keep(swap(action.cards))
        elif isinstance(action, Play):
            action = replace(action, buried=swap(action.buried))
        twin = twin.apply(action)
    return twin
