"""What a client receives after a disconnection or a server restart."""

import gc
import re
import shutil
from itertools import count
from random import Random
from unittest.mock import patch

import msgspec
import pytest

from game.conversation.play.seat_history import SeatHistory
from game.match_config import MatchConfig
from game.menus.resume import resume_latest_match
from game.online.protocol import ResumeCursor
from game.online.server.room import Room
from game.rules.cards import DECK
from tests.online.drivers import (
    EVENT_PATTERN,
    answer_protocol_question,
    answer_terminal_question,
    create_terminal_host,
    finish_terminal_match,
    start_terminal_match,
)
from tests.support import positions
from tests.support.drivers import MATCH_END_PATTERN
from tests.support.harness.in_process import InProcessServer, ProtocolClient, TerminalClient


@pytest.mark.slow
@pytest.mark.parametrize("interruption", ["disconnect", "quit", "restart"])
def test_each_event_is_delivered_exactly_once_despite_interruptions(
    harness, tmp_path, interruption
):
    with InProcessServer(tmp_path / "uninterrupted") as reference_harness:
        clients = start_terminal_match(reference_harness)
        finish_terminal_match(clients)
        expected_events = EVENT_PATTERN.findall(clients[1].output)
    clients, event_count = list(start_terminal_match(harness)), 0

    def interrupt_after_new_event():
        # Only after a new event, or a partly entered move would restart indefinitely.
        nonlocal event_count
        sam, kim = clients
        kim.poll_output()
        previous_count, event_count = event_count, len(EVENT_PATTERN.findall(kim.output))
        if event_count == previous_count or MATCH_END_PATTERN.search(kim.output):
            return
        if interruption == "quit":
            kim.conversation.close()
        else:
            kim.connection.disconnect()
        for _ in range(6):
            answer_terminal_question(sam)
        if interruption == "restart":
            sam.connection.disconnect()
            harness.restart()
            sam.connection.connect()
        if interruption == "quit":
            clients[1] = TerminalClient(harness, "Kim", resume_latest_match)
            clients[1].output = f"{kim.output}\n{clients[1].output}"
        else:
            kim.connection.connect()

    finish_terminal_match(clients, interrupt_after_new_event)
    assert EVENT_PATTERN.findall(clients[1].output) == expected_events
    assert clients[1].output.count("You are back") > 5


@pytest.mark.parametrize("harness", [{"max_chats_per_10_seconds": 30}], indirect=True)
def test_long_chat_backlog_is_delivered_completely_in_pages(harness):
    sam, kim = start_terminal_match(harness, tokens=1)
    kim.connection.disconnect()
    for message_index in range(30):
        sam.send_line(f"say line {message_index}")
    kim.poll_output()
    kim.connection.connect()
    pages = [kim.poll_output()]
    while kim.reply.question == "Continue reading?":
        pages.append(kim.send_line(""))
    assert re.findall(r"line (\d+)", "".join(pages)) == [
        str(message_index) for message_index in range(30)
    ]
    assert max(len(page.splitlines()) for page in pages) <= 12


def test_backlog_has_only_the_latest_presence_notice_of_each_member(harness):
    sam, kim = start_terminal_match(harness)
    sam.connection.disconnect()
    sam.poll_output()
    for _ in range(3):
        kim.connection.disconnect()
        kim.connection.connect()
    sam.connection.connect()
    output = sam.poll_output()
    assert output.startswith("You are back at the table.\nKim is back.\n")
    assert output.count("Kim is") == 1


def test_chancellor_choice_survives_reconnection_and_a_stand_in_completes_it(tmp_path):
    deck = positions.deal_2019_table("Chancellor Guard Guard", "King Spy Baron").rounds[0].deck
    with InProcessServer(tmp_path, positions.create_scripted_dealer([deck])) as harness:
        sam = harness.open_table(seat_count=3, edition="2019", is_browser=True)
        kim = harness.join_table("Kim")
        for line in ("1", "6", "1"):
            sam.send_line(line)
        sam.socket.disconnect()
        sam = ProtocolClient(harness, sam.build_return_message(is_browser=True))
        other_ranks_by_kept_rank = {
            form["card"]["number"]: [choice["number"] for choice in form["guesses"]]
            for form in sam.last_message["cards"]
        }
        assert other_ranks_by_kept_rank == {0: [3, 7], 3: [0, 7], 7: [0, 3]}
        sam.socket.disconnect()
        kim.send_line("stand in sam")
        assert kim.last_message["asks"] == "ask-card"
        assert not re.search("Baron|King", " ".join(kim.send_line("history")))


@pytest.mark.parametrize("seed", range(12))
def test_reconnection_at_every_page_break_delivers_the_result_once(tmp_path, seed):
    rng = Random(seed)
    decks = (tuple(rng.sample(DECK, len(DECK))) for _ in count())
    with InProcessServer(tmp_path, positions.create_scripted_dealer(decks)) as harness:
        sam = create_terminal_host(harness, MatchConfig(4, 1))
        sam.send_line("1")
        while sam.reply.question_id != "ask-again":
            if sam.reply.question_id == "continue-reading":
                sam.connection.disconnect()
                sam.connection.connect()
            if not answer_terminal_question(sam):
                sam.send_line("")
        assert len(MATCH_END_PATTERN.findall(sam.output)) == 1
        assert len(list(sam.data_directory.glob("matches/*"))) == 1


@pytest.mark.parametrize("seed", range(6))
def test_solo_reconnection_repeats_the_question_and_offers_no_backlog(harness, seed):
    player, rng = harness.open_table(is_solo=True, tokens_to_win=2), Random(seed)
    with patch("game.online.server.session.backlog.SKIP_OFFER_THRESHOLD_MOVES", 0):
        while answer_protocol_question(player, rng):
            question_id = player.last_message["asks"]
            if question_id in ("continue-round", "ask-out", "ask-again"):
                player = player.reconnect()
                assert player.last_message["asks"] == question_id
                assert ("won" in player.lines[1]) == (question_id != "ask-out")
                assert not MATCH_END_PATTERN.search(player.lines[1])


def test_player_disconnected_by_a_crash_is_marked_away_once_after_the_timeout(tmp_path):
    with InProcessServer(tmp_path / "original") as harness:
        sam = harness.open_table()
        harness.join_table("Kim")
        shutil.copytree(tmp_path / "original", tmp_path / "crashed")
    with InProcessServer(tmp_path / "crashed") as harness:
        cursor = msgspec.convert(sam.last_message["heard"], ResumeCursor)
        sam = ProtocolClient(harness, sam.build_return_message(cursor=cursor))
        harness.advance_time(harness.limits.reconnect_timeout_seconds - 1)
        assert "Kim is away" not in str(sam.messages)
        harness.advance_time(1)
        assert str(sam.messages).count("Kim is away") == 1
        sam = sam.reconnect()
        harness.advance_time(harness.limits.reconnect_timeout_seconds)
        assert "Kim is away" not in str(sam.messages)


def test_reconnection_leaves_no_reference_cycle_that_holds_a_room(harness):
    def count_live_objects():
        return sum(type(instance) in (SeatHistory, Room) for instance in gc.get_objects())

    gc.collect()
    initial_count = count_live_objects()
    sam = harness.open_table(is_solo=True, is_browser=True)
    gc.disable()  # A busy server seldom runs a full collection.
    try:
        for _ in range(3):
            sam.socket.disconnect()
            sam = ProtocolClient(harness, sam.build_return_message(is_browser=True))
            sam.send_line("hand")
        sam.socket.disconnect()
        assert count_live_objects() == initial_count
    finally:
        gc.enable()
