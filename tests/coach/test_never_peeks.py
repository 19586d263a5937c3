import os
import subprocess
import sys
from random import Random

import pytest

from pedro_site.coach import advise
from pedro_site.engine import IllegalError, write_record
from pedro_site.engine.cards import PACK
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, with_cards_swapped

from .positions import beginners_hand


def reshuffled(hand, rng):
    """Other cards in the places that the seat to act has not seen, after the same public play."""
    seat, view = hand.to_act, hand.view(hand.to_act)
    own = view.players[seat]
    seen = own.dealt.cards + view.holding + view.played + view.stock.cards + view.discards.cards
    unseen = [card for card in PACK if card not in seen]
    for _ in range(15):
        try:
            twin = with_cards_swapped(hand, *rng.sample(unseen, 2))
        except IllegalError:
            continue
        # Moving a trump can change how many cards someone draws, which everyone sees.
        if all(
            (a.discarded.size, a.holding.size) == (b.discarded.size, b.holding.size)
            and (a.from_stock.size, a.from_discards.size)
            == (b.from_stock.size, b.from_discards.size)
            for a, b in zip(twin.view(seat).players.values, view.players.values, strict=True)
        ):
            hand = twin
    return hand


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES[:2], ids=str)
def test_the_advice_is_the_same_when_the_unseen_cards_are_reshuffled(rules):
    positions = beginners_hand(rules, seed=2).positions()
    for hand in (positions[turn] for turn in (1, 4, 5, 8, 11, 14)):
        twin = reshuffled(hand, Random(0))
        assert twin.deal != hand.deal
        assert advise(twin.view(twin.to_act)) == advise(hand.view(hand.to_act))


def test_the_advice_is_the_same_in_another_process():
    hand = beginners_hand(FIVE_GAMES[2], seed=2)
    script = (
        "import sys; from pedro_site.coach import advise;"
        "from pedro_site.engine import read_record;"
        "hands = read_record(sys.stdin.read()).positions()[2:12];"
        "print([advise(hand.view(hand.to_act)) for hand in hands])"
    )
    output = subprocess.run(
        [sys.executable, "-c", script],
        input=write_record(hand),
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    assert output.strip() == str([advise(h.view(h.to_act)) for h in hand.positions()[2:12]])
