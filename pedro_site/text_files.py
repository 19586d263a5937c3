"""The text of a hand record's file."""

from typing import IO

from charset_normalizer import from_bytes

from pedro_site.engine.errors import Fault, RecordError
from pedro_site.engine.record_lines import MAX_RECORD_BYTES, check_size

# Left to choose among all that it knows, the library misreads short Windows-1252 files.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def record_text(file: IO[bytes]) -> str:
    data = file.read(MAX_RECORD_BYTES + 1)  # One byte more is enough to refuse any size.
    check_size(len(data))
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None:
        raise RecordError(Fault.RECORD_NOT_TEXT)
    return str(text)
