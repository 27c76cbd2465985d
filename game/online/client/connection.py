"""A client's WebSocket connection, which receives and reconnects on a background thread."""

import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from queue import SimpleQueue

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from game.language.catalogue import format_message
from game.language.errors import READ_ERRORS
from game.online.client.transport import CertificateChangedError, Transport
from game.online.protocol import (
    ClosedMessage,
    OutputMessage,
    ReturnMessage,
    SeatedMessage,
    SeatRequest,
    ServerMessage,
    encode_message,
)

TIMEOUT_SECONDS = 8.0
RETRY_DELAYS_SECONDS = (0.2, 0.5, 1, 2, 3)


class ConnectionLost(Struct):
    """An event that reports a disconnection, after which reconnection is in progress."""

    is_untrusted: bool = False  # Whether the server's certificate failed verification.


class ReconnectingConnection:
    """A connection to `url` that sends `hello`, and enqueues each message or disconnection.

    `on_event` is called after each, on the background thread. Once a seat is assigned,
    `hello` becomes the `ReturnMessage` that resumes it, and every disconnection is retried.
    `fingerprint` is that of the pinned certificate, if there is one.
    """

    reply_timeout_seconds = TIMEOUT_SECONDS

    def __init__(
        self, url: str, hello: SeatRequest, on_event: Callable[[], None], fingerprint: str = ""
    ) -> None:
        self.transport = Transport(url, fingerprint)
        self.certificate_error: CertificateChangedError | None = None
        self.event_queue: SimpleQueue[ServerMessage | ConnectionLost] = SimpleQueue()
        self.url, self.hello, self._on_event = url, hello, on_event
        self._socket: ClientConnection | None = None
        self._closed_event = threading.Event()
        self._failure_count = 0  # Since the last message.
        self._was_untrusted = False  # Whether the last failure was a certificate error.

    def open(self) -> None:
        # The thread gets a copy of this context, which has the player's language.
        threading.Thread(
            target=copy_context().run, args=[self._run_reconnect_loop], daemon=True
        ).start()

    def send(self, message: Struct) -> None:
        """Send `message`, or discard it if the connection is down."""
        if socket := self._socket:
            with suppress(OSError, WebSocketException):  # The background thread handles it.
                socket.send(encode_message(message))

    def close(self) -> None:
        self._closed_event.set()
        if socket := self._socket:
            socket.close()

    def _run_reconnect_loop(self) -> None:
        while not self._closed_event.is_set():
            try:
                self._receive_messages()
            except CertificateChangedError as error:
                self.reject_certificate(error)
            except (OSError, ValueError, WebSocketException) as error:
                # truststore verifies a second time, which can fail with another error.
                error_chain = (error, error.__context__)
                self.handle_disconnect(
                    any(isinstance(cause, ssl.SSLCertVerificationError) for cause in error_chain)
                )
            self._closed_event.wait(
                RETRY_DELAYS_SECONDS[min(self._failure_count, len(RETRY_DELAYS_SECONDS)) - 1]
            )

    def _receive_messages(self) -> None:
        with self.transport.open_websocket(TIMEOUT_SECONDS) as socket:
            self._socket = socket
            socket.send(encode_message(self.hello))
            self.handle_frame(socket.recv(TIMEOUT_SECONDS))
            while not self._closed_event.is_set():
                self.handle_frame(socket.recv())

    def handle_frame(self, frame: str | bytes) -> None:
        """Decode and enqueue `frame`. A malformed one closes the connection, but keeps the seat."""
        try:
            message: ServerMessage = msgspec.json.decode(frame, type=ServerMessage)
        except READ_ERRORS:
            message = ClosedMessage(format_message("server-garbled"), is_seat_kept=True)
        if isinstance(message, OutputMessage) and not message.topic:
            message = ClosedMessage(
                format_message("version-mismatch", older=False), is_seat_kept=True
            )
        self._failure_count = 0
        match message:
            case SeatedMessage(code, token, cursor):
                self.hello = ReturnMessage(
                    code=code, token=token, cursor=cursor, options=self.hello.options
                )
            case OutputMessage() if isinstance(self.hello, ReturnMessage):
                self.hello = replace(self.hello, cursor=message.cursor)
            case ClosedMessage():
                self._closed_event.set()
        self._enqueue_event(message)

    def handle_disconnect(self, is_untrusted: bool = False) -> None:
        """Enqueue a `ConnectionLost` once for each outage, or close if no seat is assigned."""
        is_new_state = not self._failure_count or (is_untrusted and not self._was_untrusted)
        self._socket, self._was_untrusted = None, is_untrusted
        self._failure_count += 1
        if self._closed_event.is_set():
            return
        if not isinstance(self.hello, ReturnMessage):
            self._closed_event.set()
            message_id = "bad-certificate" if is_untrusted else "no-server"
            self._enqueue_event(ClosedMessage(format_message(message_id, address=self.url)))
        elif is_new_state:
            self._enqueue_event(ConnectionLost(is_untrusted))

    def reject_certificate(self, error: CertificateChangedError) -> None:
        """Close with `error`, but keep the seat: only the player can trust a new certificate."""
        self.certificate_error = error
        self._closed_event.set()
        self._enqueue_event(ClosedMessage(str(error), is_seat_kept=True))

    def _enqueue_event(self, event: ServerMessage | ConnectionLost) -> None:
        self.event_queue.put(event)
        self._on_event()
