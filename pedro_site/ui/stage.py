"""The frame of a page that is one step of many: a lesson step, a question, a card played."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Bar:
    """Goes above the table, where on a phone it takes the place of the site's navigation."""

    title: str
    exit_url: str
    note: str = ""  # "4 of 10"
    done: int = 0
    steps: int = 0  # With 0 there is no progress line.
