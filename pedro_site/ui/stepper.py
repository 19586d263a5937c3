"""Steps through any hand, a page for each moment. Notes and predictions are an optional layer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from http import HTTPStatus
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from pedro_site.engine import Card, Hand, View
from pedro_site.engine.cards import Cards
from pedro_site.viewpoint import YOU
from pedro_site.wording.commentary import stops_here
from pedro_site.wording.names import say, sentences

from .answers import Answer
from .cards import Mark
from .hand_table import table_of
from .moments import Moment, moments_of
from .problems import Problem
from .questions import Bar, Feedback, Option, Question, answer_marks, headline
from .request import SiteRequest
from .table import Row, Table


@dataclass(frozen=True, slots=True)
class Prediction:
    """It is answered with one of South's `cards`, or else one of the `options`."""

    prompt: str
    detail: str
    right: Answer  # Any of these will do.
    fact: str  # The answer, in a few words.
    why_not: Mapping[str, str] = field(default_factory=dict)  # For every other choice.
    options: tuple[Option, ...] = ()
    cards: Cards = ()
    table: Table | None = None  # In place of the position.

    def offers(self, answer: str) -> bool:
        return answer in self.right or answer in self.why_not

    def question(self, view: View) -> Question:
        table = self.table or table_of(view, cleared=True, fan=True)
        if self.cards and not self.table:
            # In the order of the pack, since sorting trumps together would give answers away.
            table = replace(table, piles={}, rows=(Row(view.players[YOU].holding.cards),))
        return Question(self.prompt, table, self.cards, self.options, details=(self.detail,))

    def feedback(self, answer: str, text: str, table: Table, happened: str = "") -> Feedback:
        """`text` and `table` show what happened, at the moment with that key."""
        right, fact = answer in self.right, self.fact
        if not right:
            text = sentences(self.why_not[answer], text)
        elif happened in self.right and answer != happened:
            works = _("%(card)s works too. This hand goes on with %(played)s.")
            fact = say(works, card=Card.parse(answer), played=Card.parse(happened))
        if not right or fact != self.fact:
            table = table.marked(answer_marks((answer,), (), "", self.cards))
        return Feedback(right, headline(right, fact), (text,), table)


@dataclass(frozen=True, slots=True)
class Link:
    """With `fields` it is a form that is posted."""

    label: str
    url: str
    fields: Mapping[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Annotation:
    """Takes the place of a moment's generated title, paragraphs or both."""

    title: str = ""
    paragraphs: tuple[str, ...] = ()
    marks: Mapping[Card, Mark] = field(default_factory=dict)
    links: tuple[Link, ...] = ()  # In plain sight, below the table.


@dataclass(frozen=True, slots=True)
class Frame:
    """A page. While it asks a `prediction`, its moment is the one before the answer."""

    moment: Moment
    prediction: Prediction | None = None


@dataclass(frozen=True)
class Stepper:
    """`notes` and `predictions` are keyed by `Moment.key`. Positions are numbered from 0."""

    hand: Hand
    title: str
    url_of: Callable[[int], str]
    exit_url: str
    notes: Mapping[str, Annotation] = field(default_factory=dict)
    predictions: Mapping[str, Prediction] = field(default_factory=dict)
    menu: Callable[[Hand], Sequence[Link]] = lambda position: ()
    ways_on: tuple[Link, ...] = ()  # From the last position. The first is the main button.
    all_hands: bool = False  # Until the address says `?hands=mine` or `?hands=all`.
    section: str = "learn"  # Marked in the navigation.

    @cached_property
    def positions(self) -> tuple[Frame, ...]:
        positions: list[Frame] = []
        for moment in moments_of(self.hand):
            if prediction := self.predictions.get(moment.key):
                positions.append(Frame(positions[-1].moment, prediction))
            positions.append(Frame(moment))
        return tuple(positions)

    def number_of(self, key: str) -> int:
        return [position.moment.key for position in self.positions].index(key)

    def position(self, number: int) -> Frame:
        if number < len(self.positions):
            return self.positions[number]
        raise Problem(
            _("This hand's positions run from 0 to %(last)d.") % {"last": len(self.positions) - 1},
            title=_("The hand is not that long"),
            status=HTTPStatus.NOT_FOUND,
            way_on=(_("Go to the deal"), self.url_of(0)),
        )

    def question(self, request: SiteRequest, number: int) -> Question | None:
        position = self.position(number)
        view = position.moment.view(self._shows_all(request))
        return position.prediction.question(view) if position.prediction else None

    def address(self, number: int, all_hands: bool, **query: str) -> str:
        if all_hands != self.all_hands:
            query["hands"] = "all" if all_hands else "mine"
        return self.url_of(number) + (f"?{urlencode(query)}" if query else "")

    def address_of_verdict(self, request: SiteRequest, number: int, answer: str) -> str:
        return self.address(number + 1, self._shows_all(request), answer=answer)

    def page(self, request: SiteRequest, number: int) -> HttpResponse:
        position, all_hands = self.position(number), self._shows_all(request)
        moment, view = position.moment, position.moment.view(all_hands)
        question = position.prediction and position.prediction.question(view)
        is_last = number == len(self.positions) - 1
        note = Annotation() if question else self.notes.get(moment.key, Annotation())
        remark = moment.remark(view)
        paragraphs = note.paragraphs or (remark.text,)
        if is_last and self.hand.to_act:
            paragraphs += (stops_here(self.hand.to_act),)
        table = moment.table(view).marked(note.marks)
        asked = self.positions[number - 1].prediction if number else None
        answer = request.GET.get("answer", "")
        place = self.positions[number + bool(question)].moment
        context = {
            "rules": self.hand.rules,
            "section": self.section,
            "bar": Bar(self.title, self.exit_url, place.place, number, len(self.positions) - 1),
            "question": question,
            "feedback": asked.feedback(answer, " ".join(paragraphs), table, moment.key)
            if asked and asked.offers(answer)
            else None,
            "title": note.title or remark.title,
            "paragraphs": paragraphs,
            "table": table,
            "links": note.links,
            "menu": self.menu(moment.hand),
            "ways_on": (self.ways_on or (Link(_("Done"), self.exit_url),)) if is_last else (),
            "outcome": self.hand.outcome if is_last else None,
            "all_hands": all_hands,
            "go": self._moves(number, all_hands),
        }
        return render(request, "ui/stepper.html", context)

    def _shows_all(self, request: SiteRequest) -> bool:
        return {"all": True, "mine": False}.get(request.GET.get("hands", ""), self.all_hands)

    def _moves(self, number: int, all_hands: bool) -> dict[str, str]:
        """Where each control leads: nowhere, at an end of the hand."""
        earlier, later = range(number - 1, -1, -1), range(number + 1, len(self.positions))

        def first(numbers: Iterable[int]) -> str:
            return next((self.address(each, all_hands) for each in numbers), "")

        return {
            "back": first(earlier),
            "next": first(later),
            "trick_back": first(filter(self._is_landmark, earlier)),
            "trick_on": first(filter(self._is_landmark, later)) or first(reversed(later)),
            "other_view": self.address(number, not all_hands),
        }

    def _is_landmark(self, number: int) -> bool:
        position = self.positions[number]
        return position.moment.is_landmark and not position.prediction
