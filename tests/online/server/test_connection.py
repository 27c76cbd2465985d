"""A seat's connection: duplicate answers, throttling, slow clients and closing."""

import pytest

from game.online.protocol import PingMessage, encode_message
from tests.online.drivers import finish_terminal_match, start_terminal_match
from tests.support import positions
from tests.support.drivers import MATCH_END_PATTERN
from tests.support.harness.in_process import InProcessServer, ProtocolClient


def test_duplicate_stale_and_out_of_turn_answers_play_no_move(tmp_path):
    deck = positions.build_deck("Countess Guard Guard Baron Guard Priest Guard Handmaid")
    with InProcessServer(tmp_path, positions.create_scripted_dealer([deck])) as harness:
        sam, kim = harness.open_table(seat_count=2), harness.join_table("Kim")
        lobby_output_number = sam.last_message["number"]
        sam.send_line("1")
        assert sam.send_line("1", lobby_output_number) == []
        assert "does nothing" in kim.send_line("guard sam king")[0]
        waiting_output_number, turn_output_number = (
            kim.last_message["number"],
            sam.last_message["number"],
        )
        assert sam.send_line("say hi", turn_output_number) == ["Sent."]
        assert sam.send_line("say hi", turn_output_number) == []
        assert sam.send_line("guard kim king", output_number=8 * 10**15) == []
        assert "misses" in sam.send_line("guard kim king")[0]
        assert "earlier question" in kim.send_line("priest sam", waiting_output_number)[0]
        last_output_number = kim.last_message["number"]
        new_connection = ProtocolClient(harness, kim.build_return_message())
        assert new_connection.send_line("priest sam", last_output_number) == []
        assert len(positions.get_plays(harness.room.active_match.table)) == 1


def test_answer_is_accepted_after_chat_has_followed_its_question(harness):
    sam, kim = harness.open_table(), harness.join_table("Kim")
    question_number = sam.last_message["number"]
    kim.send_line("say go")
    assert sam.send_line("1", question_number)[0].startswith("You play against Kim")


@pytest.mark.parametrize("harness", [{"max_non_answers_per_10_seconds": 5}], indirect=True)
def test_throttle_delays_queries_but_not_answers(harness):
    sam = harness.open_table(is_solo=True)
    for _ in range(8):
        sam.send_line("table")
    query_delay_seconds = harness.slept_seconds
    card_number = str(sam.last_message["choices"][0]["number"])
    for _ in range(20):
        sam.send_line(card_number)
        sam.send_line("back")
    assert harness.slept_seconds == query_delay_seconds > 0


@pytest.mark.parametrize("harness", [{"max_non_answers_per_10_seconds": 5}], indirect=True)
def test_pings_are_echoed_and_throttled(harness):
    sam = harness.open_table()
    for _ in range(6):
        sam.socket.deliver_message(encode_message(PingMessage()))
    assert sam.messages[-6:] == [{"type": "ping"}] * 6
    assert harness.slept_seconds == 2


def test_stalled_client_times_out_without_blocking_other_clients(harness):
    sam, kim = harness.open_table(), harness.join_table("Kim")
    kim.socket.send = lambda message: harness.loop.create_future()
    assert "Round 1" in " ".join(sam.send_line("1"))
    assert not kim.socket.task.done()
    harness.advance_time(harness.limits.send_timeout_seconds)
    assert kim.socket.task.done()
    assert "Kim is away" in sam.last_message["lines"][0]


def test_paused_watcher_receives_the_result_before_the_table_closes(harness):
    players = start_terminal_match(harness)
    watcher = harness.join_table(is_watching=True)
    finish_terminal_match(players)
    assert not MATCH_END_PATTERN.search(str(watcher.messages))
    for player in players:
        player.send_line("quit")
    assert MATCH_END_PATTERN.search(str(watcher.messages))
    assert watcher.last_message["reason"] == "The table has closed."


def test_shutdown_marks_no_player_away(harness):
    sam, kim = harness.open_table(), harness.join_table("Kim")
    harness.run_coroutine(harness.server.drain_clients(is_permanent=False))
    kim.socket.disconnect()
    assert "away" not in str(sam.reconnect().lines)
