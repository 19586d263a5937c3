"""Whatever is read, out comes a sound value or one of our own errors."""

from contextlib import suppress

from hypothesis import example, given, settings
from hypothesis import strategies as st

from pedro_site.engine import PedroError, RecordError, Rules, read_record
from pedro_site.engine.records import with_its_notes
from pedro_site.engine.rules import GAMES, SWITCHES

from .table import HANDS

RECORDS = [path.read_text() for path in sorted(HANDS.glob("*.pedro"))]
LINES = sorted({line for record in RECORDS for line in record.splitlines(keepends=True)})
WORDS = sorted({word for line in LINES for word in line.split()})
AWKWARD = [*"\n\r\0\t ():,#=-²٣½İß\ud800\u2028\ufeff", "9" * 5000, "-0", "1_0", "1e1", "none"]

harder = settings(max_examples=settings().max_examples * 10)
scraps = st.sampled_from(AWKWARD) | st.sampled_from(WORDS) | st.sampled_from(LINES) | st.text()


@st.composite
def damaged_records(draw):
    record = draw(st.sampled_from(RECORDS))
    separator = draw(st.sampled_from(["", " ", "\n"]))
    parts = record.split(separator) if separator else list(record)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(parts)))
        parts[at : at + draw(st.integers(0, 2))] = draw(st.lists(scraps, max_size=1))
    return separator.join(parts)


@harder
@given(damaged_records() | st.text())
@example("Totals: NS " + "9" * 5000 + " EW 0\n" + RECORDS[-1])
@example(RECORDS[-1] + "Trick: " + "(" * 60_000)
def test_the_record_reader(source):
    hand = None
    with suppress(RecordError):
        hand = read_record(source)

    assert hand is None or read_record(with_its_notes(source, hand)) == hand


values = st.sampled_from([value for switch in SWITCHES.values() for value in list(switch)[:3]])
settings_typed = st.builds("{}={}".format, st.sampled_from(list(SWITCHES)), values | scraps)


@harder
@given(st.sampled_from(list(GAMES)) | scraps, st.lists(settings_typed | scraps, max_size=4))
def test_the_rules_code_reader(game, switches):
    rules = None
    with suppress(PedroError):
        rules = Rules.parse(",".join([game, *switches]))

    assert rules is None or Rules.parse(rules.code) == rules
