"""Online play with real processes, on loopback."""

import json
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.narration.export import export_text
from game.narration.timeline import MatchTimeline
from game.online.protocol import AnswerMessage, OpenMessage, encode_message
from game.storage.reading import read_record
from tests.support.drivers import MOVE_PATTERN, run_cli_process
from tests.support.harness.player_process import PlayerProcess
from tests.support.harness.processes import FAILURE_TIMEOUT_SECONDS
from tests.support.harness.server_process import ServerProcess


def assert_transcript_matches_record(player):
    (record_path,) = player.data_directory.glob("matches/*")
    (transcript_path,) = player.data_directory.glob("transcripts/*")
    table = read_record(record_path).table
    recorded_moves = MOVE_PATTERN.findall(export_text(MatchTimeline(table, table.header.seat)))
    transcript_moves = [
        line
        for line in MOVE_PATTERN.findall(transcript_path.read_text())
        if not line.startswith(("Your table", "Your seat"))
    ]
    assert transcript_moves == recorded_moves


@pytest.mark.slow
def test_match_continues_with_complete_transcripts_after_server_is_killed(tmp_path):
    with (
        ServerProcess(tmp_path) as server,
        PlayerProcess(tmp_path, "Sam", "host", "--server", server.url, "--tokens", "2") as sam,
        PlayerProcess(
            tmp_path, "Kim", "join", *sam.read_table_code().split(), "--server", server.url
        ) as kim,
    ):
        sam.start_match(kim)
        for restart_count, move_count in enumerate((1, 4), 1):
            sam.play_until(kim, condition=lambda: kim.output.count(" plays ") >= move_count)  # noqa: B023
            assert server.kill() == ""
            server.start()
            for player in (sam, kim):
                player.wait_for_output("You are back", restart_count)
        sam.play_until(kim, condition=lambda: sam.has_match_ended and kim.has_match_ended)
        for player in (sam, kim):
            assert_transcript_matches_record(player)


def test_resume_restarts_embedded_server_and_guest_receives_match_end(tmp_path):
    host_arguments = [
        "host",
        "--bind",
        "127.0.0.1",
        "--port",
        "0",
        "--players",
        "2",
        "--tokens",
        "2",
    ]
    with PlayerProcess(tmp_path, "Sam", *host_arguments) as sam:
        sam.read_table_code()
        link = next(word for word in sam.output.split() if word.startswith("http"))
        with PlayerProcess(tmp_path, "Kim", "join", link) as kim:
            sam.start_match(kim)
            sam.play_until(kim, condition=lambda: "Sam plays" in kim.output)
            sam.send_keys("quit\r")
            assert sam.wait_for_exit() == 0
            kim.wait_for_output("connection is lost")
            with PlayerProcess(tmp_path, "Sam", "resume") as sam:
                kim.wait_for_output("You are back")
                sam.play_until(kim, condition=lambda: sam.has_match_ended)
                sam.send_keys("quit\r")
                assert sam.wait_for_exit() == 0
            kim.play_until(condition=lambda: kim.has_match_ended)
            kim.wait_for_output("The table has closed")
    assert_transcript_matches_record(kim)
    assert list(tmp_path.glob("*/seats/*")) == []


@pytest.mark.slow
def test_invalid_address_code_port_or_database_exits_with_one_line_error(tmp_path):
    with ServerProcess(tmp_path) as server, socket.socket() as unused_socket:
        unused_socket.bind(("127.0.0.1", 0))
        unused_address = f"127.0.0.1:{unused_socket.getsockname()[1]}"
        for arguments, expected_error in (
            (["join", "apple river violin", "--server", unused_address], b"No Love Letter server"),
            (["join", "apple river violin", "--server", server.url], b"No table here"),
            (["host", "--server", "ws://"], b"not a server's address"),
            (["serve", "--port", str(server.port)], b"Cannot listen"),
            (["serve", "--database", str(server.database_path)], b"another server"),
        ):
            result = run_cli_process(arguments)
            assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (
                1,
                b"",
                1,
            )
            assert expected_error in result.stderr


def test_malformed_and_flooding_clients_do_not_affect_another_table(tmp_path):
    with ServerProcess(tmp_path) as server:
        for malformed_message in (
            "",
            "[]",
            "{" * 5000,
            b"\xff",
            '{"protocol": 1, "type": "open", "players": 9}',
            "x" * 9000,
        ):
            with connect(server.url, proxy=None) as client:
                client.send(malformed_message)
                assert json.loads(client.recv(FAILURE_TIMEOUT_SECONDS))["type"] == "closed"
        with connect(server.url, proxy=None) as client, pytest.raises(ConnectionClosed):
            client.send("x" * 10**6)
            client.recv(FAILURE_TIMEOUT_SECONDS)
        with socket.create_connection(("127.0.0.1", server.port)) as raw_socket:
            raw_socket.sendall(b"\x00\xff nonsense\r\n\r\n")
        with (
            connect(server.url, proxy=None, max_queue=1, close_timeout=0) as flooding_client,
            PlayerProcess(tmp_path, "Sam", "host", "--server", server.url, "--tokens", "1") as sam,
        ):
            flooding_client.send(encode_message(OpenMessage(is_solo=True, is_browser=True)))
            flooding_client.recv(FAILURE_TIMEOUT_SECONDS)
            output_number = json.loads(flooding_client.recv(FAILURE_TIMEOUT_SECONDS))["number"]
            with suppress(ConnectionClosed):
                for offset in range(2000):
                    flooding_client.send(
                        encode_message(AnswerMessage(output_number + offset, "history"))
                    )
            sam.read_table_code()
            sam.start_match()
            sam.play_until(condition=lambda: sam.has_match_ended)
