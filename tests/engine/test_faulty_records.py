import pytest

from pedro_site.engine import Phase, RecordError, read_record
from pedro_site.engine.errors import Fault

from .table import EAST, HANDS, NORTH, SOUTH, WEST

FIRST_NIGHT = (HANDS / "first-night.pedro").read_text()
NICARAGUAN = (HANDS / "nicaraguan-low-discarded.pedro").read_text()


def fault_in(record):
    with pytest.raises(RecordError) as caught:
        read_record(record)
    return caught.value


@pytest.mark.parametrize(
    ("right", "wrong", "line", "fault"),
    [
        ("Rules: kitchen-table", "", None, Fault.LINE_MISSING),
        ("Rules: kitchen-table", "Rules: euchre", 2, Fault.UNKNOWN_GAME),
        ("Rules: kitchen-table", "Rules: pedro-62", None, Fault.LINE_MISSING),
        ("Rules: kitchen-table", "Totals NS 5 EW 6\nRules: kitchen-table", 2, Fault.STRAY_TOTALS),
        ("Rules: kitchen-table", "Us 44, them 50\nRules: kitchen-table", 2, Fault.STRAY_TOTALS),
        ("Dealer: North", "Dealer: North\nTotals: NS-44 EW-50", 4, Fault.DASH_OR_MINUS),
        ("Dealer: North", "Dealer: North\nTotals: NS 440 EW 50", 4, Fault.GAME_IS_OVER),
        ("7 8 pass pass", "South 7, West 8, North pass, East pass", 8, Fault.BID_EXPECTED),
        ("Trick: 8D 8C 9D QD", "Trck: 8D", 18, Fault.UNKNOWN_LINE),
        ("Trick: 8D 8C 9D QD", "And then 8D 8C 9D QD", 18, Fault.UNKNOWN_LINE),
        ("8D 8C 9D QD", "8D 8C 9D QD\nWe play low=dealt", 19, Fault.STRAY_RULES),
        ("8D 8C 9D QD", "8D 8C 9D QD\nScore was 44 to 50", 19, Fault.STRAY_TOTALS),
        ("South: AH", "South: 4H", 5, Fault.DEALT_TWICE),
        ("Dealer: North", "Dealer: Rosa", 3, Fault.NOT_A_SEAT),
        ("Dealer: North", "Deeler: North", 3, Fault.UNKNOWN_LINE),
        ("Dealer: North", "Dealer: North\nDealer: East", 4, Fault.LINE_REPEATED),
        ("Dealer: North", "Dealer: North\nTotals: 5 6", 4, Fault.NOT_TOTALS),
        ("Dealer: North", "Dealer: North\nTotals: NS 5 NS 6", 4, Fault.NOT_TOTALS),
        ("South: AH", "South:", 4, Fault.MISDEAL),
        ("South: AH", "South: JD AH", 4, Fault.MISDEAL),
        ("South: AH", "South: 1H", 4, Fault.NOT_A_CARD),
        ("South: AH", "South: QH", 4, Fault.CARD_REPEATED),
        ("Bids:", "Stock: JD\nBids:", 8, Fault.STOCK_NOT_WHOLE),
        ("7 8 pass pass", "7 8 pass", 8, Fault.NOT_FOUR_BIDS),
        ("7 8 pass pass", "7 8 pass pass 9", 8, Fault.NOT_FOUR_BIDS),
        ("7 8 pass pass", "7 8H pass pass", 8, Fault.NOT_A_BID),
        ("7 8 pass pass", "pass pass pass pass", 9, Fault.HAND_WAS_THROWN_IN),
        ("Trump: hearts", "Trump: none", 9, Fault.NOT_A_SUIT),
        ("Trump: hearts", "", 10, Fault.TRUMP_EXPECTED),
        ("Trump: hearts", "Trump: hearts\nTotals: NS 5 EW 6", 10, Fault.LINE_TOO_LATE),
        ("Trump: hearts", "Trump: hearts\nSouth keeps: AH", 10, Fault.PLAY_EXPECTED),
        ("AS 6S 3S 4S", "AS 6S 3S", 10, Fault.WRONG_TRICK_SIZE),
        ("AS 6S 3S 4S", "AS 6S 3S 4S KS", 10, Fault.WRONG_TRICK_SIZE),
        ("AS 6S 3S 4S", "AS(6S 3S 4S", 10, Fault.STRAY_BRACKET),
        ("8D 8C 9D QD", "8D 8C 9D QD\nTrick: JD", 19, Fault.HAND_IS_OVER),
    ],
)
def test_a_fault_names_its_line_and_cause(right, wrong, line, fault):
    error = fault_in(FIRST_NIGHT.replace(right, wrong))

    assert (error.line, error.fault) == (line, fault)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "fault"),
    [
        ("Stock: 4D", "Stock:", 8, Fault.STOCK_NOT_WHOLE),
        ("West keeps: none", "West keeps:", 11, Fault.NOTHING_LISTED),
        ("West keeps: none", "", 12, Fault.KEEP_EXPECTED),
        ("Trick: 9D 5H", "Trick: 9S 5H", 15, Fault.DISCARDED_EARLIER),
        ("South keeps:", "# South keeps:", 15, Fault.KEEP_EXPECTED),
    ],
)
def test_so_does_a_fault_in_the_draw(right, wrong, line, fault):
    error = fault_in(NICARAGUAN.replace(right, wrong))

    assert (error.line, error.fault) == (line, fault)


def test_a_title_and_blank_lines_count_toward_the_line_number():
    record = "Friday\r\n\r\n" + FIRST_NIGHT.replace("Trump: hearts", "Trump: none")

    assert fault_in(record).line == 11


def test_the_good_part_comes_with_the_fault():
    error = fault_in(FIRST_NIGHT.replace("AH 4H 5H 3H", "AH 4H 9D 3H"))

    assert (len(error.hand.tricks), error.hand.to_act) == (2, NORTH)
    assert str(error) == "line 12: must follow (seat=North, card=9D, options=5H 2H)"


def test_64_kib_is_read_and_one_byte_more_is_refused():
    longest = FIRST_NIGHT.ljust(64 * 1024, "#")

    assert read_record(longest) == read_record(FIRST_NIGHT)
    assert fault_in(longest + "#").fault is Fault.RECORD_TOO_LONG
    assert fault_in(longest[:-1] + "♥").fault is Fault.RECORD_TOO_LONG


def test_a_card_played_twice_names_both_lines():
    error = fault_in(FIRST_NIGHT.replace("QH 6H 2H KH", "QH 4H 2H KH"))

    assert (error.fault, error.line, error.details["first"]) == (Fault.PLAYED_EARLIER, 13, 12)


def test_a_stored_hand_opens_whatever_its_totals():
    assert read_record("Totals: NS 440 EW 0\n" + FIRST_NIGHT, stored=True).outcome.totals.ns == 448


@pytest.mark.parametrize(
    ("last_words", "phase", "to_act"),
    [
        ("KD QD 3C", Phase.AUCTION, EAST),
        ("Bids:", Phase.AUCTION, EAST),
        ("Bids: 7 8", Phase.AUCTION, WEST),
        ("pass pass", Phase.NAMING_TRUMP, SOUTH),
        ("Trump: hearts", Phase.TRICKS, EAST),
        ("Trick: AH 4H", Phase.TRICKS, NORTH),
    ],
)
def test_stopping_early_is_no_fault(last_words, phase, to_act):
    hand = read_record(FIRST_NIGHT.partition(last_words)[0] + last_words)

    assert (hand.phase, hand.to_act, hand.outcome) == (phase, to_act, None)
