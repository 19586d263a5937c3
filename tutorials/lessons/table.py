"""The table: who sits where, the pack, the deal and the goal."""

from django.utils.translation import gettext_lazy

from ..steps import Lesson

LESSON = Lesson("table", gettext_lazy("The table"), gettext_lazy("Partners"), ())
