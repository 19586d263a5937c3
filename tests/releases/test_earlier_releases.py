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
        member.open("/account/sign-in/").send("main form", username=NAME, password=PASSWORD)
        for visitor, made in ((guest, learners["guest"]), (member, learners["member"])):
            assert_the_evening_is_whole(visitor, made, REVIEWS[release.name])


def assert_the_evening_is_whole(visitor, made, reviewed):
    assert "done 1 of" in visitor.open("/").text()
    assert visitor.count_answers() == 3
    for pad in (made["pad"], made["watch"]):
        assert (visitor.open(pad).mark("total-ns"), visitor.mark("total-ew")) == ("17", "-4")
        assert "Zoë" in visitor.text()
    assert visitor.open(f"{made['finished hand']}?show=count").mark("score-ns") == "8"
    review = visitor.open(f"{made['finished hand']}review/")
    assert reviewed in review.text()
    assert visitor.open(made["open hand"]).cards()
    assert visitor.open(made["pasted"]).cards()
    if "evening" in made:
        assert visitor.open(made["evening"]).mark("guests") == "1"
