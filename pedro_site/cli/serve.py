"""`pedro serve`."""

import gc
import os
from argparse import Namespace

from django.conf import settings
from django.db import connection
from django.urls import get_resolver

from pedro_site.cli.startup import set_up_site
from pedro_site.hosting import sqlite_file, static_files, upgrading
from pedro_site.hosting.addresses import home_network_address
from pedro_site.hosting.data_folder import writing_to
from pedro_site.hosting.database import explaining_database_faults
from pedro_site.hosting.server import Address, Server, free_port, own_address, usual_workers


def run(args: Namespace) -> int:
    host, workers = args.host, args.workers or usual_workers()
    # Before migrating: what holds the port may be an older Pedro on the same database.
    port = free_port(host, args.port)

    os.environ.update(PEDRO_DEBUG="0", _PEDRO_SERVING_ON=str(host))
    set_up_site()
    get_resolver().check()  # imports every view, so that the first visitor does not wait for it
    with writing_to(settings.DATA_DIR):
        upgrading.migrate()
        static_files.collect()
    gc.freeze()  # Workers share what is loaded by now, and need not search it for garbage.

    free_port(host, port)  # it may have been taken meanwhile
    try:
        Server(host, port, workers, on_ready=lambda: print(welcome(host, port), flush=True)).serve()
    finally:
        # The last to close SQLite removes its log, which leaves one whole file.
        with explaining_database_faults():
            sqlite_file.empty_log()
            connection.close()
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
