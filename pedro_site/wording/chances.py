"""Chances from simulated play, said no more exactly than they are known."""

from django.utils.translation import gettext as _


def chances_note() -> str:
    return _("These chances are estimates from simulated play.")


def percent(chance: float) -> str:
    """To the nearest 5, which is about all that a sample can tell, and never a certainty."""
    rounded = _to_nearest_five(chance)
    if rounded == 0:
        return _("under 5%")
    if rounded == 100:
        return _("over 95%")
    return _("%(number)d%%") % {"number": rounded}


def short_percent(chance: float) -> str:
    """`percent` for a narrow column."""
    return {0: "<5%", 100: ">95%"}.get(_to_nearest_five(chance)) or percent(chance)


def _to_nearest_five(chance: float) -> int:
    return 5 * round(chance * 20)
