"""TLS, pinning and the host's consent to plaintext, with real sockets on loopback."""

import json
import shutil
import socket
import sqlite3
import ssl
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager
from hashlib import sha256
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import Mock, patch

import pytest
from msgspec.structs import replace
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from game.language.catalogue import Refusal
from game.match_config import MatchConfig
from game.menus.resume import resume_latest_match
from game.online.addresses import parse_server_url, split_invitation
from game.online.client import connection, joining, transport
from game.online.client.transport import CertificateChangedError, Transport
from game.online.protocol import (
    SILENT_LOGGER,
    ClosedMessage,
    OpenMessage,
    ReturnMessage,
    SeatedMessage,
    encode_message,
)
from game.online.server import embedded
from game.online.server.tls import listener
from game.online.server.tls.certificate import KEY_FILE_NAME, load_server_context
from game.online.server.tls.consent import ConsentState, PlaintextConsent
from game.storage.data_directory import DataDirectory
from tests.support.golden_fixtures import GOLDEN_FIXTURES
from tests.support.harness.in_process import (
    SERVER_URL,
    TABLE_CODES,
    InProcessServer,
    TerminalClient,
)
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS
from tests.support.online_goldens import request_page
from tests.support.records import FORMAT_1_DIRECTORY

PINNED_SAMPLES_DIRECTORY = FORMAT_1_DIRECTORY.with_name("format-1-pinned")


@pytest.fixture
def host_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("LOVE_LETTER_HOME", str(tmp_path / "José"))
    return DataDirectory(print)


@pytest.fixture
def key_path(host_directory):
    return host_directory.path / KEY_FILE_NAME


@pytest.fixture
def remote_peers(monkeypatch):
    """Make both ends treat a loopback connection as one between two machines."""
    monkeypatch.setattr(transport, "is_loopback", lambda address: False)
    monkeypatch.setattr(listener, "is_same_machine", lambda connection: False)


@contextmanager
def host_table(host_directory):
    on_wake = Mock()
    consent = PlaintextConsent(on_wake)
    tls_listener = listener.TlsListener(load_server_context(host_directory), consent)
    server = embedded.EmbeddedServer(host_directory.path / "table.db", "127.0.0.1", 0, tls_listener)
    try:
        yield Mock(
            port=server.port, url=f"ws://127.0.0.1:{server.port}", consent=consent, wake=on_wake
        )
    finally:
        server.close(is_permanent=False)


@contextmanager
def serve_plaintext():
    """Yield the URL of a server without TLS, and the list of the messages that it receives."""
    messages = []

    def handle_client(client):
        messages.append(client.recv())
        client.send(encode_message(ClosedMessage("Reached.")))

    with serve(handle_client, "127.0.0.1", 0, logger=SILENT_LOGGER) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}", messages


def receive_first_message(url, hello_message, fingerprint=""):
    """Send `hello_message` to `url`. Return the closed connection and its first event."""
    client = connection.ReconnectingConnection(url, hello_message, lambda: None, fingerprint)
    with closing(client):
        client.open()
        return client, client.event_queue.get(timeout=FAILURE_TIMEOUT_SECONDS)


def fetch_page(port, path="/", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=FAILURE_TIMEOUT_SECONDS)) as client:
        client.request("GET", path, headers=headers)
        response = client.getresponse()
        return response.status, response.read().decode()


def compute_fingerprint(key_path):
    pem = key_path.read_text()
    return sha256(ssl.PEM_cert_to_DER_cert(pem[pem.index(ssl.PEM_HEADER) :])).hexdigest()


def test_client_uses_tls_and_pins_certificate_for_every_address_format(
    host_directory, key_path, remote_peers
):
    with host_table(host_directory) as table:
        urls = [
            parse_server_url(f"127.0.0.1:{table.port}"),
            parse_server_url(table.url),
            split_invitation(f"http://127.0.0.1:{table.port}/#apple-river-violin")[0],
        ]
        for url in urls:
            client, message = receive_first_message(url, OpenMessage())
            assert isinstance(message, SeatedMessage)
            assert client.transport.fingerprint == compute_fingerprint(key_path)
        assert table.consent.state is ConsentState.UNASKED


