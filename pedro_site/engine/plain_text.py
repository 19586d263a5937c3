"""Undo what keyboards, word processors and phones do to plain text."""

import re
import unicodedata

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
# Byte-order marks, zero-width and direction marks, and the selectors that make ♥ an emoji.
_INVISIBLE = dict.fromkeys(
    map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"), None
)
_REPLACEMENTS = _DASHES | _INVISIBLE


def tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_REPLACEMENTS).strip()


def split_list(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def whole_number(text: str) -> int | None:
    """Stricter than `int`, which takes "1_0" and chokes on thousands of digits."""
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None
