import pytest

from pedro_site.engine import PedroError, Rules
from pedro_site.engine.errors import Fault
from pedro_site.wording import faults


def test_every_fault_has_a_sentence():
    assert set(faults._SENTENCES) == set(Fault)


def test_typed_text_is_quoted_short_and_printable():
    with pytest.raises(PedroError) as caught:
        Rules.parse("\x1b[2j" + "x" * 5000)
    sentence = faults.explain(caught.value)
    assert sentence.startswith('There is no game called "?[2jxxx')
    assert sentence.endswith(
        '...". Choose kitchen-table, pedro-62, nicaraguan, pidro or california.'
    )
    assert len(sentence) < 150
