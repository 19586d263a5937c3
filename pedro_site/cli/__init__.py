"""The `pedro` command.

Each command is a module of this package with `run(args) -> int`. Only the chosen one is imported,
so `pedro replay` starts quickly.
"""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured

from .arguments import parse


def main(argv: Sequence[str] | None = None) -> int:
    args = parse(argv)
    try:
        status: int = import_module(f"{__name__}.{args.command or 'serve'}").run(args)
        sys.stdout.flush()
    except ImproperlyConfigured as error:
        print("pedro:", *str(error).split(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left early, as `head` does. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
