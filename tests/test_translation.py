"""Text that is marked for translation must also be text that `makemessages` can find."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MARKERS = {"_", "gettext", "gettext_lazy", "ngettext", "pgettext"}


def marked_calls(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") in MARKERS]


def hidden_from_gettext(source):
    """It reads only literals, and version 0.21 does not look inside an f-string."""
    tree = ast.parse(source)
    computed = [call for call in marked_calls(tree) if not isinstance(call.args[0], ast.Constant)]
    f_strings = (node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
    return computed + [call for f_string in f_strings for call in marked_calls(f_string)]


@pytest.mark.parametrize("source", ["_(name)", "f'{_(\"Right!\")} {fact}'"])
def test_text_that_gettext_would_miss_is_noticed(source):
    assert hidden_from_gettext(source)


@pytest.mark.parametrize("package", ["pedro_site", "drills", "tutorials"])
def test_every_marked_sentence_can_be_extracted(package):
    hidden = [
        f"{path}:{call.lineno}"
        for path in (ROOT / package).rglob("*.py")
        for call in hidden_from_gettext(path.read_text("utf-8"))
    ]
    assert hidden == []
