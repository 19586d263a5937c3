"""The site's settings, on a throw-away data folder that subprocesses inherit too."""

import os
import tempfile

for name in [name for name in os.environ if name.startswith("PEDRO_") and name != "PEDRO_CHROMIUM"]:
    del os.environ[name]
_data_folder = tempfile.TemporaryDirectory(prefix="pedro-tests-", ignore_cleanup_errors=True)
os.environ["PEDRO_DATA_DIR"] = _data_folder.name

from pedro_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# A file, as in production: threads cannot wait for each other on a database in memory.
if not os.environ.get("DATABASE_URL"):
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # noqa: F405
# Or a thread that a test started would keep the database from being dropped.
DATABASES["default"]["CONN_MAX_AGE"] = 0  # noqa: F405
