"""A room's transactions: storing before publishing, and when the bots move."""

from concurrent.futures import Future
from random import Random
from unittest.mock import patch

from game.online.server.room import Room
from tests.online.drivers import (
    EVENT_PATTERN,
    answer_protocol_question,
    answer_terminal_question,
    start_terminal_match,
)
from tests.support.harness.in_process import TABLE_CODES, InlineExecutor


class StalledExecutor(InlineExecutor):
    """An executor that never runs a job, which simulates a saturated thread pool."""

    job_count = 0

    def submit(self, function, *arguments):
        self.job_count += 1
        return Future()


def count_stored_events(harness):
    server = harness.server
    room = harness.run_coroutine(Room.load(TABLE_CODES[0], server.database, server.workers))
    return room.active_match.published_event_count


def test_move_is_not_published_until_it_is_stored(harness):
    sam, kim = start_terminal_match(harness)
    watcher = harness.join_table(is_watching=True)
    database, write_gate = harness.server.database, harness.loop.create_future()
    write_statements = database._write_statements

    async def write_after_gate(statements):
        await write_gate
        await write_statements(statements)

    with patch.object(database, "_write_statements", write_after_gate):
        kim.poll_output()
        sam_events = EVENT_PATTERN.findall(sam.output)
        while not harness.room._lock.locked():
            answer_terminal_question(sam)
        kim.send_line("history")
        assert not any("plays" in line for line in watcher.send_line("history"))
        assert not any("plays" in line for line in EVENT_PATTERN.findall(kim.output))
        assert EVENT_PATTERN.findall(sam.output) == sam_events
        write_gate.set_result(None)
        harness.run_until_idle()
    assert "Sam plays" in kim.poll_output()


def test_roster_that_would_fail_to_load_is_not_stored(harness):
    sam = harness.open_table(is_solo=True)
    harness.room.roster.seats[1].pop()
    sam.send_line("mute")
    assert isinstance(sam.socket.task.exception(), ValueError)
    assert sam.reconnect().last_message["asks"] == "ask-card"


def test_bots_do_not_move_while_every_human_has_a_stand_in(harness):
    hana, kim = harness.open_table("Hana"), harness.join_table("Kim")
    hana.send_line("1")
    hana.socket.disconnect()
    kim.send_line("stand in hana")
    event_count = count_stored_events(harness)
    for line in ("leave", "yes"):
        kim.send_line(line)
    assert count_stored_events(harness) == event_count
    hana.reconnect()
    assert count_stored_events(harness) > event_count


def test_bots_move_while_hints_occupy_the_default_thread_pool(harness):
    sam = harness.open_table(is_solo=True)
    harness.loop.set_default_executor(executor := StalledExecutor())
    assert sam.send_line("hint") == [] and executor.job_count == 1
    kim = harness.open_table("Kim", is_solo=True)
    rng = Random(1)
    while not any(line.startswith("Alice plays") for line in kim.lines):
        assert answer_protocol_question(kim, rng)
