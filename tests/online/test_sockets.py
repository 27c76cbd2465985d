"""Ports, resets and certificates, with real sockets on loopback."""

import asyncio
import json
import socket
import ssl
import struct
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from unittest.mock import patch

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Opcode
from websockets.sync.client import connect
from websockets.sync.server import serve

from game.online.client import connection, transport
from game.online.protocol import (
    SILENT_LOGGER,
    ClosedMessage,
    OpenMessage,
    PingMessage,
    ResumeCursor,
    SeatedMessage,
    encode_message,
)
from game.online.server import app, embedded, sockets
from game.online.server.limits import Limits
from game.online.server.tls.consent import PlaintextConsent
from game.online.server.tls.listener import TlsListener
from tests.support.drivers import run_cli_process
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS, require_programs, wait_until


@contextmanager
def run_embedded_server(directory, bind="127.0.0.1", port=0):
    tls_listener = TlsListener(
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), PlaintextConsent(lambda: None)
    )
    server = embedded.EmbeddedServer(directory / "server.db", bind, port, tls_listener)
    try:
        yield server
    finally:
        server.close(is_permanent=True)


def receive_first_message_type(port):
    with connect(f"ws://127.0.0.1:{port}", proxy=None) as client:
        client.send(encode_message(OpenMessage()))
        return json.loads(client.recv(FAILURE_TIMEOUT_SECONDS))["type"]


def test_connection_resets_neither_stop_server_nor_print_errors(tmp_path, capfd, caplog):
    zero_linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    with run_embedded_server(tmp_path) as server:
        assert isinstance(server._loop, asyncio.SelectorEventLoop)
        for index in range(100):
            with socket.create_connection(("127.0.0.1", server.port)) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, zero_linger)
                client.send(b"GET" * (index % 2))
        # Windows can report a reset from accept itself.
        server._loop.call_exception_handler({"exception": ConnectionResetError()})
        assert receive_first_message_type(server.port) == "seated"
    assert (capfd.readouterr(), caplog.text) == (("", ""), "")


def test_sockets_over_limit_are_closed_and_server_keeps_serving(tmp_path):
    with patch.object(sockets, "MAX_SOCKETS", 60), run_embedded_server(tmp_path) as server:
        with ExitStack() as stack:
            for _ in range(70):
                last_socket = stack.enter_context(
                    socket.create_connection(("127.0.0.1", server.port))
                )
            last_socket.settimeout(FAILURE_TIMEOUT_SECONDS)
            assert last_socket.recv(1) == b""
        wait_until(
            lambda: (
                not (
                    server._tls_listener._handshake_tasks
                    or sockets.CountedConnection._open_connections
                )
            )
        )
        assert receive_first_message_type(server.port) == "seated"


def test_host_skips_default_port_occupied_on_loopback(tmp_path):
    def serve_as_on_windows(handler, bind, port, original_serve=app.serve, **options):
        return original_serve(handler, "127.0.0.1", 0 if port == occupied_port else port, **options)

    with socket.create_server(("127.0.0.1", 0)) as occupying_socket:
        occupied_port = occupying_socket.getsockname()[1]
        with (
            patch.object(app, "serve", side_effect=serve_as_on_windows) as serve_mock,
            patch.object(sockets, "find_lan_address", lambda bind: "127.0.0.1"),
            patch.object(embedded, "DEFAULT_PORT", occupied_port),
            run_embedded_server(tmp_path, "0.0.0.0", None),
        ):
            assert serve_mock.call_args.args[2] > occupied_port


@pytest.fixture
def secure_server(tmp_path):
    """Yield the URL and certificate path of a TLS server that closes with "Reached."."""
    require_programs("openssl")
    certificate_path, key_path = tmp_path / "certificate.pem", tmp_path / "key.pem"
    (tmp_path / "openssl.cnf").touch()
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    file_options = [
        "-config",
        tmp_path / "openssl.cnf",
        "-out",
        certificate_path,
        "-keyout",
        key_path,
    ]
    subprocess.run(["openssl", *options.split(), *file_options], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate_path, key_path)

    def handle_client(client):
        client.recv()
        client.send(encode_message(ClosedMessage("Reached.")))

    with closing(socket.create_server(("127.0.0.1", 0))) as listening_socket:
        url = f"wss://127.0.0.1:{listening_socket.getsockname()[1]}"
        with serve(
            handle_client, sock=listening_socket, ssl=context, logger=SILENT_LOGGER
        ) as listener:
            threading.Thread(target=listener.serve_forever, daemon=True).start()
            yield url, certificate_path


