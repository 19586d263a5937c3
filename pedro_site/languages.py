"""The site's languages, each in its own name."""

PARAMETER = "lang"  # Of any address.
SOURCE = "en"
NAMES = {SOURCE: "English", "es": "Español", "sv": "Svenska"}
TRANSLATED = tuple(code for code in NAMES if code != SOURCE)
