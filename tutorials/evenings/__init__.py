"""A host's evening: one link for the guests, a screen for the room, and a board of scores."""
