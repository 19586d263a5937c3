"""Hashed, compressed copies of the static files, kept in the data folder."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command

# django-htmx bundles many builds. Compressing them takes seconds, and memory that workers inherit.
UNUSED = ["django_htmx/ext/*", "django_htmx/*-4.*", "django_htmx/htmx-2.js"]


def collect() -> None:
    """Collect unless nothing has changed, since another process may be serving these files."""
    stamp = settings.STATIC_ROOT / ".collected-from"
    fingerprint = _fingerprint()
    manifest = settings.STATIC_ROOT / "staticfiles.json"
    if manifest.exists() and stamp.exists() and stamp.read_bytes() == fingerprint:
        return
    stamp.unlink(missing_ok=True)
    # Not cleared: pages that are still open ask for the old hashed names.
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
    stamp.write_bytes(fingerprint)


def _fingerprint() -> bytes:
    digest = hashlib.sha256()
    sources = (
        (name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([])
    )
    for name, path in sorted(sources):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.digest()
