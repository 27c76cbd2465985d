"""Opening a WebSocket to a server, with the encryption that its address requires."""

import socket
import ssl
import threading
from functools import partial
from hashlib import sha256
from typing import Any, cast

from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from game.language.catalogue import Refusal
from game.online.addresses import format_address, is_loopback
from game.online.protocol import SILENT_LOGGER, TLS_FALLBACK_HEADER


class CertificateChangedError(Refusal):
    """Raised if the server certificate's `fingerprint` differs from the pinned fingerprint."""

    def __init__(self, url: str, fingerprint: str) -> None:
        super().__init__("certificate-changed", address=format_address(url), asks=False)
        self.fingerprint = fingerprint


class Transport:
    """A WebSocket factory for `url`. A remote `ws://` server is trusted on first use.

    `fingerprint` is the SHA-256 hash of the pinned certificate, or empty until one is seen. Only
    while it is empty can a server without TLS be reached, which sets `is_unencrypted`.
    """

    def __init__(self, url: str, fingerprint: str = "") -> None:
        self.url, self.fingerprint = url, fingerprint
        self.is_unencrypted = False

    def open_websocket(self, timeout_seconds: float) -> ClientConnection:
        """Return an open WebSocket. `timeout_seconds` limits each handshake and each ping.

        Raises `CertificateChangedError`, `OSError`, `ValueError` or `WebSocketException`.
        """
        perform_handshake = partial(
            connect,
            self.url,
            compression=None,
            proxy=None,
            open_timeout=timeout_seconds,
            # Only a ping detects a connection that fails without a reset, as when Wi-Fi drops.
            ping_interval=timeout_seconds,
            ping_timeout=timeout_seconds,
            close_timeout=1,
            max_size=2**22,
            logger=SILENT_LOGGER,
            create_connection=_WriteFirstConnection,
        )
        uri = parse_uri(self.url)
        if uri.secure:
            return perform_handshake(ssl=_create_system_context())
        tcp_socket = socket.create_connection((uri.host, uri.port), timeout_seconds)
        if is_loopback(tcp_socket.getpeername()[0]) and not self.fingerprint:
            return perform_handshake(sock=_clear_timeout(tcp_socket))
        try:
            tls_socket = _create_pinning_context().wrap_socket(tcp_socket)
        except (ssl.SSLError, ConnectionError):
            if self.fingerprint:
                raise
            # `serve` has no TLS. A hosted table rejects this header, so a reset cannot downgrade.
            websocket = perform_handshake(additional_headers={TLS_FALLBACK_HEADER: "1"})
            self.is_unencrypted = True
            return websocket
        fingerprint = sha256(tls_socket.getpeercert(binary_form=True) or b"").hexdigest()
        if self.fingerprint not in ("", fingerprint):
            tls_socket.close()
            raise CertificateChangedError(self.url, fingerprint)
        self.fingerprint, self.is_unencrypted = fingerprint, False
        return perform_handshake(sock=_clear_timeout(tls_socket))


class _WriteFirstConnection(ClientConnection):
    """A connection that reads nothing until it has sent its HTTP request.

    websockets reads on a second thread, and OpenSSL's connections are not thread-safe. If that
    thread processes a TLS 1.3 session ticket while the request is written, the handshake stalls.
    """

    def __init__(self, sock: socket.socket, *arguments: Any, **options: Any) -> None:
        super().__init__(cast(socket.socket, _WriteFirstSocket(sock)), *arguments, **options)


class _WriteFirstSocket:
    """A proxy for a socket, whose `recv` blocks until the first `sendall` has ended."""

    def __init__(self, connected_socket: socket.socket) -> None:
        self._socket, self._sent_event = connected_socket, threading.Event()

    def __getattr__(self, name: str) -> object:
        return getattr(self._socket, name)

    def sendall(self, data: bytes) -> None:
        try:
            self._socket.sendall(data)
        finally:
            self._sent_event.set()

    def recv(self, max_bytes: int) -> bytes:
        self._sent_event.wait()
        return self._socket.recv(max_bytes)


def _clear_timeout(connected_socket: socket.socket) -> socket.socket:
    connected_socket.settimeout(None)  # websockets keeps its own deadlines.
    return connected_socket


def _create_pinning_context() -> ssl.SSLContext:
    """Return a TLS 1.3 context that accepts any certificate.

    No authority signs a host's certificate, so the caller must verify its fingerprint.
    """
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def _create_system_context() -> ssl.SSLContext:
    # Python's own trust store is empty on macOS, and on Windows lacks the roots fetched on demand.
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # So that SSL_CERT_FILE applies on every system.
    return context
