"""The folder that holds the database, the secret key and the collected static files."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def open_data_folder() -> Path:
    chosen = os.environ.get("PEDRO_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else user_data_path("pedro", appauthor=False)
    with _explaining_faults(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The folder may be one that others can read, and an earlier release left these open to them.
    for file in folder.glob("pedro.sqlite3*"):
        with suppress(OSError):
            file.chmod(file.stat().st_mode & 0o700)
    return folder.resolve()


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Wait until no other process is setting the folder up, and keep them out meanwhile."""
    with _explaining_faults(folder):
        # Fail here, by the folder's name, and not later as "unable to open database file".
        tempfile.TemporaryFile(dir=folder).close()
        with FileLock(folder / "setup.lock"):
            yield


def stored_secret_key(folder: Path) -> str:
    """The folder's key, made on first use. Only its owner can read it."""
    path = folder / "secret-key"
    with _explaining_faults(folder):
        if not path.exists():
            with writing_to(folder):
                if not path.exists():
                    with written_whole(path) as draft:
                        draft.write_text(secrets.token_urlsafe(50))
        key = path.read_text(encoding="utf-8", errors="replace").strip()
    if not key:
        raise ImproperlyConfigured(
            f"The secret key in {path} is empty. Restore the file, or delete it for a new key, "
            "which signs everyone out."
        )
    return key


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """A draft that only its owner can read. It takes the target's name once it is on the disk."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft").absolute()
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)


@contextmanager
def _explaining_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror or error
        raise ImproperlyConfigured(
            f"Cannot use the data folder {folder}: {cause}. "
            "Set PEDRO_DATA_DIR to a folder that you can write to."
        ) from error
