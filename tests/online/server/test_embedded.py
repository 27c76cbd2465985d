"""The server that runs on a thread of the host's game process."""

import json
import sqlite3
import ssl
from contextlib import closing
from unittest.mock import patch

import psutil
import pytest
from websockets.sync.client import connect

from game.online.protocol import OpenMessage, ReviewMessage, encode_message
from game.online.server import embedded
from game.online.server.embedded import EmbeddedServer
from game.online.server.tls.consent import PlaintextConsent
from game.online.server.tls.listener import TlsListener
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS
from tests.support.records import FORMAT_1_DIRECTORY


@pytest.fixture(autouse=True)
def extend_shutdown_timeouts(monkeypatch):
    for name in ("DRAIN_TIMEOUT_SECONDS", "SHUTDOWN_TIMEOUT_SECONDS"):
        monkeypatch.setattr(embedded, name, FAILURE_TIMEOUT_SECONDS)


def start_server(directory):
    tls_listener = TlsListener(
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), PlaintextConsent(lambda: None)
    )
    return EmbeddedServer(directory / "server.db", "127.0.0.1", 0, tls_listener)


def connect_client(server):
    url = f"ws://127.0.0.1:{server.port}"
    return connect(url, proxy=None, open_timeout=FAILURE_TIMEOUT_SECONDS)


def test_constructor_raises_an_unexpected_start_up_error(tmp_path):
    with patch.object(embedded, "Server", side_effect=RuntimeError), pytest.raises(RuntimeError):
        start_server(tmp_path)


def test_close_terminates_the_review_worker(tmp_path):
    record = (FORMAT_1_DIRECTORY / "solo.jsonl").read_text("utf-8")
    earlier_children = set(psutil.Process().children())
    server = start_server(tmp_path)
    try:
        with connect_client(server) as client:
            client.send(encode_message(ReviewMessage(record=record)))
            assert json.loads(client.recv(FAILURE_TIMEOUT_SECONDS))["about"] == "review"
            (worker_process,) = set(psutil.Process().children()) - earlier_children
    finally:
        server.close(is_permanent=True)
    assert not worker_process.is_running()


def test_close_with_a_connected_client_completes_every_write(tmp_path, caplog):
    server = start_server(tmp_path)
    with connect_client(server) as client:
        try:
            client.send(encode_message(OpenMessage(name="Sam", is_embedded=True)))
            client.recv(FAILURE_TIMEOUT_SECONDS)
        finally:
            server.close(is_permanent=False)
    assert not caplog.records
    with closing(sqlite3.connect(tmp_path / "server.db")) as database:
        ((roster_json,),) = database.execute("SELECT state FROM tables")
    assert json.loads(roster_json)["members"][0]["away"]
