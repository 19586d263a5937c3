import json

import pytest

from pedro_site.hosting.upgrading import collect_static_files


@pytest.fixture
def stylesheet(settings, tmp_path):
    (tmp_path / "source").mkdir()
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STORAGES = {
        "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}
    }
    return tmp_path / "source" / "site.css"


def collected(stylesheet):
    collect_static_files()
    folder = stylesheet.parent.with_name("collected")
    return folder / json.loads((folder / "staticfiles.json").read_text())["paths"]["site.css"]


def test_an_upgrade_collects_new_files_and_keeps_those_that_open_pages_ask_for(stylesheet):
    stylesheet.write_text("a { color: red }")
    before = collected(stylesheet)
    stylesheet.write_text("a { color: tan }")
    after = collected(stylesheet)

    assert (before.read_text(), after.read_text()) == ("a { color: red }", "a { color: tan }")


def test_files_that_another_server_may_be_sending_are_not_rewritten(stylesheet):
    stylesheet.write_text("a { color: red }")
    collected(stylesheet).write_text("untouched")

    assert collected(stylesheet).read_text() == "untouched"
