"""The addresses of questions, rounds and the lessons behind them."""

from django.urls import reverse

from pedro_site.engine import Rules

from .questions.generate import Address
from .rounds import Round


def question_url(address: Address) -> str:
    parts = [address.kind.slug, address.aim.key, address.level, address.seed, address.kind.version]
    return reverse("drills:question", args=[address.rules.code, *parts])


def in_round(question_url: str, round: Round, number: int) -> str:
    return f"{question_url}{round.key}/{number}/"


def turn_url(round: Round, number: int) -> str:
    """Leads to the question with this number, and after the last to the results."""
    if number > round.length:
        return reverse("drills:results", args=[round.rules.code, round.key])
    return reverse("drills:turn", args=[round.rules.code, round.key, number])


def lesson_url(rules: Rules, step: str) -> str:
    """`step` is a lesson's slug, a slash and a step's slug."""
    return reverse("tutorials:step", args=[rules.code, *step.split("/")])
