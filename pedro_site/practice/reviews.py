"""A finished hand in the replayer, with all cards shown and the coach's notes on it."""

from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Action, Card, Hand, Keep, Phase, Play, write_record
from pedro_site.engine.notation import parse_keep, parse_plays
from pedro_site.ui.cards import Mark
from pedro_site.ui.moments import Event, action_key
from pedro_site.ui.stepper import Link, Note, Stepper
from pedro_site.wording.advice import judgment_note
from pedro_site.wording.names import sentences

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
        section="play",
    )
    return replace(stepper, notes=_notes(stored, stepper))


def _notes(stored: StoredHand, stepper: Stepper) -> dict[str, Note]:
    """The verdict at the deal, and from there a chain of links through the costly choices."""
    assert stored.review
    review: KeptReview = stored.review
    history, positions = stored.hand.history, stored.hand.positions()
    notes: dict[str, Note] = {}
    places: list[Link] = []
    # From the last, so that each knows where the next one is.
    for note in sorted(review["notes"], key=lambda note: -note["move"]):
        before, (seat, action) = positions[note["move"]], history[note["move"]]
        is_costliest = note is review["notes"][0] and len(review["notes"]) > 1
        retry = _play_from(stored, before, _("Try again from here"))
        key = action_key(seat, action)
        notes[key] = Note(
            _("The costliest choice") if is_costliest else _("There was a better choice"),
            (note["text"],),
            _better_cards(action, note["better"]),
            (retry, Link(_("Next note"), places[0].url)) if places else (retry,),
        )
        places.insert(0, Link(_place(before), stepper.url_of(stepper.number_of(key))))
    return notes | {Event.DEAL: _summary(review, places)}


def _place(position: Hand) -> str:
    match position.phase:
        case Phase.AUCTION:
            return _("Your bid")
        case Phase.NAMING_TRUMP:
            return _("Your suit")
        case Phase.DRAW:
            return _("Your draw")
    return _("Trick %(number)d") % {"number": len(position.tricks) + 1}


def _summary(review: KeptReview, places: list[Link]) -> Note:
    title = ngettext("%(count)d choice to look at", "%(count)d choices to look at", len(places))
    fair = _("Each choice is judged on what you could see then.")
    return Note(
        title % {"count": len(places)} if places else _("The coach's review"),
        (review["verdict"], sentences(fair, judgment_note()) if places else fair),
        links=tuple(places),
    )


def _better_cards(chosen: Action, better: str) -> dict[Card, Mark]:
    if isinstance(chosen, Play):
        return advised_marks(parse_plays(better)[0], _("better"))
    return advised_marks(parse_keep(better), _("keep")) if isinstance(chosen, Keep) else {}


def _play_from(stored: StoredHand, position: Hand, label: str) -> Link:
    fields = {"record": write_record(position), "opponents": stored.game.opponents}
    return Link(label, reverse("practice:from_position"), fields)
