from itertools import count

import pytest

from drills import rounds


@pytest.fixture(autouse=True)
def seeded_rounds(monkeypatch):
    monkeypatch.setattr(rounds, "new_seed", count(1).__next__)
