"""The server logs every database error."""

import json
import sqlite3
from contextlib import closing

import pytest
from websockets.sync.client import connect

from game.online.protocol import ClientOptions, ReturnMessage, encode_message
from tests.support.harness.in_process import TABLE_CODES
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS
from tests.support.harness.server_process import ServerProcess


def execute_sql(harness, statement):
    harness.server.database._connection.executescript(statement)


def test_failed_write_is_logged_once_with_its_cause(harness, caplog):
    player = harness.open_table(is_solo=True)
    execute_sql(harness, "PRAGMA query_only = ON")
    player.send_line("mute")
    assert player.last_message["cause"] == "server-cannot-save"
    assert caplog.messages == [
        f"Could not write to the database {harness.directory / 'server.db'}: "
        "attempt to write a readonly database"
    ]


def test_failed_query_for_idle_tables_is_logged(harness, caplog):
    execute_sql(harness, "ALTER TABLE tables RENAME TO other")
    harness.run_coroutine(harness.server.delete_expired_state())
    assert "no such table: tables" in caplog.text


@pytest.mark.parametrize(
    ("statement", "expected_cause"),
    [
        ("DROP TABLE records", "no such table: records"),
        ("UPDATE tables SET state = '{}'", "missing required field"),
        ("UPDATE records SET lines = '[]'", "line 1"),
    ],
)
def test_load_failure_is_logged_in_english_for_a_french_client(
    harness, caplog, statement, expected_cause
):
    player = harness.open_table(is_solo=True)
    player.socket.disconnect()
    execute_sql(harness, statement)
    player = player.reconnect(options=ClientOptions(language="fr"))
    assert player.last_message["cause"] == "server-cannot-save"
    assert TABLE_CODES[0] in caplog.messages[-1] and expected_cause in caplog.messages[-1].lower()


def test_serve_command_writes_the_log_to_its_output(tmp_path, harness):
    harness.open_table(is_solo=True).socket.disconnect()
    harness.server.database.close()
    with closing(sqlite3.connect(tmp_path / "server.db")) as database:
        database.execute("DROP TABLE records")
    server = ServerProcess(tmp_path)
    try:
        with connect(server.url, proxy=None, open_timeout=FAILURE_TIMEOUT_SECONDS) as client:
            client.send(encode_message(ReturnMessage(code=TABLE_CODES[0], token="")))
            assert json.loads(client.recv(FAILURE_TIMEOUT_SECONDS))["cause"] == "server-cannot-save"
    finally:
        output = server.kill()
    assert f" ERROR Could not read the database {tmp_path / 'server.db'}: no such table" in output
