"""Records as people type and save them read like clean ones."""

import re

import pytest

from pedro_site.engine import Suit, Tally, read_record

from .table import HANDS

SAMPLES = ["first-night", "62-buried-trumps", "62-goes-out-set", "nicaraguan-low-discarded"]
CARD = r"\b(10|[2-9JQKA])([SHDC])\b"


def with_symbols(symbols, ending=""):
    symbol = dict(zip("SHDC", symbols, strict=True))
    return lambda text: re.sub(CARD, lambda card: card[1] + symbol[card[2]] + ending, text)


def between_cards(separator):
    return lambda text: re.sub(r"(?<=[0-9JQKA][SHDC)]) ", separator, text)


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
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: with_symbols("♠♥♦♣")(text).encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: ("Señora’s hand\n" + text).encode("cp1252"),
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
