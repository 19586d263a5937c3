import sys

from pedro_site.cli import main

if __name__ == "__main__":
    sys.exit(main())
