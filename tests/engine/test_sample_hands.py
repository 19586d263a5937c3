import json

import pytest

from pedro_site.engine import RecordError, Side, read_record, write_record
from pedro_site.engine.errors import Fault

from .table import HANDS, sample

EXPECTED = json.loads((HANDS / "expected.json").read_text())
GOOD = [name for name in EXPECTED if "error" not in EXPECTED[name]]
FAULTS = {
    "bad-bidder-leads.pedro": Fault.LEAD_NOT_HELD,
    "bad-card-dealt-twice.pedro": Fault.DEALT_TWICE,
    "bad-equal-bid.pedro": Fault.BID_NOT_HIGHER,
    "bad-off-pedro-as-diamond.pedro": Fault.MUST_FOLLOW,
    "bad-off-pedro-withheld.pedro": Fault.MUST_FOLLOW,
    "bad-pidro-plain-lead.pedro": Fault.MUST_PLAY_TRUMP,
    "bad-revoke.pedro": Fault.MUST_FOLLOW,
}


def by_side(tally):
    return {side: tally[side] for side in Side}


def test_every_file_has_an_answer():
    assert {path.name for path in HANDS.glob("*.pedro")} == {*GOOD, *FAULTS} == set(EXPECTED)


@pytest.mark.parametrize("name", GOOD)
def test_a_sample_hand_ends_as_expected(name):
    hand = read_record((HANDS / name).read_text())
    contract, outcome = hand.contract, hand.outcome

    assert EXPECTED[name] == {
        "bidder": contract and contract.bidder,
        "bid": contract and contract.bid,
        "trump": hand.trumps and hand.trumps.suit,
        "trick_winners": [trick.winner for trick in hand.tricks],
        "taken": by_side(outcome.taken),
        "made": outcome.made,
        "score": by_side(outcome.score),
        "totals": by_side(outcome.totals),
        "winner": outcome.winner,
    }
    assert read_record(write_record(hand)) == hand


@pytest.mark.parametrize("name", FAULTS)
def test_a_bad_sample_is_refused_at_its_line_for_its_cause(name):
    with pytest.raises(RecordError) as caught:
        read_record((HANDS / name).read_text())

    assert (caught.value.line, caught.value.fault) == (EXPECTED[name]["line"], FAULTS[name])


def test_the_first_night_leaves_the_off_jack_among_the_unused_cards():
    hand = sample("first-night")

    assert {str(award.card): award.side for award in hand.awards} == {
        "AH": "NS",
        "JH": "NS",
        "10H": "NS",
        "5H": "NS",
        "2H": "EW",
        "5D": "EW",
        "JD": None,
    }
    assert "JD" in map(str, hand.deal.stock)
