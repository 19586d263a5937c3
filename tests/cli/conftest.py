import shutil

import pytest

from .processes import Site


@pytest.fixture(scope="session")
def first_start(tmp_path_factory):
    """A data folder as the first `pedro serve` leaves it, and what that printed."""
    folder = tmp_path_factory.mktemp("first-start") / "new" / "folder"
    with Site(data=folder) as site:
        return folder, site.welcome


@pytest.fixture
def data(first_start, tmp_path):
    """A data folder that is set up already, since migrating and compressing take seconds."""
    return shutil.copytree(first_start[0], tmp_path / "data")
