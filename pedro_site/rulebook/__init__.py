"""The rules page, choosing house rules, and comparing two tables."""
