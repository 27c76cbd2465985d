"""The event loop and listening sockets, with each platform's differences handled."""

import asyncio
import errno
import selectors
import socket
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, ClassVar, cast
from weakref import WeakSet

from websockets.asyncio.server import ServerConnection

from game.online.addresses import find_lan_address, get_local_address

# On Windows, select() takes at most 512 sockets, and one more would crash the server.
MAX_SOCKETS = 500 if sys.platform == "win32" else sys.maxsize
TARGET_OPEN_FILES = 20_000


class _InterruptibleSelector(selectors.SelectSelector):
    """A selector whose timeout is at most 0.5 s, as Ctrl+C cannot interrupt it on Windows."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        return super().select(0.5 if timeout is None else min(timeout, 0.5))


def run_event_loop(coroutine: Coroutine[Any, Any, None]) -> None:
    """Run `coroutine` to completion on a new selector event loop."""
    # Windows' default proactor loop stops accepting if a client resets during accept().
    selector = _InterruptibleSelector() if sys.platform == "win32" else selectors.DefaultSelector()
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(selector)) as runner:
        runner.get_loop().set_exception_handler(_handle_loop_exception)
        runner.run(coroutine)


def _handle_loop_exception(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log an exception, unless it only means that a client disconnected during accept()."""
    error = context.get("exception")
    if not isinstance(error, ConnectionError) and getattr(error, "errno", 0) != errno.ENOTCONN:
        loop.default_exception_handler(context)


class CountedConnection(ServerConnection):
    """A connection that aborts itself if more than `MAX_SOCKETS` are open."""

    _open_connections: ClassVar[WeakSet["CountedConnection"]] = WeakSet()

    @classmethod
    def get_open_count(cls) -> int:
        return len(cls._open_connections)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._open_connections.add(self)
        if len(self._open_connections) > MAX_SOCKETS:
            cast(asyncio.Transport, transport).abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open_connections.discard(self)
        super().connection_lost(exc)


def check_port_available(bind_address: str, port: int) -> None:
    """Raise `OSError` if clients would reach another program at `port`.

    Windows and macOS allow binding the wildcard address while another program has a specific one.
    """
    for host in {get_local_address(bind_address), find_lan_address(bind_address)} - {bind_address}:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def raise_open_file_limit() -> None:
    """Raise the soft limit on open files towards `TARGET_OPEN_FILES`, on POSIX systems."""
    if sys.platform != "win32":
        import resource

        _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
        soft_limit = hard_limit if 0 < hard_limit < TARGET_OPEN_FILES else TARGET_OPEN_FILES
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (soft_limit, hard_limit))
