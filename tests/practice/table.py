"""A learner at the practice table, who knows only what the pages show."""

import pytest

from pedro_site.coach import Advice, Reason, Review, Verdict, Why, beginner
from pedro_site.coach.hindsight import Hindsight
from pedro_site.engine import Keep, Play, Seat
from pedro_site.engine.cards import without
from pedro_site.practice import dealing, games, players
from pedro_site.practice.models import StoredHand
from tests.engine.table import sample
from tests.visitor import Visitor

from .factories import GameFactory, StoredHandFactory

FIRST_NIGHT = sample("first-night").positions()


def quick_review(hand, seat, since):
    notes = (Hindsight(hand.positions()).decider(),) if hand.contract else ()
    return Review(notes, Verdict.WELL_PLAYED, 1)


@pytest.fixture
def quick_coach(monkeypatch):
    """The beginner in the coach's place, for tests in which strength is not the point."""
    monkeypatch.setattr(
        players, "advise", lambda view: Advice(beginner(view), Reason(Why.ONLY_CHOICE))
    )
    monkeypatch.setattr(players, "choose", beginner)
    monkeypatch.setattr(dealing, "choose", beginner)
    monkeypatch.setattr(games, "review", quick_review)
    players.hint_for.cache_clear()
    yield
    players.hint_for.cache_clear()


class Player(Visitor):
    def __init__(self, client, learner):
        super().__init__(client)
        self.learner = learner

    def start(self, rules, **fields):
        return self.post(f"/{rules}/play/", **fields)

    def sit_at(self, position, **game):
        """At a stored hand that has got this far, with its question on the page."""
        game = GameFactory(learner=self.learner, rules=position.rules.code, **game)
        stored = StoredHandFactory(game=game, position=position)
        return self.open(f"{stored.get_absolute_url()}?show=turn-{stored.moves}")

    @property
    def stored(self):
        return StoredHand.objects.get(pk=self.response.resolver_match.kwargs["pk"])

    def act(self, action):
        if isinstance(action, Keep):
            picked = without(action.cards, self.stored.hand.keep_choice.required)
            return self.answer(*(card.code for card in picked))
        self.answer(str(action.card if isinstance(action, Play) else action))
        if isinstance(action, Play) and action.buried:
            self.answer(*(card.code for card in action.buried))
        return self

    def pages_to_the_count(self, choose=beginner):
        while True:
            assert self.status == 200
            assert not self.find("[data-refusal]"), self.text()
            yield self.page
            if self.find("[data-score-ns]"):
                return
            if self.find("[data-question]"):
                self.act(choose(self.stored.hand.view(Seat.SOUTH)))
            else:
                self.open(self.link("[data-next]"))

    def play_to_the_count(self, choose=beginner):
        list(self.pages_to_the_count(choose))
        return self
