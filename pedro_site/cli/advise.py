"""`pedro advise`."""

import argparse
from typing import Any

from django.utils.translation import gettext as _

from pedro_site.cli import record_files
from pedro_site.coach import advise
from pedro_site.engine import Hand, View
from pedro_site.wording.advice import details, reason, suggestion
from pedro_site.wording.names import for_terminal, seat_name


def run(args: argparse.Namespace) -> int:
    return record_files.answer_each(args, _as_json, _in_words)


def _as_json(hand: Hand) -> dict[str, Any]:
    view = _view_to_act(hand)
    advice = advise(view)
    return {
        "seat": view.seat,
        "action": str(advice.action),
        "reason": for_terminal(reason(view, advice)),
        "why": [for_terminal(each) for each in details(view, advice)],
    }


def _in_words(hand: Hand) -> str:
    view = _view_to_act(hand)
    assert view.seat
    advice = advise(view)
    lines = [f"{seat_name(view.seat)}: {suggestion(view, advice.action)}", reason(view, advice)]
    return "\n".join(lines + [f"  {each}" for each in details(view, advice)])


def _view_to_act(hand: Hand) -> View:
    if hand.to_act is None:
        raise record_files.BadFileError(_("This hand is over, so there is nobody to advise."))
    return hand.view(hand.to_act)
