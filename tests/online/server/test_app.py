"""The server's limits on table codes, connections and idle tables."""

import time
from unittest.mock import patch

import pytest

from game.online.protocol import JoinMessage, ReturnMessage
from game.online.server.limits import SECONDS_PER_DAY
from tests.support.harness.in_process import TABLE_CODES, ProtocolClient

OTHER_ADDRESS = "192.0.2.9"


def test_wrong_code_limit_blocks_only_joins_from_that_address(harness):
    sam, join_message = harness.open_table(), JoinMessage(code=TABLE_CODES[1])
    clients = [ProtocolClient(harness, join_message, OTHER_ADDRESS) for _ in range(11)]
    blocked_flags = ["wrong codes" in client.messages[0]["reason"] for client in clients]
    assert blocked_flags == [False] * 10 + [True]
    assert harness.join_table().messages[0]["type"] == "seated"
    returning_client = ProtocolClient(harness, sam.build_return_message(), OTHER_ADDRESS)
    assert returning_client.messages[0]["type"] == "seated"


def test_return_message_with_invalid_token_does_not_reveal_whether_the_code_exists(harness):
    harness.open_table()
    existing_code_messages, unused_code_messages = (
        ProtocolClient(harness, ReturnMessage(code=code, token="0" * 32)).messages
        for code in TABLE_CODES
    )
    assert existing_code_messages == unused_code_messages
    assert existing_code_messages[0]["type"] == "closed"


def test_delete_expired_removes_an_idle_table_but_not_one_with_a_client(harness):
    idle_client, active_client = harness.open_table("Sam"), harness.open_table("Kim")
    idle_client.socket.disconnect()
    for elapsed_days, expected_codes in (
        (13, set(TABLE_CODES)),
        (15, {active_client.messages[0]["code"]}),
    ):
        with patch("time.time", return_value=time.time() + elapsed_days * SECONDS_PER_DAY):
            harness.run_coroutine(harness.server.delete_expired_state())
        assert harness.server.database.codes == expected_codes
    assert "gone" in idle_client.reconnect().messages[0]["reason"]


def test_open_message_with_an_invalid_name_releases_the_table_code(harness):
    assert "command" in harness.open_table("Quit").messages[0]["reason"]
    assert harness.server.database.codes == set()


@pytest.mark.parametrize("harness", [{"max_connections_per_address": 1}], indirect=True)
def test_connection_limit_rejects_a_join_but_accepts_a_reconnection(harness):
    sam = harness.open_table()
    assert "limit" in harness.join_table().messages[0]["reason"]
    assert ProtocolClient(harness, sam.build_return_message()).messages[0]["type"] == "seated"