def test_pin_survives_restart_and_rejects_new_key(host_directory, key_path, remote_peers):
    with host_table(host_directory) as table:
        client, seated_message = receive_first_message(table.url, OpenMessage())
    hello_message = ReturnMessage(code=seated_message.code, token=seated_message.token)
    fingerprint = client.transport.fingerprint
    with host_table(host_directory) as table:
        assert isinstance(
            receive_first_message(table.url, hello_message, fingerprint)[1], SeatedMessage
        )
    key_path.unlink()
    with host_table(host_directory) as table:
        client, closed_message = receive_first_message(table.url, hello_message, fingerprint)
        with pytest.raises(CertificateChangedError):
            client.transport.open_websocket(FAILURE_TIMEOUT_SECONDS)
    assert closed_message.is_seat_kept and "has changed" in closed_message.reason
    assert client.certificate_error.fingerprint == compute_fingerprint(key_path) != fingerprint


def test_only_unpinned_client_connects_to_server_without_tls(remote_peers):
    hello_message = ReturnMessage(code="apple river violin", token="secret")
    with serve_plaintext() as (url, messages):
        assert receive_first_message(url, hello_message, "0" * 64)[1] == connection.ConnectionLost()
        assert messages == []
        client, closed_message = receive_first_message(url, hello_message)
        assert closed_message.reason == "Reached." and client.transport.is_unencrypted


def test_failed_handshake_never_downgrades_hosted_table(host_directory, remote_peers, monkeypatch):
    resetting_context = Mock(wrap_socket=reset_connection)
    monkeypatch.setattr(transport, "_create_pinning_context", lambda: resetting_context)
    with host_table(host_directory) as table:
        table.consent.record_decision(True)
        with pytest.raises(InvalidStatus, match="426"):
            Transport(table.url).open_websocket(FAILURE_TIMEOUT_SECONDS)


def reset_connection(tcp_socket):
    tcp_socket.close()
    raise ConnectionResetError


def test_loopback_connection_requires_neither_tls_nor_consent(host_directory):
    with host_table(host_directory) as table:
        client, message = receive_first_message(table.url, OpenMessage())
        assert isinstance(message, SeatedMessage) and "Join the table" in fetch_page(table.port)[1]
        assert (client.transport.fingerprint, client.transport.is_unencrypted) == ("", 0)
        table.wake.assert_not_called()


@pytest.mark.parametrize(
    ("peer_address", "expected"),
    [("127.0.0.2", True), ("::1", True), ("192.168.1.5", True), ("192.168.1.6", False)],
)
def test_is_same_machine_accepts_only_loopback_or_local_address(peer_address, expected):
    peer_connection = Mock(
        remote_address=(peer_address, 50000), local_address=("192.168.1.5", 8765)
    )
    assert listener.is_same_machine(peer_connection) is expected


def test_plaintext_websocket_is_rejected_until_host_consents(host_directory, remote_peers):
    def assert_blocked(expected_status, expected_text):
        status, html = fetch_page(table.port, **{"X-Forwarded-For": "127.0.0.1"})
        assert status == expected_status and expected_text in html and "page.js" not in html
        for path in ("", "/page.css"):
            with pytest.raises(InvalidStatus), connect(table.url + path, proxy=None):
                pass

    with host_table(host_directory) as table:
        assert fetch_page(table.port, "/lib/waiting.js")[0] == 200
        assert table.consent.state is ConsentState.UNASKED
        assert_blocked(503, "Waiting for the host")
        assert "Esperando" in fetch_page(table.port, "/?language=es")[1]
        table.consent.record_decision(False)
        assert_blocked(403, "has said no")
        table.consent.record_decision(True)
        assert "Join the table" in fetch_page(table.port)[1]
        with connect(table.url, proxy=None) as client:
            client.send(encode_message(OpenMessage()))
            assert json.loads(client.recv(FAILURE_TIMEOUT_SECONDS))["type"] == "seated"
        table.wake.assert_called_once()


