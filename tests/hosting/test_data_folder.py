import errno
import stat
import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from pedro_site.hosting.data_folder import open_data_folder, stored_secret_key, writing_to


def test_the_default_is_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("PEDRO_DATA_DIR")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    assert open_data_folder() == user_data_path("pedro").resolve()
    assert user_data_path("pedro").is_dir()


def test_a_file_in_its_place_is_called_a_file(monkeypatch):
    monkeypatch.setenv("PEDRO_DATA_DIR", __file__)

    with pytest.raises(ImproperlyConfigured, match="it is a file"):
        open_data_folder()


def test_an_unwritable_folder_is_named(monkeypatch, tmp_path):
    def refuse(**options):  # No file mode would stop root.
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)

    with pytest.raises(ImproperlyConfigured) as caught, writing_to(tmp_path):
        pass
    assert f"{tmp_path}: Permission denied" in str(caught.value)


def test_each_folder_gets_its_own_long_private_key_and_keeps_it(tmp_path_factory):
    folder, other = tmp_path_factory.mktemp("one"), tmp_path_factory.mktemp("other")
    key = stored_secret_key(folder)

    assert len(key) >= 50
    assert stored_secret_key(folder) == key != stored_secret_key(other)
    assert stat.S_IMODE((folder / "secret-key").stat().st_mode) == 0o600


def test_servers_that_start_together_agree_on_one_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(stored_secret_key, [tmp_path] * 8))) == 1


def test_an_empty_key_is_not_silently_replaced(tmp_path):
    (tmp_path / "secret-key").write_text("\n")

    with pytest.raises(ImproperlyConfigured, match="is empty"):
        stored_secret_key(tmp_path)
