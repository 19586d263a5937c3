import string
import zlib
from base64 import urlsafe_b64encode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from pedro_site.engine import PASS, Hand, write_record
from tests.house_rules import any_positions
from tutorials.replays.packing import pack, unpack
from tutorials.replays.views import brought
from tutorials.replays.worked import WORKED_HANDS

from .pages import commentary, walk

pytestmark = pytest.mark.django_db

HAND = WORKED_HANDS["first-night"].hand
RECORD = write_record(HAND)
REVOKE = RECORD.replace("AH 4H 5H 3H", "AH AC 5H 3H")


def upload(data):
    return {"file": SimpleUploadedFile("hand.pedro", data)}


def replayed(client, record):
    return walk(client, client.post("/replay/", {"record": record}).url)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_uploaded_record_opens_at_the_same_address_as_a_pasted_one(client, encoding):
    typed = RECORD.lower().replace("\n", "\r\n")
    uploaded = client.post("/replay/", upload(typed.encode(encoding)))
    assert uploaded.url == client.post("/replay/", {"record": RECORD}).url


def test_a_record_is_stepped_through_with_generated_commentary(client):
    pages = replayed(client, RECORD)
    assert (
        "West wins the trick with the 5♦. North plays the 3♦. The 5♦ is the off-pedro"
        in commentary(pages[25])
    )
    assert 'data-score-ns="8" data-score-ew="6"' in pages[-1].text


def test_an_unfinished_record_says_where_it_stops(client):
    last = replayed(client, write_record(HAND.positions()[7]))[-1]
    assert commentary(last).endswith("The record stops here, with West to act.")
    assert "data-score-ns" not in last.text


def test_a_thrown_in_hand_scores_nothing(client):
    hand = Hand.start(HAND.deal).apply(PASS).apply(PASS).apply(PASS).apply(PASS)
    assert 'data-score-ns="0" data-score-ew="0"' in replayed(client, write_record(hand))[-1].text


@pytest.mark.parametrize(
    "send", [lambda text: {"record": text}, lambda text: upload(text.encode())]
)
def test_a_fault_names_its_line_and_keeps_the_text(client, send):
    page = client.post("/replay/", send(f"\n\n{REVOKE}")).text
    assert "Line 13: West must follow with" in page
    assert f">\n\n\n{REVOKE}</textarea>" in page


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: {}, "Paste a record here"),
        (lambda: {"record": "Rules:\0"}, "Null characters"),
        (lambda: {"record": "#" * 70_000}, "64 KiB"),
        (lambda: upload(b""), "file is empty"),
        (lambda: upload(b"#" * 70_000), "64 KiB"),
        (lambda: upload(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\1"), "text"),
        (lambda: {"record": "Rules: <b>x</b>"}, "&lt;b&gt;x"),
    ],
)
def test_what_is_no_record_is_refused_with_the_cause(client, data, cause):
    response = client.post("/replay/", data())
    assert cause in response.context["form"].errors.as_ul()


def test_the_faulty_line_is_shown(client):
    page = client.post("/replay/", {"record": REVOKE}).text
    assert ">Trick: AH AC 5H 3H</pre>" in page
    assert 'data-line="11"' in page


def test_a_file_never_silently_beats_the_text_in_the_box(client):
    page = client.post("/replay/", {"record": REVOKE} | upload(RECORD.encode())).text
    assert "both a file and this text" in page
    assert REVOKE in page


def test_the_download_keeps_the_title_and_the_comments(client):
    url = client.post("/replay/", {"record": f"Friday\n{RECORD}# We won!"}).url
    assert client.get(f"{url}download/").text == f"# Friday\n{RECORD}# We won!\n"


def test_comments_too_long_for_a_link_are_said_to_be_left_out(client):
    page = client.post("/replay/", {"record": RECORD + "# " + "x" * 5000}, follow=True)
    assert "too long for a link" in page.text


@given(any_positions)
def test_any_position_survives_its_address(hand):
    assert brought(pack(write_record(hand))).hand == hand


@given(st.text(string.printable + "é♥\0"))
def test_other_words_are_no_hand(word):
    assert unpack(word) is None
    assert unpack(f"1{word}") is None


def test_a_link_that_was_cut_short_says_so(client):
    response = client.get(f"/replay/record/{pack(RECORD)[:-3]}/4/")
    assert response.status_code == 404
    assert "cut short" in response.text


def test_a_link_is_not_inflated_beyond_a_record():
    padded = zlib.compress(RECORD.encode() + b"\n" * 50_000)
    assert unpack("1" + urlsafe_b64encode(padded).decode()) is None


def test_a_link_of_the_first_version_still_opens():
    word = (
        "1eNodzE0KwjAUReF5VnE2IKj9z6wkwsOCUN_AcZVAxWKhTfdvKtzBgQvffZvCavm842sM30McnlMwPgx"
        "TWCy3eYmj0XmLo6VUWqEXrsLpKFRC42g9tTePsEZLpWRKKeRC6-gctaN0FN78JUut5EohnHfDUTlyR-P"
        "JvLkMu9EqndJrulMJWVqiPL03P1idLFQ"
    )
    assert brought(word).hand == Hand.start(HAND.deal)
