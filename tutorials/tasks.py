"""The ways in which a step can ask something."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from django.utils.translation import gettext as _

from drills.questions.dice import Dice
from drills.questions.generate import Solution
from drills.questions.model import Position, Reply
from pedro_site.engine import Card, Rules
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.tricks import PlayChoice
from pedro_site.ui.answers import Answer
from pedro_site.ui.cards import Mark
from pedro_site.ui.questions import Feedback, Option, Question, answer_marks, headline
from pedro_site.ui.table import Row, Table
from pedro_site.wording import tricks
from pedro_site.wording.names import sentences

from .steps import Task

# Fewer than a drill offers, because the idea is new.
MOST_OPTIONS = 4

T = TypeVar("T")
# What is wrong with an answer: one sentence for them all, or a function of the answer.
WhyNot = str | Callable[[T], str]


def why_not(fault: WhyNot[T], answer: T) -> str:
    return fault if isinstance(fault, str) else fault(answer)


def like_a_drill(
    rules: Rules,
    position: Position,
    hints: Mapping[Card, Mark] | None = None,
    rows: tuple[Row, ...] = (),
) -> Task:
    """Asked and explained as a drill would. `rows` are more cards to lay on the table."""
    solution = Solution(rules, position, None)
    choices = position.choices(solution.likely_answers(), Dice(rules.code))
    likeliest = list(dict.fromkeys(chain(*solution.likely_answers(), choices)))
    asked = position.ask(rules, choices)
    kept = [value for value in likeliest if value in choices][:MOST_OPTIONS]
    question = replace(
        asked,
        prompt=sentences(*asked.details, asked.prompt),
        details=(),
        table=replace(asked.table, rows=asked.table.rows + rows).marked(hints or {}),
        options=tuple(option for option in asked.options if option.value in kept),
    )

    def mark(answer: Answer) -> Feedback:
        given = position.as_answer(answer)
        reply = Reply(given, solution.answer, solution.accepts(given), None)
        told = position.feedback(rules, reply, question)
        return replace(told, table=replace(told.table, rows=told.table.rows + rows))

    return Task(question, mark)


def tap_one(
    prompt: str,
    table: Table,
    cards: Cards,
    *,
    right: Cards,
    tag: str,
    reason: str,
    fault: WhyNot[Card],
    shown_after: Table | None = None,
) -> Task:
    """Any card in `right` will do."""

    def mark(answer: Answer) -> Feedback:
        card = Card.parse(answer[0])
        is_right = card in right
        shown = (shown_after or table).marked(answer_marks(answer, right, tag, cards))
        if is_right:
            return Feedback(True, headline(True), (reason,), shown)
        uncheered = replace(shown, highlight=None)
        return Feedback(False, headline(False), (why_not(fault, card), reason), uncheered)

    return Task(Question(prompt, table, cards), mark)


def choose_one(
    prompt: str,
    table: Table,
    labels: Mapping[T, str],
    *,
    right: T,
    reason: str,
    fault: WhyNot[T],
    shown_after: Table | None = None,
) -> Task:
    choices = {str(each): each for each in labels}
    options = tuple(Option(value, labels[each]) for value, each in choices.items())
    question = Question(prompt, table, options=options)

    def mark(answer: Answer) -> Feedback:
        chosen = choices[answer[0]]
        is_right = chosen == right
        reasons = (reason,) if is_right else (why_not(fault, chosen), reason)
        shown = shown_after or table
        return Feedback(is_right, headline(is_right), reasons, shown, question.label_of(answer))

    return Task(question, mark)


def numbers(lowest: int, highest: int) -> dict[int, str]:
    """Labels for `choose_one`."""
    return {number: str(number) for number in range(lowest, highest + 1)}


def play_a_card(choice: PlayChoice, reason: str = "") -> Task:
    """Any legal card will do, and goes to the trick."""
    task = tap_one(
        _("Tap a card that you may play"),
        table_at(choice),
        choice.holding,
        right=choice.cards,
        tag=_("yes"),
        reason=reason or tricks.what_may_be_played(choice),
        fault=lambda card: tricks.why_may_not_play(choice, card),
    )

    def mark(answer: Answer) -> Feedback:
        told, card = task.mark(answer), Card.parse(answer[0])
        if not told.right:
            return told
        trick, left = choice.trick.add(card), Row(without(choice.holding, [card]))
        return replace(told, table=replace(told.table, trick=trick, rows=(left,), arriving=(card,)))

    return Task(task.question, mark)


def table_at(choice: PlayChoice) -> Table:
    table = Table.of_trick(choice.trick, Row(choice.holding))
    return replace(table, arriving=choice.trick.cards)
