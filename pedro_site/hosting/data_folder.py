"""The folder that holds the database, the secret key and the collected static files."""

import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def open_data_folder() -> Path:
    chosen = os.environ.get("PEDRO_DATA_DIR")
    folder = Path(chosen).expanduser().absolute() if chosen else user_data_path("pedro", False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    if key := path.read_text().strip():
        return key
    raise ImproperlyConfigured(f"{path} is empty.")
