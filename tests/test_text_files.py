"""A record's file reads the same however it was saved."""

from io import BytesIO

import pytest

from pedro_site.engine import RecordError, read_record
from pedro_site.engine.errors import Fault
from pedro_site.text_files import record_text
from tests.engine.table import HANDS

RECORDS = [path.read_text() for path in sorted(HANDS.glob("*.pedro"))[::3]]
WESTERN = ["Señora’s hand\n", "Fredag hos Åke – giv 3\n", "", "“Olé”\xa0\n"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_survives(encoding):
    for record in RECORDS:
        texts = [title + record for title in WESTERN] + [record.replace(" ", "\xa0")]
        for text in texts if encoding == "cp1252" else [*texts, record.replace("H ", "♥ ")]:
            assert record_text(BytesIO(text.encode(encoding))) == text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\1", RECORDS[0].encode() + b"\0\0\0"]
)
def test_a_file_that_is_not_text_is_called_so(data):
    with pytest.raises(RecordError) as caught:
        read_record(record_text(BytesIO(data)))

    assert caught.value.fault is Fault.RECORD_NOT_TEXT
