"""Opening databases that other releases wrote."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.language.catalogue import Refusal
from game.menus.resume import resume_latest_match
from game.online.protocol import ReturnMessage
from game.online.server.app import Server
from tests.support.harness.in_process import InProcessServer, ProtocolClient, TerminalClient
from tests.support.records import FORMAT_1_DIRECTORY

FORMAT_1_SQL = (FORMAT_1_DIRECTORY / "server.sql").read_text()


def execute_sql(directory, sql):
    with closing(sqlite3.connect(directory / "server.db")) as database:
        database.executescript(sql)


def test_format_1_database_and_seat_file_resume_with_chat_and_moves(tmp_path):
    execute_sql(tmp_path, FORMAT_1_SQL)
    (tmp_path / "Kim" / "seats").mkdir(parents=True)
    shutil.copy(FORMAT_1_DIRECTORY / "seat.json", tmp_path / "Kim" / "seats")
    with InProcessServer(tmp_path) as harness:
        output = TerminalClient(harness, "Kim", resume_latest_match).output
    assert "Chat from Sam: hello" in output
    assert "Sam plays a Guard on you" in output


def test_newer_format_is_rejected_and_the_file_is_unchanged(tmp_path):
    execute_sql(tmp_path, "PRAGMA user_version = 2")
    original_bytes = (tmp_path / "server.db").read_bytes()
    with pytest.raises(Refusal, match="format 2"):
        Server(tmp_path / "server.db")
    assert (tmp_path / "server.db").read_bytes() == original_bytes


def test_roster_without_seats_is_reported_to_the_client_as_a_storage_error(tmp_path):
    execute_sql(tmp_path, FORMAT_1_SQL)
    execute_sql(tmp_path, "UPDATE tables SET state = json_remove(state, '$.seats')")
    seat_fields = json.loads((FORMAT_1_DIRECTORY / "seat.json").read_text())
    with InProcessServer(tmp_path) as harness:
        client = ProtocolClient(
            harness, ReturnMessage(code=seat_fields["code"], token=seat_fields["token"])
        )
    (closed_message,) = client.messages
    assert "storage" in closed_message["reason"]


def test_roster_with_a_surplus_bot_seat_loads(harness):
    player = harness.open_table("Sophie", edition="2019", seat_count=5, is_solo=True)
    player.socket.disconnect()
    sql = "UPDATE tables SET state = json_set(state, '$.players', 6, '$.seats.1[#]', NULL)"
    harness.restart(sql=sql)
    assert player.reconnect().send_line("who")[1] == "Bots: Alice, Judy, Oscar and Victor."
