"""The site's settings, on a throw-away data folder that subprocesses inherit too."""

import os
import tempfile

for name in [name for name in os.environ if name.startswith("PEDRO_") and name != "PEDRO_CHROMIUM"]:
    del os.environ[name]
_data_folder = tempfile.TemporaryDirectory(prefix="pedro-tests-", ignore_cleanup_errors=True)
os.environ["PEDRO_DATA_DIR"] = _data_folder.name

from pedro_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
