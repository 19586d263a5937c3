"""A name that one of our templates cannot find fails the test that rendered it.

Django takes a misspelled name in `{% if %}` for false, which here could teach a false rule.
So give every name a value in the view, if only None.
"""

from pathlib import Path

import pytest
from django.template.base import Variable, VariableDoesNotExist

OUR_TEMPLATES = str(Path(__file__).parents[1] / "templates")


@pytest.fixture(autouse=True)
def no_missing_template_names(monkeypatch):
    missing = set()
    look_up = Variable._resolve_lookup

    def look_up_strictly(variable, context):
        try:
            return look_up(variable, context)
        except VariableDoesNotExist:
            template = getattr(getattr(context, "render_context", None), "template", None)
            if template and template.origin.name.startswith(OUR_TEMPLATES):
                missing.add(f"{variable.var} in {template.origin.template_name}")
            raise

    monkeypatch.setattr(Variable, "_resolve_lookup", look_up_strictly)
    yield
    assert not missing, f"Names that a template could not find: {sorted(missing)}"
