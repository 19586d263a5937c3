#!/usr/bin/env python
"""Django's commands for a checkout. An installed copy has them as `pedro manage`."""

import subprocess
import sys

from pedro_site.cli import main

if __name__ == "__main__":
    words = sys.argv[1:]
    if words[:1] == ["test"]:  # Django's own runner would find no tests, and say OK.
        sys.exit(subprocess.call([sys.executable, "-m", "pytest", *words[1:]]))
    sys.exit(main(["manage", *words]))
