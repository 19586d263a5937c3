"""What a release's user docs showed, and programs and links may therefore rely on."""

from pathlib import Path

import pytest

from pedro_site import coach, engine
from tests.evening import RULES, spend_an_evening

ADDRESSES = [
    "/",
    "/account/",
    "/healthz",
    "/robots.txt",
    "/play/hands/",
    "/pedro-62/house/?follow=free",
    "/pedro-62/settle/trick/?trump=hearts&cards=KD,AD,5D,3D",
    "/replay/",
    "/replay/first-night/3/",
    f"/replay/example/{RULES}/3/",
    f"/{RULES}/",
    f"/{RULES}/compare/?other=nicaraguan",
    f"/{RULES}/learn/after/tricks/",
    *(f"/{RULES}/{page}/" for page in ["drills", "pad", "play", "progress", "rules", "settle"]),
    *(f"/{RULES}/house/{page}" for page in ["", "ask/", "share/"]),
]


def published(kind):
    """The names of one kind that the first release listed."""
    lines = (Path(__file__).parent / "0.1" / "published.txt").read_text().splitlines()
    return [names for first, *names in map(str.split, lines) if first == kind]


@pytest.mark.parametrize("game", published("game"), ids=lambda game: game[0])
def test_a_game_keeps_its_rules(game):
    key, *settings = game
    assert engine.Rules.parse(",".join([key, *settings])).code == key


def test_the_engine_keeps_its_public_names():
    assert {name for name, *_ in published("engine")} <= set(engine.__all__)


def test_the_coach_keeps_its_documented_names():
    assert {"beginner", "choose", "advise", "judge", "review", "no_points_left"} <= {*coach.__all__}


def test_the_documented_addresses_still_open(visitor):
    made = spend_an_evening(visitor)
    addresses = [
        *ADDRESSES,
        *(f"/{RULES}/drills/{slug}/" for [slug] in published("drill")),
        *(f"/replay/{slug}/1/" for [slug] in published("replay")),
        *(
            f"/pedro-62,draw=none,{setting}/rules/"
            for [setting] in published("switch")
            if "draw" not in setting
        ),
        f"{made['pad']}players/",
        f"{made['finished hand']}record/",
    ]
    assert [address for address in addresses if visitor.open(address).status != 200] == []
