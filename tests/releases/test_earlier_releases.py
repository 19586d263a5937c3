"""Each folder here was written by a release, and is never edited."""

import json
import shutil
from pathlib import Path

import pytest

from pedro_site.engine import Tally, read_record
from tests.cli.processes import Site
from tests.cli.remote_visitor import RemoteVisitor

from .keep import NAME, PASSWORD, SECRET_KEY

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/learners.json"))
# The first release stored sentences, and later ones store reasons.
REVIEWS = {"0.1": "You had no choice to make in this hand.", "0.2": "What decided the hand"}
for_each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@for_each_release
def test_its_records_give_the_same_totals(release):
    for name, totals in json.loads((release / "records" / "totals.json").read_text()).items():
        assert read_record((release / "records" / name).read_text()).outcome.totals == Tally(
            *totals
        )


@pytest.mark.sqlite_only
@for_each_release
def test_its_database_opens_whole_for_a_guest_and_for_an_account(release, tmp_path):
    learners = json.loads((release / "learners.json").read_text())
    shutil.copy(release / "pedro.sqlite3", tmp_path)
    with Site(data=tmp_path, PEDRO_SECRET_KEY=SECRET_KEY) as site:
        guest, member = RemoteVisitor(site), RemoteVisitor(site)
        guest.cookies["guest"] = learners["guest"]["cookie"]
        token = member.open("/account/sign-in/").select_one("[name=csrfmiddlewaretoken]")["value"]
        member.open("", {"csrfmiddlewaretoken": token, "username": NAME, "password": PASSWORD})
        for visitor, made in ((guest, learners["guest"]), (member, learners["member"])):
            assert_the_evening_is_whole(visitor, made, REVIEWS[release.name])


def assert_the_evening_is_whole(visitor, made, reviewed):
    def mark(url, name):
        return visitor.open(url).select_one(f"[data-{name}]")[f"data-{name}"]

    assert "done 1 of" in visitor.open("/").get_text()
    assert visitor.count_answers() == 3
    for pad in (made["pad"], made["watch"]):
        assert (mark(pad, "total-ns"), mark(pad, "total-ew")) == ("17", "-4")
        assert "Zoë" in visitor.page.get_text()
    assert mark(f"{made['finished hand']}?show=count", "score-ns") == "8"
    review = visitor.open(f"{made['finished hand']}review/")
    assert reviewed in review.get_text()
    assert visitor.open(made["open hand"]).select("[data-card]")
    assert visitor.open(made["pasted"]).select("[data-card]")
    if "evening" in made:
        assert mark(made["evening"], "guests") == "1"
