"""Hands and whole games against the computer, with hints and a review."""