def test_untrusted_certificate_exits_with_one_line_error(secure_server):
    result = run_cli_process(["host", "--server", secure_server[0]])
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert b"does not trust the certificate" in result.stderr


def test_certificate_in_ssl_cert_file_is_accepted(secure_server, monkeypatch):
    url, certificate_path = secure_server
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate_path))
    assert run_cli_process(["host", "--server", url]).stderr.strip() == b"Reached."


def test_server_logs_unexpected_exception(tmp_path, caplog):
    create_failing_server = partial(app.Server, generate_code=lambda: 1 / 0)
    with (
        patch.object(embedded, "Server", create_failing_server),
        run_embedded_server(tmp_path) as server,
        pytest.raises(ConnectionClosed),
    ):
        receive_first_message_type(server.port)
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]


def test_server_drops_client_without_pongs_but_keeps_idle_client(tmp_path):
    def serve_with_frequent_pings(*arguments, ping_interval, ping_timeout, **options):
        assert ping_interval + ping_timeout <= Limits().send_timeout_seconds
        return original_serve(*arguments, ping_interval=0.05, ping_timeout=ping_timeout, **options)

    def receive_message_type(client):
        return json.loads(client.recv(FAILURE_TIMEOUT_SECONDS))["type"]

    original_serve = app.serve
    with (
        patch.object(app, "serve", serve_with_frequent_pings),
        run_embedded_server(tmp_path) as server,
    ):
        url = f"ws://127.0.0.1:{server.port}"
        with (
            connect(url, proxy=None) as idle_client,
            connect(url, proxy=None) as unresponsive_client,
        ):
            for client in (idle_client, unresponsive_client):
                client.send(encode_message(OpenMessage()))
                assert [receive_message_type(client) for _ in range(2)] == ["seated", "said"]
            for server_socket in sockets.CountedConnection._open_connections:
                if server_socket.remote_address == unresponsive_client.local_address:
                    server_socket.ping_timeout = 0.5  # The idle client keeps the long timeout.
            drop_pongs(unresponsive_client)
            with pytest.raises(ConnectionClosed):
                receive_message_type(unresponsive_client)
            idle_client.send(encode_message(PingMessage()))
            assert receive_message_type(idle_client) == "ping"


def test_client_reconnects_after_ping_timeout(monkeypatch):
    def seat_client(client):
        client.recv()
        server_sockets.append(client)
        client.send(encode_message(seated_message))
        with suppress(ConnectionClosed):
            client.recv()

    def connect_with_frequent_pings(*arguments, ping_interval, ping_timeout, **options):
        assert ping_interval == ping_timeout == connection.TIMEOUT_SECONDS
        return connect(*arguments, ping_interval=0.05, ping_timeout=ping_timeout, **options)

    monkeypatch.setattr(transport, "connect", connect_with_frequent_pings)
    seated_message, server_sockets = (
        SeatedMessage("apple river violin", "token", ResumeCursor()),
        [],
    )
    with serve(seat_client, "127.0.0.1", 0, logger=SILENT_LOGGER) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        with closing(connection.ReconnectingConnection(url, OpenMessage(), lambda: None)) as client:
            get_next_event = partial(client.event_queue.get, timeout=FAILURE_TIMEOUT_SECONDS)
            client.open()
            assert get_next_event() == seated_message
            client._socket.ping_timeout = 0.05  # Only now, so that no handshake can reach it.
            drop_pongs(server_sockets[0])
            assert get_next_event() == connection.ConnectionLost()
            assert get_next_event() == seated_message


def drop_pongs(websocket):
    """Make `websocket` stop answering pings."""
    send_frame = websocket.protocol.send_frame
    websocket.protocol.send_frame = lambda frame: frame.opcode is Opcode.PONG or send_frame(frame)


def test_transport_reads_nothing_before_sending_its_request(monkeypatch):
    """Reading a TLS 1.3 session ticket during that write would stall the handshake."""

    def delay_request(*arguments, **options):
        websocket = connection_class(*arguments, **options)
        server_socket.sendall(b"HTTP/1.1 426 Upgrade Required\r\nContent-Length: 0\r\n\r\n")
        assert not websocket.response_rcvd.wait(0.2)
        return websocket

    connection_class = transport._WriteFirstConnection
    monkeypatch.setattr(transport, "_WriteFirstConnection", delay_request)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        client_socket = socket.create_connection(listener.getsockname())
        server_socket, _ = listener.accept()
        monkeypatch.setattr(socket, "create_connection", lambda *_: client_socket)
        with server_socket, pytest.raises(InvalidStatus, match="426"):
            transport.Transport(url).open_websocket(FAILURE_TIMEOUT_SECONDS)
