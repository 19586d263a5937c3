import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pedro_site.cli import main

HANDS = Path(__file__).parents[1] / "hands"
EXPECTED = json.loads((HANDS / "expected.json").read_text())
FIRST_NIGHT = HANDS / "first-night.pedro"


def replay_json(capsys, *files):
    status = main(["replay", "--json", *map(str, files)])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_hand_gives_its_expected_line(capsys, name):
    status, [result] = replay_json(capsys, HANDS / name)
    if "error" in EXPECTED[name]:
        assert (status, result["line"]) == (1, EXPECTED[name]["line"])
    else:
        assert (status, result) == (0, EXPECTED[name])


def test_bad_files_do_not_stop_the_others(capsys, tmp_path):
    files = [tmp_path / "missing", HANDS / "bad-off-pedro-withheld.pedro", tmp_path, FIRST_NIGHT]
    status, [missing, illegal, folder, good] = replay_json(capsys, *files)
    assert status == 1
    assert missing == {"error": "The file cannot be read: No such file or directory.", "line": None}
    assert illegal == {"error": "line 13: West must follow with 5D.", "line": 13}
    assert "cannot be read" in folder["error"]
    assert good["totals"] == {"NS": 8, "EW": 6}


def test_an_unfinished_hand_names_who_acts_and_leaves_the_rest_open(capsys, tmp_path):
    record = tmp_path / "part.pedro"
    record.write_text(FIRST_NIGHT.read_text().partition("Trick: KS")[0] + "Trick: KS 10H")
    _, [result] = replay_json(capsys, record)
    assert result == {
        "bidder": "South",
        "bid": 8,
        "trump": "hearts",
        "trick_winners": ["East"],
        "to_act": "West",
    } | dict.fromkeys(["taken", "made", "score", "totals", "winner"])


def test_a_huge_file_is_refused(capsys, tmp_path):
    record = tmp_path / "huge.pedro"
    record.write_text(FIRST_NIGHT.read_text() + "#" * 70_000)
    status, [result] = replay_json(capsys, record)
    assert status == 1
    assert "64 KiB" in result["error"]


def test_a_hand_is_told_in_words(capsys):
    assert main(["replay", str(FIRST_NIGHT)]) == 0
    told = capsys.readouterr().out
    assert "South bids 8 and names hearts." in told
    assert "Trick 5: East KD, South AD, West 5D, North 3D. West wins." in told
    assert "Off-jack (JD) is out of play." in told
    assert "Totals: North-South 8, East-West 6." in told


def test_every_good_hand_is_told_on_an_ascii_console_with_no_data_folder(tmp_path):
    good = [str(HANDS / name) for name, result in EXPECTED.items() if "error" not in result]
    env = os.environ | {"PEDRO_DATA_DIR": str(tmp_path / "data"), "PYTHONIOENCODING": "ascii"}
    env.pop("DJANGO_SETTINGS_MODULE", None)
    command = [sys.executable, "-m", "pedro_site", "replay", *good]
    told = subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout
    assert told.count("Totals:") == len(good)
    assert "?" not in told
    assert not (tmp_path / "data").exists()
