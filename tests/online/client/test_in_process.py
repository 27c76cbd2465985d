"""The terminal client at an in-process server: its files, its backlog, and invalid output."""

import json
import re
from unittest.mock import Mock

import pytest

from game.menus.resume import resume_latest_match
from game.storage.reading import read_record
from tests.online.drivers import (
    create_terminal_guest,
    create_terminal_host,
    finish_terminal_match,
    start_terminal_match,
)
from tests.support.drivers import MATCH_END_PATTERN, run_cli, simulate_full_disk
from tests.support.harness.in_process import TerminalClient
from tests.support.records import FORMAT_1_DIRECTORY


def read_saved_record(client):
    (path,) = client.data_directory.glob("matches/*")
    return read_record(path).table


def read_saved_transcript(client):
    (path,) = client.data_directory.glob("transcripts/*")
    return path.read_text()


def test_client_saves_transcript_and_record_and_never_outputs_a_token(harness):
    clients = start_terminal_match(harness)
    tokens = [client.connection.hello.token for client in clients]
    finish_terminal_match(clients)
    for seat, client in enumerate(clients):
        table = read_saved_record(client)
        assert (table.header.seat, bool(table.match.board.champions)) == (seat, True)
        assert read_saved_transcript(client) == client.output
        assert not any(token in client.output for token in tokens)
        client.send_line("quit")
        assert list(client.data_directory.glob("seats/*")) == []
    assert all(len(bytes.fromhex(token)) == 16 for token in tokens)
    assert harness.server.database.codes == set()


def test_client_strips_control_characters_and_discards_an_invalid_record(harness):
    sam, _ = start_terminal_match(harness)
    text = "\x1b[2J\x01\n\u202eend"
    choices = [{"number": 1, "text": text, "name": text}]
    message = {"type": "said", "number": 1, "lines": [text], "question": text, "heard": {}}
    message |= {"about": "other", "choices": choices, "listed": True, "record": "{}"}
    sam.connection.handle_frame(json.dumps(message))
    assert [line.isprintable() for line in sam.poll_output().split("\n")] == [True] * 3
    assert list(sam.data_directory.glob("matches/*")) == []


CHATTER = {"lines": ["Kim has moved."] * 8, "question": "Waiting:"}
TURN = {"lines": ["Your turn."] * 8, "question": "Play which card?", "turn": True, "awaited": True}
PAUSE = {"lines": [], "question": "Continue?"}


@pytest.mark.parametrize(
    ("deliveries", "expected_ring_count"),
    [
        ([[TURN]], 0),  # Its reply starts the turn, which the terminal signals by itself.
        ([[CHATTER, TURN]], 1),
        ([[CHATTER, CHATTER], [TURN]], 1),
        ([[PAUSE], [PAUSE | {"awaited": True}], [PAUSE | {"awaited": True}]], 1),
        ([[CHATTER, CHATTER], [PAUSE]], 0),
    ],
)
def test_turn_behind_a_pause_is_signalled_once(
    harness, monkeypatch, deliveries, expected_ring_count
):
    monkeypatch.setattr("game.terminal.session.TerminalSession._ring_bell", ring_bell := Mock())
    sam = create_terminal_host(harness, name="Sam")
    for messages in deliveries:
        for message in messages:
            envelope = {"type": "said", "number": 1, "heard": {}, "about": "other"}
            sam.connection.handle_frame(json.dumps(envelope | message))
        sam.poll_output()
    assert ring_bell.call_count == expected_ring_count


def test_output_without_a_topic_is_reported_as_an_outdated_server(harness):
    sam, _ = start_terminal_match(harness)
    message = {"type": "said", "number": 1, "lines": [], "question": "Q?", "heard": {}}
    sam.connection.handle_frame(json.dumps(message))
    assert "The server runs an older Love Letter, and needs updating.\n" in sam.poll_output()


def test_paged_backlog_allows_queries_and_rejects_moves(harness):
    sam, kim = start_terminal_match(harness, seat_count=2)
    sam.poll_output()
    sam.session.context.settings_store.update(hold=True)
    for message_index in range(10):
        kim.send_line(f"say number {message_index}")
    sam.connection.disconnect()
    sam.connection.connect()
    card = sam.reply.choices[0].name
    assert sam.send_line("").endswith("Continue reading? ")
    assert sam.send_line("hand").startswith("You hold")
    assert sam.send_line(f"{card} kim princess").startswith("There is more to hear first.")
    while sam.reply.question == "Continue reading?":
        sam.send_line("")
    assert sam.reply.question == "Play which card?"
    assert re.findall(r"Kim: number (\d)", sam.output) == list("0123456789")


def test_undisplayed_result_is_saved_when_the_table_closes(harness):
    sam, kim = start_terminal_match(harness, tokens=1)
    kim.session.context.settings_store.update(hold=True)
    kim.connection.disconnect()
    sam.send_line("stand in kim")
    finish_terminal_match([sam])
    kim.connection.connect()
    harness.run_coroutine(harness.server.drain_clients())
    kim.send_line("quit")
    assert not MATCH_END_PATTERN.search(kim.output)
    assert MATCH_END_PATTERN.search(read_saved_transcript(kim))
    assert read_saved_record(kim).match.board.champions


def test_join_resumes_a_saved_seat_only_under_the_same_name(harness):
    create_terminal_host(harness, name="Sam")
    resume_flags = []
    for name in ("Kim", "Lee", "Kim"):
        client = create_terminal_guest(harness, "shared", name=name)
        resume_flags.append(client.output.startswith("You are back"))
        client.send_line("quit")
    assert resume_flags == [False, False, True]


@pytest.mark.parametrize("command", ["settings", "find settings"])
def test_name_changed_in_settings_renames_the_member(harness, command):
    sam, kim = create_terminal_host(harness, name="Sam"), create_terminal_guest(harness)
    for line in (command, "3", "Kim"):
        kim.send_line(line)
    assert "You are now called Kim." in kim.send_line("0")
    assert "Player is now called Kim." in sam.poll_output()


@pytest.mark.parametrize(("key", "value"), [("port", 87650), ("record", "a\0b")])
def test_invalid_seat_file_produces_a_one_line_error_that_names_the_key(data_directory, key, value):
    (data_directory / "seats").mkdir(parents=True)
    seat_fields = json.loads((FORMAT_1_DIRECTORY / "seat.json").read_text()) | {key: value}
    (data_directory / "seats" / "seat.json").write_text(json.dumps(seat_fields))
    status, output = run_cli(["resume"])
    assert (status, len(output.splitlines()), f'"{key}"' in output) == (1, 1, True)


def test_seat_file_and_record_are_saved_once_the_disk_has_space(harness):
    with simulate_full_disk():
        sam, kim = start_terminal_match(harness, tokens=1)
        finish_terminal_match([sam, kim])
        sam.send_line("1")
        kim.poll_output()
    assert "Your seat waits" in sam.send_line("quit")
    assert read_saved_record(sam).match.board.champions
    assert TerminalClient(harness, "Sam", resume_latest_match).output.startswith("You are back")
