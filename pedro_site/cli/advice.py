"""`pedro advise`."""

from argparse import Namespace
from typing import Any

from django.utils.translation import gettext as _

from pedro_site import coach
from pedro_site.engine import Hand, View
from pedro_site.wording.advice import details, reason, suggestion
from pedro_site.wording.names import for_terminal, seat_name

from .records import BadFileError, answer_each


def advise(args: Namespace) -> int:
    return answer_each(args, _as_json, _in_words)


def _as_json(hand: Hand) -> dict[str, Any]:
    view = _view_to_act(hand)
    advice = coach.advise(view)
    return {
        "seat": view.seat,
        "action": str(advice.action),
        "reason": for_terminal(reason(view, advice)),
        "why": [for_terminal(each) for each in details(view, advice)],
    }


def _in_words(hand: Hand) -> str:
    view = _view_to_act(hand)
    assert view.seat
    advice = coach.advise(view)
    lines = [f"{seat_name(view.seat)}: {suggestion(view, advice.action)}", reason(view, advice)]
    return "\n".join(lines + [f"  {each}" for each in details(view, advice)])


def _view_to_act(hand: Hand) -> View:
    if hand.to_act is None:
        raise BadFileError(_("This hand is over, so there is nobody to advise."))
    return hand.view(hand.to_act)
