"""A finished hand in the replayer, with all cards shown and the coach's notes on it."""

from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Action, Card, Hand, Keep, Play, write_record
from pedro_site.engine.notation import parse_keep, parse_plays
from pedro_site.ui.cards import Mark
from pedro_site.ui.moments import Scene, action_key
from pedro_site.ui.stepper import Link, Note, Stepper
from pedro_site.wording.advice import judgement_note

from .hints import advised_marks
from .models import StoredHand
from .results import KeptReview


def review_stepper(stored: StoredHand) -> Stepper:
    download = Link(_("Download the record"), reverse("practice:record", args=[stored.pk]))

    def menu(position: Hand) -> list[Link]:
        playable = [_play_from(stored, position, _("Play from here"))] if position.to_act else []
        return [*playable, download]

    stepper = Stepper(
        stored.hand,
        _("Review"),
        url_of=lambda number: reverse("practice:review", args=[stored.pk, number]),
        exit_url=stored.count_url,
        menu=menu,
        ways_on=(Link(_("Back to the table"), stored.count_url),),
        all_hands=True,
    )
    return replace(stepper, notes=_notes(stored, stepper))


def _notes(stored: StoredHand, stepper: Stepper) -> dict[str, Note]:
    assert stored.review
    review: KeptReview = stored.review
    history, positions = stored.hand.history, stored.hand.positions()
    in_order = sorted(review["notes"], key=lambda note: note["move"])
    keys = [action_key(*history[note["move"]]) for note in in_order]
    numbers = [stepper.number_of(key) for key in keys]
    places = [Link(stepper.position(each).moment.place, stepper.url_of(each)) for each in numbers]
    notes = {Scene.DEAL.value: _summary(review, places)}
    for at, (key, note) in enumerate(zip(keys, in_order, strict=True)):
        retry = _play_from(stored, positions[note["move"]], _("Try again from here"))
        following = (Link(_("Next note"), link.url) for link in places[at + 1 : at + 2])
        notes[key] = Note(
            _("The costliest choice")
            if note is review["notes"][0] and len(keys) > 1
            else _("There was a better choice"),
            (note["text"],),
            _better_cards(history[note["move"]][1], note["better"]),
            (retry, *following),
        )
    return notes


def _summary(review: KeptReview, places: list[Link]) -> Note:
    title = ngettext("%(count)d choice to look at", "%(count)d choices to look at", len(places))
    fair = _("Each choice is judged on what you could see then.")
    return Note(
        title % {"count": len(places)} if places else _("The coach’s review"),
        (review["verdict"], f"{fair} {judgement_note()}" if places else ""),
        links=tuple(places),
    )


def _better_cards(chosen: Action, better: str) -> dict[Card, Mark]:
    if isinstance(chosen, Play):
        return advised_marks(parse_plays(better)[0], _("better"))
    return advised_marks(parse_keep(better), _("keep")) if isinstance(chosen, Keep) else {}


def _play_from(stored: StoredHand, position: Hand, label: str) -> Link:
    fields = {"record": write_record(position), "opponents": stored.game.opponents}
    return Link(label, reverse("practice:from_position"), fields)
