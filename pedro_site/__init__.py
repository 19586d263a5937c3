"""Pedro: a site that teaches the card game."""
