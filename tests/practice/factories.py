import factory

from pedro_site.engine import write_record
from pedro_site.practice.models import Game, GameKind, Opponents, StoredHand
from tests.engine.table import sample
from tests.progress.factories import LearnerFactory


class GameFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Game

    learner = factory.SubFactory(LearnerFactory)
    rules = "kitchen-table"
    kind = GameKind.HAND
    opponents = Opponents.EASY


class StoredHandFactory(factory.django.DjangoModelFactory):
    """An unfinished hand at `position`, which should be South's turn."""

    class Meta:
        model = StoredHand

    class Params:
        position = sample("first-night").positions()[1]

    game = factory.SubFactory(GameFactory)
    record = factory.LazyAttribute(lambda row: write_record(row.position))
    moves = factory.LazyAttribute(lambda row: len(row.position.history))
