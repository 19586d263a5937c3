"""A hand packed into a word of an address, so that a pasted record needs no account and no row."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache

from pedro_site.engine import Hand, read_record, write_record

# Links are kept for ever, so another way of packing needs another first letter.
_VERSION = "1"
# Well above the longest written record, and a limit to what a link can inflate to.
_MOST_BYTES = 4096


def pack(hand: Hand) -> str:
    squeezed = zlib.compress(write_record(hand).encode(), level=9)
    return _VERSION + urlsafe_b64encode(squeezed).decode().rstrip("=")


@lru_cache(maxsize=64)
def unpack(word: str) -> Hand | None:
    """None if the word is cut short, altered, or no hand at all."""
    if not word.startswith(_VERSION):
        return None
    inflater = zlib.decompressobj()
    try:
        record = inflater.decompress(urlsafe_b64decode(word[1:] + "=="), _MOST_BYTES)
        return read_record(record) if inflater.eof else None
    except (ValueError, zlib.error):  # A `RecordError` is a `ValueError` too.
        return None
