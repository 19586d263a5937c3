"""`pedro serve`."""

import argparse
import os
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.urls import get_resolver

from pedro_site.cli import CommandFailedError
from pedro_site.cli.startup import set_up_site
from pedro_site.hosting import database, static_files
from pedro_site.hosting.addresses import home_network_address
from pedro_site.hosting.data_folder import writing_to
from pedro_site.hosting.server import Address, Server, free_port, own_address

MAX_WORKERS = 64


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 lets in phones on your network (%(default)s)",
    )
    parser.add_argument("--port", default="8000", help="0 picks a free one (%(default)s)")
    parser.add_argument(
        "--workers", default="1", metavar="N", help="processes, at most one a core (%(default)s)"
    )


def run(args: argparse.Namespace) -> int:
    host = _address(args.host)
    workers = _number("--workers", args.workers, 1, MAX_WORKERS)
    # Before migrating: what holds the port may be an older Pedro on the same database.
    port = free_port(host, _number("--port", args.port, 0, 65535))

    os.environ.update(PEDRO_DEBUG="0", _PEDRO_SERVING_ON=str(host))
    set_up_site()
    get_resolver().check()  # imports every view, so that the first visitor does not wait for it
    with writing_to(settings.DATA_DIR):
        database.migrate()
        static_files.collect()

    free_port(host, port)  # it may have been taken meanwhile
    Server(host, port, workers, on_ready=lambda: print(welcome(host, port), flush=True)).serve()
    return 0


def welcome(host: Address, port: int) -> str:
    own = own_address(host)
    name = f"[{own}]" if own.version == 6 else own
    lines = [f"Pedro is ready at http://{name}:{port}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Learners reach it at {settings.PUBLIC_URL.geturl()}/")
    elif host.is_loopback:
        lines.append("To let in phones on your network, start it with --host 0.0.0.0")
    elif host.is_unspecified:
        address = home_network_address()
        lines.append(
            f"On a phone on the same network, open http://{address}:{port}/"
            if address
            else "This computer is not on a network, so phones cannot reach it yet."
        )
    return "\n".join([*lines, f"Its data folder is {settings.DATA_DIR}", "Press Ctrl-C to stop."])


def _address(text: str) -> Address:
    try:
        return ip_address("127.0.0.1" if text.lower() == "localhost" else text.strip("[]"))
    except ValueError:
        raise CommandFailedError(
            f"--host takes an IP address, such as 127.0.0.1 or 0.0.0.0, not {text!r}."
        ) from None


def _number(option: str, text: str, lowest: int, highest: int) -> int:
    with suppress(ValueError):
        if lowest <= int(text) <= highest:
            return int(text)
    raise CommandFailedError(f"{option} takes a number from {lowest} to {highest}, not {text!r}.")
