"""A server for one table, on a background thread of the host's own game."""

import asyncio
import logging
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from math import inf
from pathlib import Path

from game.language.catalogue import Refusal
from game.online.protocol import DEFAULT_PORT
from game.online.server import sockets
from game.online.server.app import Server
from game.online.server.limits import Limits
from game.online.server.tls.listener import TlsListener

PORT_SEARCH_COUNT = 20
DRAIN_TIMEOUT_SECONDS = 2
SHUTDOWN_TIMEOUT_SECONDS = 5

# With no handler, the server's log would be printed in the middle of the host's own game.
logging.getLogger("game.online.server").addHandler(logging.NullHandler())


class EmbeddedServer:
    """A `Server` whose event loop runs on a daemon thread."""

    def __init__(
        self, database_path: Path, bind_address: str, port: int | None, tls_listener: TlsListener
    ) -> None:
        """Block until the server listens, or raise its start-up error.

        If `port` is None, use the first free port from the default upwards.
        """
        ports = range(DEFAULT_PORT, DEFAULT_PORT + PORT_SEARCH_COUNT) if port is None else [port]
        self._tls_listener = tls_listener
        port_future: Future[int] = Future()
        coroutine = self._run_server(database_path, bind_address, ports, port_future)
        self._thread = threading.Thread(
            target=copy_context().run, args=[sockets.run_event_loop, coroutine], daemon=True
        )
        self._thread.start()
        self.port = port_future.result()

    def close(self, is_permanent: bool) -> None:
        """Stop the server. Unless `is_permanent`, its clients retry until the host resumes."""
        asyncio.run_coroutine_threadsafe(self._stop_server(is_permanent), self._loop)
        self._thread.join(SHUTDOWN_TIMEOUT_SECONDS)

    async def _run_server(
        self, database_path: Path, bind_address: str, ports: Sequence[int], port_future: Future[int]
    ) -> None:
        self._loop, self._stop_event = asyncio.get_running_loop(), asyncio.Event()
        for port in ports:
            try:
                self._server = server = Server(database_path, Limits(idle_timeout_days=inf))
                await server.run(
                    bind_address, port, port_future.set_result, self._stop_event, self._tls_listener
                )
                break
            except Refusal as error:
                if port == ports[-1]:
                    port_future.set_exception(error)
            except Exception as error:
                if port_future.done():
                    raise
                port_future.set_exception(error)  # Otherwise the constructor would never return.
                break

    async def _stop_server(self, is_permanent: bool) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_TIMEOUT_SECONDS):
                await self._server.drain_clients(is_permanent)
        self._stop_event.set()
