"""The `host`, `join` and `serve` commands."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from pathlib import Path

from game.cli.interactive import run_dialog_then_menu
from game.cli.options import Options
from game.language.catalogue import format_message
from game.online import addresses
from game.online.client import joining
from game.online.protocol import DEFAULT_PORT
from game.storage.data_directory import DataDirectory, expand_path
from game.terminal.printing import print_wrapped


def run_host(options: Options) -> int:
    host_arguments = (options.server, options.bind or "", options.port, options.share)
    return run_dialog_then_menu(
        options,
        lambda services: joining.host_table(services, options.match_config, *host_arguments),
    )


def run_join(options: Options) -> int:
    invitation = " ".join(options.arguments)
    return run_dialog_then_menu(
        options,
        lambda services: joining.join_table(services, invitation, options.server, options.watch),
    )


def run_serve(options: Options) -> int:
    """Run a dedicated server until SIGTERM or Ctrl+C."""
    from game.online.server import sockets

    database_path = expand_path(options.database or DataDirectory(print_wrapped).path / "server.db")
    bind_address = "127.0.0.1" if options.bind is None else options.bind
    port = DEFAULT_PORT if options.port is None else options.port
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    sockets.run_event_loop(_run_server(database_path, bind_address, port))
    return 0


async def _run_server(database_path: Path, bind_address: str, port: int) -> None:
    from game.online.server.app import Server
    from game.online.server.sockets import raise_open_file_limit

    def announce_address(port: int) -> None:
        address = addresses.format_host_port(addresses.find_lan_address(bind_address), port)
        print_wrapped(format_message("serving", address=address))

    stop_event = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl+C.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop_event.set)
    raise_open_file_limit()
    # A collection pauses every table and frees little, as a table has no reference cycles.
    gc.set_threshold(50_000, 10, 100)
    # While a thread computes, the event loop waits this long after each of its system calls.
    sys.setswitchinterval(0.0005)
    await Server(database_path).run(bind_address, port, announce_address, stop_event)


HANDLERS = {"host": run_host, "join": run_join, "serve": run_serve}
