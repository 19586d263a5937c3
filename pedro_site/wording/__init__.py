"""Rules and reasons, turned into sentences.

Everything here returns plain translated text. A card is written like "5♦" and a word being
introduced like "*trick*"; pages dress both with the `rich` filter.
"""
