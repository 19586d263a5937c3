import json
import os
import subprocess
import sys

import pytest

from pedro_site.cli import main
from pedro_site.engine import write_record
from pedro_site.engine.rules import KITCHEN_TABLE
from tests.coach.positions import NORTH, bidding, playing, sample_hand


@pytest.fixture
def saved(tmp_path):
    def save(hand, name="hand.pedro"):
        (tmp_path / name).write_text(write_record(hand))
        return str(tmp_path / name)

    return save


def advise_json(capsys, *files):
    status = main(["advise", "--json", *files])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_json_gives_the_seat_the_action_and_the_reason(capsys, saved):
    file = saved(playing(KITCHEN_TABLE, "5D 9H", "AH 3H", bidder=NORTH))
    status, [answer] = advise_json(capsys, file)
    assert (status, answer["seat"], answer["action"]) == (0, "South", "5D")
    assert answer["reason"] == "Your partner is sure to win with the AH, so add 5 points."
    assert answer["why"][-1] == "This is the coach's judgment, not a rule."


@pytest.mark.parametrize("name", ["nicaraguan-set", "62-buried-trumps"])
def test_each_kind_of_action_is_spelled_as_a_record_would_have_it(capsys, saved, name):
    for hand in sample_hand(name).positions()[3:10]:
        _, [answer] = advise_json(capsys, saved(hand))
        assert answer["seat"] == hand.to_act
        if choice := hand.keep_choice:
            on_offer = {card.code for card in choice.required + choice.optional}
            assert answer["action"] == "none" or set(answer["action"].split()) <= on_offer
        else:
            assert answer["action"] in map(str, hand.legal_actions())


def test_a_bid_comes_with_a_count_and_then_its_chance(capsys, saved):
    hand = bidding(KITCHEN_TABLE, "AH KH QH 9H 5H 3S 7C 2D 4S", "pass pass 7")
    assert main(["advise", saved(hand)]) == 0
    output = capsys.readouterr().out
    assert output.startswith("South: Bid 8.\nYour best suit is hearts: 5 trumps, the ace, the king")
    assert "Nobody bids after you" in output
    assert "\n  With hearts as trump, your chance of making 8 is " in output


def test_bad_and_finished_records_get_an_error_and_the_rest_are_read(capsys, saved, tmp_path):
    hand = sample_hand("first-night")
    (tmp_path / "bad").write_text("Rules: euchre")
    files = str(tmp_path / "bad"), saved(hand, "over"), saved(hand.positions()[-2])
    status, [bad, over, good] = advise_json(capsys, *files)
    assert status == 1
    assert (bad["line"], "euchre" in bad["error"]) == (1, True)
    assert over == {"error": "This hand is over, so there is nobody to advise.", "line": None}
    assert good["action"] == str(hand.history[-1][1])


def test_it_needs_no_database_and_no_data_folder(saved, tmp_path):
    data = tmp_path / "data"
    command = [sys.executable, "-m", "pedro_site", "advise"]
    file = saved(sample_hand("first-night").positions()[6])
    environment = os.environ | {"PEDRO_DATA_DIR": str(data)}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    done = subprocess.run([*command, file], env=environment, capture_output=True, check=True)
    assert done.stdout.startswith(b"South: Play the ")
    assert not data.exists()
