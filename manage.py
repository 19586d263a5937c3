#!/usr/bin/env python
"""Django's commands for a checkout. An installed copy has them as `pedro manage`."""

import sys

from pedro_site.cli import main

if __name__ == "__main__":
    sys.exit(main(["manage", *sys.argv[1:]]))
