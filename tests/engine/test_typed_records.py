"""Records as people type and save them read like clean ones."""

import re
import textwrap

import pytest

from pedro_site.engine import RecordError, Suit, Tally, read_record, write_record
from pedro_site.engine.errors import Fault
from pedro_site.engine.records import with_its_notes

from .table import HANDS, sample

SAMPLES = ["first-night", "62-buried-trumps", "62-goes-out-set", "nicaraguan-low-discarded"]
CARD = r"\b(10|[2-9JQKA])([SHDC])\b"


def with_symbols(symbols, ending=""):
    symbol = dict(zip("SHDC", symbols, strict=True))
    return lambda text: re.sub(CARD, lambda card: card[1] + symbol[card[2]] + ending, text)


def between_cards(separator):
    return lambda text: re.sub(r"(?<=[0-9JQKA][SHDC)]) ", separator, text)


def each_line(pattern):
    return lambda text: "\n".join(map(pattern.format, text.splitlines()))


def with_the_deal_reversed(text):
    deal, _, rest = text.partition("Bids:")
    return "\n".join([*reversed(deal.splitlines()), "Bids:" + rest])


FORMS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "deal in another order": with_the_deal_reversed,
    "title": lambda text: "Friday at Rosa’s: hand 3\n=========\n\n" + text,
    "T for ten": lambda text: re.sub(r"\b10(?=[SHDC])", "T", text),
    "solid suits": with_symbols("♠♥♦♣"),
    "hollow suits": with_symbols("♤♡♢♧"),
    "emoji suits": with_symbols("♠♥♦♣", "\ufe0f"),
    "emoji heart": with_symbols("♠❤♦♣", "\ufe0f"),
    "commas": between_cards(","),
    "commas and spaces": between_cards(", "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "loose spacing": lambda text: re.sub(r"([:()\n])", r" \1  ", text),
    "initials for seats": lambda text: re.sub(r"\b([NSEW])(orth|outh|ast|est)\b", r"\1", text),
    "blank lines": lambda text: text.replace("\n", "\n \n\n"),
    "comments": lambda text: text.replace("\n", " # why?\n# Trick: AH\n"),
    "numbered tricks": lambda text: text.replace("Trick:", "Trick 1:"),
    "no last newline": str.rstrip,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "pasted BOM": lambda text: "\ufeff" + text,
    "quoted twice": each_line("> > {}"),
    "bullets": each_line("• {}"),
    "a dashed list": each_line(" - {}"),
    "a numbered list": each_line("12. {}"),
    "each line in quotes": each_line("“{}”"),
    "bold labels": lambda text: re.sub(r"(?m)^([\w ]+):", r"**\1:**", text),
    "italic labels": lambda text: re.sub(r"(?m)^([\w ]+):", r"_\1_:", text),
    "a code block": lambda text: f"```text\n{text}```",
    "a chat's time and sender": lambda text: "[9:14 PM, 5/3/2026] Pat: " + text.partition("\n")[2],
    "wrapped": lambda text: "\n".join(
        part for line in text.splitlines()[1:] for part in textwrap.wrap(line, 24)
    ),
    "a signature": lambda text: text + "Why did I lose the 5H?\n-- \nPat\nE: pat@example.org\n",
    "the game's name": lambda text: (
        text.replace("pedro-62", "Pedro to 62")
        .replace("kitchen-table", "Kitchen table")
        .replace("nicaraguan", "Nicaraguan Pedro")
    ),
    "Rule for Rules": lambda text: text.replace("Rules:", "Rule:"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_record_reads_the_same_with(form):
    for name in SAMPLES:
        clean = (HANDS / f"{name}.pedro").read_text()

        assert FORMS[form](clean) != clean
        assert read_record(FORMS[form](clean)) == read_record(clean)


@pytest.mark.parametrize("typed", ["hearts", "Heart", "H", "h", "♥", "♡", "♥\ufe0f"])
def test_ways_to_name_hearts(typed):
    record = (HANDS / "first-night.pedro").read_text().replace("Trump: hearts", f"Trump: {typed}")

    assert read_record(record).trumps.suit is Suit.HEARTS


@pytest.mark.parametrize(
    "typed", ["NS -8 EW 12", "NS −8 EW 12", "NS –8, EW 12", "ew 12 ns -8", "N-S: -8  E/W: +12"]
)
def test_ways_to_write_totals(typed):
    record = f"Totals: {typed}\n" + (HANDS / "first-night.pedro").read_text()

    assert read_record(record).deal.totals == Tally(-8, 12)


def pasted(name):
    return (HANDS.parent / "typed" / f"{name}.pedro").read_text()


@pytest.mark.parametrize(
    ("name", "clean"),
    [
        ("email-quoted", "first-night"),
        ("email-signature", "first-night"),
        ("trick-hash", "first-night"),
        ("rules-name", "first-night"),
        ("hearts-are-trump", "first-night"),
        ("bids-with-seats", "first-night"),
        ("email-wrapped", "nicaraguan-low-discarded"),
    ],
)
def test_a_pasted_record_reads_like_the_clean_one(name, clean):
    assert read_record(pasted(name)) == sample(clean)


@pytest.mark.parametrize(
    ("name", "line", "fault"),
    [
        ("score-top", 1, Fault.STRAY_TOTALS),
        ("totals-dash-sep", 3, Fault.DASH_OR_MINUS),
        ("house-rule-top", 1, Fault.STRAY_RULES),
    ],
)
def test_a_line_that_could_change_the_result_is_never_passed_over(name, line, fault):
    with pytest.raises(RecordError) as caught:
        read_record(pasted(name))

    assert (caught.value.line, caught.value.fault) == (line, fault)


def test_a_title_and_comments_keep_their_places_in_a_tidied_record():
    clean = write_record(sample("first-night"))
    typed = (
        "Friday, hand #3\n" + clean.lower().replace("kd ad 5d 3d", "kd ad 5d 3d # Ouch") + "# Fin"
    )

    noted = clean.replace("Trick: KD", "# Ouch\nTrick: KD")
    assert with_its_notes(typed, read_record(typed)) == f"# Friday, hand #3\n{noted}# Fin\n"
