import doctest
import re
from pathlib import Path

from pedro_site.cli import main
from pedro_site.engine.rules import SWITCHES
from tests.house_rules import FIVE_GAMES

PAGE = Path(__file__).parent.parent.parent / "docs" / "records.md"


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]


def test_the_python_examples_run_as_shown():
    given = {"record": block("text")}
    results = doctest.testfile(str(PAGE), module_relative=False, globs=given, encoding="utf-8")

    assert results.attempted
    assert not results.failed


def test_the_json_is_what_replay_prints(tmp_path, capsys):
    (tmp_path / "hand.pedro").write_text(block("text"))

    assert main(["replay", "--json", str(tmp_path / "hand.pedro")]) == 0
    assert capsys.readouterr().out == block("json")


def test_the_table_of_switches_is_the_engines():
    rows = re.findall(r"^\|" + r" `(\S+)` \|" * 6, PAGE.read_text("utf-8"), re.M)

    assert rows == [(key, *(rules.switches[key] for rules in FIVE_GAMES)) for key in SWITCHES]
