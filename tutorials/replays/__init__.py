"""Worked hands, an example for any house rules, and records that people bring."""
