"""A record packed into a word of an address, so that a pasted one needs no account and no row."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

# Links are kept for ever, so another way of packing needs another first letter.
_VERSION = "1"
# Room for a record and a page of comments, and a limit to what a link can inflate to.
MOST_BYTES = 4096


def pack(record: str) -> str:
    squeezed = zlib.compress(record.encode(), level=9)
    return _VERSION + urlsafe_b64encode(squeezed).decode().rstrip("=")


def unpack(word: str) -> str | None:
    """None if the word is cut short or altered."""
    if not word.startswith(_VERSION):
        return None
    inflater = zlib.decompressobj()
    try:
        record = inflater.decompress(urlsafe_b64decode(word[1:] + "=="), MOST_BYTES).decode()
    except (ValueError, zlib.error):
        return None
    return record if inflater.eof else None