def test_stalled_and_malformed_handshakes_are_closed_silently(
    host_directory, remote_peers, monkeypatch, capfd, caplog
):
    with host_table(host_directory) as table, ExitStack() as stack:
        with monkeypatch.context() as patches:
            patches.setattr(listener, "HANDSHAKE_TIMEOUT_SECONDS", 0.1)
            for data in (b"", b"\x16", b"\x16\xff\xff\x00\x01\x00"):
                address = ("127.0.0.1", table.port)
                client = stack.enter_context(
                    socket.create_connection(address, FAILURE_TIMEOUT_SECONDS)
                )
                client.sendall(data)
                read_until_closed(client)
        stack.enter_context(socket.create_connection(address))  # It is pending at shutdown.
        assert isinstance(receive_first_message(table.url, OpenMessage())[1], SeatedMessage)
    assert (capfd.readouterr(), caplog.text) == (("", ""), "")


def read_until_closed(client):
    try:
        while client.recv(4096):
            pass
    except ConnectionError:
        return


def test_private_key_is_readable_by_owner_alone(host_directory, key_path):
    load_server_context(host_directory)
    assert key_path.stat().st_mode & 0o777 == 0o600
    key_path.chmod(0o644)  # A copy restored from a backup may have this mode.
    load_server_context(host_directory)
    assert key_path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("length", [0, 100, 400])
def test_truncated_key_file_is_reported_and_never_replaced(host_directory, key_path, length):
    load_server_context(host_directory)
    key_path.write_bytes(truncated_bytes := key_path.read_bytes()[:length])
    with pytest.raises(Refusal, match="damaged"):
        load_server_context(host_directory)
    assert key_path.read_bytes() == truncated_bytes


@pytest.fixture
def harness(tmp_path):
    with InProcessServer(tmp_path) as harness:
        for name, replacement in GOLDEN_FIXTURES["a home network"](tmp_path):
            harness.enter_context(patch(name, replacement))
        yield harness


def restore_seat(harness, sample_directory):
    """Install the seat file of `sample_directory` and its database. Return the seat's path."""
    harness.server.database.close()
    (database_path := harness.directory / "server.db").unlink()
    with closing(sqlite3.connect(database_path)) as database:
        database.executescript((FORMAT_1_DIRECTORY / "server.sql").read_text())
    harness.start_server()
    (seats_directory := harness.directory / "Kim" / "seats").mkdir(parents=True)
    return Path(shutil.copy(sample_directory / "seat.json", seats_directory))


def test_seat_without_fingerprint_is_pinned_at_next_connection(harness):
    seat_path, harness.fingerprint = restore_seat(harness, FORMAT_1_DIRECTORY), "a" * 64
    assert "Chat from Sam: hello" in TerminalClient(harness, "Kim", resume_latest_match).output
    assert json.loads(seat_path.read_text())["fingerprint"] == "a" * 64


def test_pinned_seat_resumes_only_with_matching_certificate(harness):
    seat_path, harness.fingerprint = restore_seat(harness, PINNED_SAMPLES_DIRECTORY), "a" * 64
    saved_bytes = seat_path.read_bytes()
    for create_dialog in (
        resume_latest_match,
        lambda services: joining.join_table(services, TABLE_CODES[0], SERVER_URL),
    ):
        with pytest.raises(CertificateChangedError, match="resume in a terminal"):
            TerminalClient(harness, "Kim", create_dialog, name="Kim")
    assert seat_path.read_bytes() == saved_bytes
    harness.fingerprint = json.loads(saved_bytes)["fingerprint"]
    assert "Chat from Sam: hello" in TerminalClient(harness, "Kim", resume_latest_match).output


def test_yes_typed_for_lobby_question_does_not_grant_plaintext_consent(harness):
    is_typing = Mock(return_value=True)

    def host_while_typing(services):
        return joining.host_table(replace(services, is_typing=is_typing), MatchConfig(2, 1))

    sam = TerminalClient(harness, "Sam", host_while_typing, name="Sam")
    assert "Waiting for the host" in request_page("en")
    assert sam.poll_output() == ""
    is_typing.return_value = False
    assert "Round 1" in sam.send_line("yes")
    assert "Waiting for the host" in request_page("en")


def test_solo_play_imports_neither_tls_nor_cryptography(host_directory):
    script = "import sys, game.cli; game.cli.main(['play', '--speech', 'off']); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], input="", text=True)
    assert "game.cli" in output.split() and not {"ssl", "cryptography"} & set(output.split())
