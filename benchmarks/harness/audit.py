"""Holds what a simulated learner sent against the rows that the database has for them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from django.http import HttpRequest

from pedro_site.engine import Hand
from pedro_site.practice.models import StoredHand
from pedro_site.practice.moves import RefusedMoveError, card_to_bury_under, read_move
from pedro_site.practice.players import is_asked
from pedro_site.progress.attempts import load_summary, rebuild
from pedro_site.progress.learners import find_guest
from pedro_site.progress.models import Learner
from pedro_site.viewpoint import YOU
from tutorials.routes import ON_COURSE

from .browser import Fields
from .learners import Ledger, SimulatedLearner


def audit(simulated: list[SimulatedLearner]) -> Iterator[str]:
    """Every difference, in words."""
    found = set()
    for each in simulated:
        request = HttpRequest()
        request.COOKIES = {name: cookie.value for name, cookie in each.browser.cookies.items()}
        if learner := find_guest(request):
            found.add(learner.pk)
            yield from (f"{learner}: {fault}" for fault in _faults(learner, each.ledger))
        elif each.ledger != Ledger():
            yield "A learner is lost"
    yield from (f"{each} is nobody's" for each in Learner.objects.exclude(pk__in=found))


def _faults(learner: Learner, sent: Ledger) -> Iterator[str]:
    yield from _compare(
        "step",
        ("/".join(path.split("/")[3:5]) for path in sent.steps),
        (step.key.partition(",")[0] for step in learner.finished_steps.exclude(key=ON_COURSE)),
    )
    yield from _compare(
        "answer",
        ((path, frozenset(answer)) for path, answer in sent.answers),
        (
            (f"{row.path}{row.round_key}/{row.position}/" if row.round_key else row.path, answer)
            for row in learner.attempts.all()
            for answer in [frozenset(row.answer)]
        ),
    )
    if load_summary(learner) != rebuild(learner):
        yield "the summary is not what the answers add up to"

    pads = learner.pads.all()
    yield from _compare("pad", list(sent.pads), (pad.pk for pad in pads))
    for pad in pads:
        lines = pad.changes.values_list("bidder", "bid", "taken_ns", "taken_ew")
        yield from _compare("pad line", enumerate(sent.pads.get(pad.pk, [])), enumerate(lines))

    hands = StoredHand.objects.filter(game__learner=learner)
    yield from _compare("hand", list(sent.hands), (stored.pk for stored in hands))
    for stored in hands:
        history, positions = enumerate(stored.hand.history), stored.hand.positions()
        yield from _compare(
            "move",
            (_move(stored.hand, fields) for fields in sent.hands.get(stored.pk, [])),
            (
                (step, action)
                for step, (seat, action) in history
                if seat is YOU and is_asked(positions[step].view(YOU))
            ),
        )


def _move(hand: Hand, fields: Fields) -> tuple[int, Hashable]:
    step = int(str(fields["step"]))
    try:
        view = list(hand.positions())[step].view(YOU)
        under = card_to_bury_under(view, str(fields.get("under")))
        return step, read_move(view, fields["answer"], under)
    except (IndexError, RefusedMoveError):
        return step, str(fields["answer"])


def _compare(what: str, sent: Iterable[Hashable], stored: Iterable[Hashable]) -> Iterator[str]:
    wanted, found = Counter(sent), Counter(stored)
    yield from (f"lost {what} {each}" for each in wanted - found)
    yield from (f"extra {what} {each}" for each in found - wanted)
