"""Use an installed Pedro from outside the checkout: `python -m tests.try_installed VENV`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.cli.processes import CHECKOUT, Site
from tests.cli.remote_visitor import RemoteVisitor


def check_every_file_is_installed(venv):
    [installed] = venv.glob("lib/python*/site-packages")
    homes = dict.fromkeys(["pedro_site", "tutorials", "drills"], installed)
    homes |= dict.fromkeys(["templates", "static"], installed / "pedro_site")
    tracked = subprocess.check_output(["git", "ls-files", *homes], cwd=CHECKOUT, text=True)
    names = tracked.splitlines()
    missing = [name for name in names if not (homes[name.partition("/")[0]] / name).exists()]
    assert not missing, f"Not installed: {missing}"
    print(f"All {len(names)} files are installed")


def take_a_lesson_and_a_drill(site):
    visitor = RemoteVisitor(site)
    visitor.open("/").tap()
    assert "/learn/" in visitor.url, f"The home page led to {visitor.url}"
    print(f"Loaded {visitor.url}")

    stylesheets = visitor.links("link[rel=stylesheet]")
    assert stylesheets, "The lesson has no stylesheet"
    for path in stylesheets:
        reply = site.fetch(path)
        assert (reply.status, reply.headers.get_content_type()) == (200, "text/css"), path
        print(f"Loaded {path}")

    print(f"Answered a question, and was told that it was {visitor.answer_a_drill()}")
    assert visitor.count_answers() == 1, "The answer was not stored"


def main(venv):
    check_every_file_is_installed(venv)
    command = [venv / "bin/pedro", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as elsewhere,
        Site(command=command, cwd=elsewhere, data=Path(elsewhere, "data")) as site,
    ):
        take_a_lesson_and_a_drill(site)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
