"""One port that serves TLS to everyone, and plaintext only locally or with the host's consent."""

import asyncio
import socket
import ssl
from contextlib import ExitStack, suppress
from http import HTTPStatus
from typing import Any, cast

from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response

from game.online import http_handler
from game.online.addresses import is_loopback
from game.online.protocol import TLS_FALLBACK_HEADER
from game.online.server import sockets
from game.online.server.tls.consent import ConsentState, PlaintextConsent

TLS_HANDSHAKE_RECORD = b"\x16"  # The first byte of every TLS connection, and of no HTTP request.
HANDSHAKE_TIMEOUT_SECONDS = 10
SHUTDOWN_TIMEOUT_SECONDS = 1


class TlsListener:
    """The `create_connection` and `process_request` hooks of a hosted table's server."""

    def __init__(self, context: ssl.SSLContext, consent: PlaintextConsent) -> None:
        self._context, self._consent = context, consent
        self._handshake_tasks: set[asyncio.Task[None]] = set()

    def create_connection(self, *arguments: Any, **options: Any) -> asyncio.Protocol:
        return _SocketDetacher(self, sockets.CountedConnection(*arguments, **options))

    def process_request(self, connection: ServerConnection, request: Request) -> Response | None:
        """Handle `request`. Reject plaintext without consent, as a seat token would follow."""
        if _is_connection_private(connection):
            return http_handler.handle_http_request(connection, request)
        if TLS_FALLBACK_HEADER in request.headers:
            return connection.respond(HTTPStatus.UPGRADE_REQUIRED, "This server supports TLS.\n")
        if http_handler.is_asset_request(request):
            return http_handler.handle_http_request(connection, request)
        if (state := self._consent.request_consent()) is ConsentState.GRANTED:
            return http_handler.handle_http_request(connection, request)
        return http_handler.build_waiting_response(request, is_denied=state is ConsentState.DENIED)

    def adopt_socket(self, client_socket: socket.socket, connection: ServerConnection) -> None:
        """Start a TLS or plaintext transport for `connection`, by the client's first byte."""
        task = asyncio.create_task(self._start_transport(client_socket, connection))
        self._handshake_tasks.add(task)
        task.add_done_callback(self._handshake_tasks.discard)

    async def _start_transport(
        self, client_socket: socket.socket, connection: ServerConnection
    ) -> None:
        loop = asyncio.get_running_loop()
        tls_options: dict[str, Any] = {
            "ssl": self._context,
            "ssl_handshake_timeout": HANDSHAKE_TIMEOUT_SECONDS,
            "ssl_shutdown_timeout": SHUTDOWN_TIMEOUT_SECONDS,
        }
        # An OSError is a timeout, a reset, or a browser that rejects the certificate.
        with suppress(OSError), ExitStack() as cleanup_stack:
            cleanup_stack.enter_context(client_socket)
            is_tls = await _peek_first_byte(client_socket) == TLS_HANDSHAKE_RECORD
            cleanup_stack.pop_all()  # From here on, the transport closes the socket.
            options = tls_options if is_tls else {}
            await loop.connect_accepted_socket(lambda: connection, client_socket, **options)

    @property
    def is_full(self) -> bool:
        return (
            len(self._handshake_tasks) + sockets.CountedConnection.get_open_count()
            >= sockets.MAX_SOCKETS
        )


class _SocketDetacher(asyncio.Protocol):
    """A protocol that detaches a new transport's unread socket, as a transport cannot peek."""

    def __init__(self, listener: TlsListener, connection: ServerConnection) -> None:
        self._listener, self._connection = listener, connection

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if not self._listener.is_full:
            with suppress(OSError):  # The client has reset, or no descriptor is free.
                client_socket = transport.get_extra_info("socket").dup()
                self._listener.adopt_socket(client_socket, self._connection)
        cast(asyncio.Transport, transport).abort()


async def _peek_first_byte(client_socket: socket.socket) -> bytes:
    """Return the first byte from `client_socket`, without consuming it."""
    loop, readable_event = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(client_socket, readable_event.set)
    try:
        async with asyncio.timeout(HANDSHAKE_TIMEOUT_SECONDS):
            await readable_event.wait()
    finally:
        loop.remove_reader(client_socket)
    return client_socket.recv(1, socket.MSG_PEEK)


def _is_connection_private(connection: ServerConnection) -> bool:
    """Return whether `connection` is encrypted or has a local peer."""
    return bool(connection.transport.get_extra_info("ssl_object")) or is_same_machine(connection)


def is_same_machine(connection: ServerConnection) -> bool:
    """Return whether the peer address of `connection` is loopback or equals its local address."""
    peer_address = connection.remote_address[0]
    return is_loopback(peer_address) or peer_address == connection.local_address[0]
