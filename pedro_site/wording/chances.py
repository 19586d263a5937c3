"""Chances from simulated play, said no more exactly than they are known."""

from django.utils.translation import gettext as _


def percent(chance: float) -> str:
    """To the nearest 5, which is about all that a sample can tell, and never a certainty."""
    rounded = 5 * round(chance * 20)
    if rounded == 0:
        return _("under 5%")
    if rounded == 100:
        return _("over 95%")
    return _("about %(number)d%%") % {"number": rounded}
