"""The coach's review of a finished hand: all its notes on one page, and each in the replayer."""

from dataclasses import dataclass, replace
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site import coach
from pedro_site.engine import Card, Hand, Keep, Phase
from pedro_site.ui.hand_table import count_table, table_of
from pedro_site.ui.moments import action_key
from pedro_site.ui.stepper import Annotation, Link, Stepper
from pedro_site.ui.table import Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import review as says
from pedro_site.wording.names import sentences
from pedro_site.wording.scoring import us_and_them

from .hints import advised_marks
from .listing import HandSummary, tally_of
from .models import StoredHand, is_in_english


@dataclass(frozen=True, slots=True)
class Finding:
    """One note of a review, in words."""

    note: coach.Note
    title: str
    text: str
    details: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()


def verdict_on(stored: StoredHand) -> str:
    assert stored.review
    if is_in_english(stored.review):
        return str(stored.review["verdict"])
    return says.verdict(coach.Review.from_json(stored.review))


def _findings(stored: StoredHand) -> list[Finding]:
    """What can be done better next time comes first."""
    assert stored.review
    if is_in_english(stored.review):
        return list(map(_kept_in_english, stored.review["notes"]))

    def worded(note: coach.Note) -> Finding:
        title, text = says.title(note), says.text(stored.hand, note)
        is_draw = note.move is not None and isinstance(stored.hand.history[note.move][1], Keep)
        return Finding(note, title, text, says.details(note), note.cards if is_draw else ())

    notes = coach.Review.from_json(stored.review).notes
    return [worded(note) for note in sorted(notes, key=lambda note: not note.better)]


def _kept_in_english(kept: dict[str, Any]) -> Finding:
    note = coach.Note(coach.Topic.MISTAKE, kept["move"], (), kept["better"])
    return Finding(note, _("There was a better choice"), kept["text"])


def overview(stored: StoredHand) -> dict[str, object]:
    """The context of the page that a review opens on."""
    findings, stepper, positions = _findings(stored), _stepper(stored), stored.hand.positions()
    decider = next((each for each in findings if each.note.topic is coach.Topic.DECIDER), None)

    def with_links(finding: Finding) -> tuple[Finding, Link | None, Link | None]:
        if (move := finding.note.move) is None:
            return finding, None, None
        number = stepper.number_of(action_key(*stored.hand.history[move]))
        seen = Link(_place(positions[move]), stepper.url_of(number))
        return finding, seen, _retry(stored, move) if finding.note.better else None

    return {
        "rules": stored.hand.rules,
        "summary": HandSummary(stored),
        "verdict": verdict_on(stored),
        "decider": decider and with_links(decider),
        "table": _opening_table(positions, decider.note.move if decider else None),
        "findings": [with_links(each) for each in findings if each is not decider],
    }


def review_stepper(stored: StoredHand) -> Stepper:
    notes: dict[str, Annotation] = {}
    # Where several findings are about one move, the first gives the title.
    for each in _findings(stored):
        if (move := each.note.move) is None:
            continue
        first = Annotation(each.title)
        if each.note.better:
            better = each.note.better_action(stored.hand)
            marks = advised_marks(better, _("keep") if isinstance(better, Keep) else _("better"))
            first = Annotation(each.title, marks=marks, links=(_retry(stored, move),))
        note = notes.get(key := action_key(*stored.hand.history[move]), first)
        notes[key] = replace(note, paragraphs=(*note.paragraphs, each.text))
    return replace(_stepper(stored), notes=notes)


def compared_with_first_try(stored: StoredHand) -> str:
    """Nothing unless this finished hand is a retry."""
    if not (stored.first_try and stored.first_try.result and stored.result):
        return ""
    first, now = (tally_of(each["score"]) for each in (stored.first_try.result, stored.result))
    gain = (now[US] - now[US.other]) - (first[US] - first[US.other])
    if first == now:
        return _("That is the same score as on your first try.")
    if gain > 0:
        message = ngettext(
            "That is %(count)d point better than your first try.",
            "That is %(count)d points better than your first try.",
            gain,
        )
    elif gain < 0:
        message = ngettext(
            "That is %(count)d point worse than your first try.",
            "That is %(count)d points worse than your first try.",
            -gain,
        )
    else:
        message = _("That leaves the same gap as your first try.")
    scores = _("Then: %(first)s. Now: %(now)s.")
    return sentences(
        message % {"count": abs(gain)},
        scores % {"first": us_and_them(first), "now": us_and_them(now)},
    )


def _stepper(stored: StoredHand) -> Stepper:
    download = Link(_("Download the record"), reverse("practice:record", args=[stored.pk]))

    def menu(position: Hand) -> list[Link]:
        playable = replace(_retry(stored, len(position.history)), label=_("Play from here"))
        return [playable, download] if position.to_act else [download]

    return Stepper(
        stored.hand,
        _("Review"),
        url_of=lambda number: reverse("practice:step", args=[stored.pk, number]),
        exit_url=stored.review_url,
        menu=menu,
        ways_on=(Link(_("Back to the review"), stored.review_url),),
        all_hands=True,
        section="play",
    )


def _opening_table(positions: list[Hand], deciding_move: int | None) -> Table:
    if deciding_move is not None:
        table = table_of(positions[deciding_move + 1].view(YOU))
        return replace(table, rows=(), piles={}, so_far=None)
    end = positions[-1].view(YOU)
    return count_table(end) if end.trumps else table_of(end)


def _place(position: Hand) -> str:
    match position.phase:
        case Phase.AUCTION | Phase.NAMING_TRUMP:
            return _("See the auction")
        case Phase.DRAW:
            return _("See the draw")
    return _("See trick %(number)d") % {"number": len(position.tricks) + 1}


def _retry(stored: StoredHand, move: int) -> Link:
    return Link(_("Try again from here"), reverse("practice:retry", args=[stored.pk, move]), {})
