"""Evaluation of online matches: after publishing, once per round, and only with a client."""

import gc
import weakref
from unittest.mock import patch

import pytest

from game.coach.scoring import evaluate_match
from game.online.server.analysis import scores
from game.online.server.analysis.worker import WorkerError
from game.rules.table import Table
from tests.online.drivers import NO_PAUSE_OPTIONS, list_choice_numbers
from tests.support.harness.in_process import TABLE_CODES, InlineWorker


def open_solo_table(harness, tokens=9):
    return harness.open_table(
        seat_count=2, tokens_to_win=tokens, is_solo=True, options=NO_PAUSE_OPTIONS
    )


def get_match(harness):
    return harness.room.matches[-1]


def play_until(condition, player):
    """Answer each question of `player` with its first choice, until `condition()` is true."""
    while not condition():
        assert player.last_message["takes"] != "nothing"
        player.send_line(str(next(iter(list_choice_numbers(player)), "")), options=NO_PAUSE_OPTIONS)


def play_until_round(harness, player, round_number):
    play_until(lambda: len(get_match(harness).table.rounds) >= round_number, player)


def play_until_match_ends(harness, player):
    play_until(lambda: get_match(harness).is_over, player)


def undo_move(player):
    player.send_line("undo", options=NO_PAUSE_OPTIONS)
    if player.last_message["takes"] == "yes-or-no":
        player.send_line("yes", options=NO_PAUSE_OPTIONS)


def count_evaluated_rounds(harness):
    return harness.server.workers.scoring_worker.job_names.count("_evaluate_round")


def pause_scoring(harness):
    harness.server.workers.scoring_worker.running_event.clear()


def resume_scoring(harness):
    harness.server.workers.scoring_worker.running_event.set()
    harness.run_until_idle()


def assert_report_matches_full_evaluation(harness):
    match = get_match(harness)
    rounds = range(1, len(match.table.rounds) + 1)
    assert match.scores.build_report(0, rounds) == evaluate_match(match.table, 0)


def test_play_continues_while_the_scoring_worker_is_busy(harness):
    pause_scoring(harness)
    play_until_round(harness, open_solo_table(harness), 4)
    assert count_evaluated_rounds(harness) == 0
    resume_scoring(harness)
    assert count_evaluated_rounds(harness) == 3


def test_result_is_sent_to_watcher_immediately_and_to_player_after_scoring(harness):
    player = open_solo_table(harness, tokens=1)
    watcher = harness.join_table("Kim", is_watching=True, options=NO_PAUSE_OPTIONS)
    pause_scoring(harness)
    play_until_match_ends(harness, player)
    assert watcher.last_message["asks"] == "waiting-for-host"
    message_count = len(player.messages)
    resume_scoring(harness)
    (final_message,) = player.messages[message_count:]
    assert final_message["record"] and final_message["asks"] == "ask-again"
    assert "go-over" in [choice["id"] for choice in final_message["choices"]]


def test_reconnection_and_restart_reuse_stored_evaluations(harness):
    player = open_solo_table(harness, tokens=3)
    player.send_line("hint")
    play_until_round(harness, player, 3)
    player = player.reconnect(options=NO_PAUSE_OPTIONS)
    assert count_evaluated_rounds(harness) == 2
    player.socket.disconnect()
    harness.restart()
    player = player.reconnect(options=NO_PAUSE_OPTIONS)
    assert count_evaluated_rounds(harness) == 0
    play_until_match_ends(harness, player)
    assert count_evaluated_rounds(harness) == len(get_match(harness).table.rounds) - 2
    assert_report_matches_full_evaluation(harness)


@pytest.mark.parametrize(
    ("statement", "expected_count"),
    [
        ("DROP TABLE judgements", 2),
        ("UPDATE judgements SET by_seat = '[' WHERE round = 1", 1),
        ("UPDATE judgements SET by_seat = json_set(by_seat, '$[0]', -1) WHERE round = 1", 1),
        ("UPDATE judgements SET by_seat = json_extract(by_seat, '$[1]')", 2),
    ],
    ids=["older-database", "corrupt-row", "other-checksum", "no-checksum"],
)
def test_only_missing_corrupt_or_outdated_evaluations_are_recomputed(
    harness, statement, expected_count
):
    play_until_round(harness, player := open_solo_table(harness), 3)
    player.socket.disconnect()
    harness.restart(sql=statement)
    player.reconnect()
    assert count_evaluated_rounds(harness) == expected_count


def test_last_disconnection_cancels_evaluation_and_frees_the_match(harness):
    pause_scoring(harness)
    play_until_round(harness, player := open_solo_table(harness), 3)
    table_reference = weakref.ref(get_match(harness).table)
    gc.disable()
    try:
        player.socket.disconnect()
        assert table_reference() is None
    finally:
        gc.enable()
    resume_scoring(harness)
    assert count_evaluated_rounds(harness) == 0


def test_failed_evaluation_job_is_retried_after_the_next_transaction(harness):
    player = open_solo_table(harness, tokens=3)
    with patch.object(InlineWorker, "call_function", side_effect=WorkerError):
        play_until_round(harness, player, 2)
    play_until_match_ends(harness, player)
    assert_report_matches_full_evaluation(harness)


def test_undo_uses_the_replay_thread_and_reuses_earlier_evaluations(harness):
    play_until_round(harness, player := open_solo_table(harness), 4)
    workers, evaluated_round_count = harness.server.workers, count_evaluated_rounds(harness)
    with (
        patch.object(workers, "run_replay", wraps=workers.run_replay) as replay_spy,
        patch.object(
            Table, "for_practice", autospec=True, side_effect=Table.for_practice
        ) as copy_spy,
    ):
        undo_move(player)
    assert replay_spy.call_count == copy_spy.call_count == 1
    player.reconnect(options=NO_PAUSE_OPTIONS)
    assert get_match(harness).table.is_practice
    assert count_evaluated_rounds(harness) == evaluated_round_count


def test_undo_cancels_the_evaluation_of_the_original_match(harness):
    pause_scoring(harness)
    play_until_round(harness, player := open_solo_table(harness), 4)
    for _ in range(2):
        undo_move(player)
    resume_scoring(harness)
    assert count_evaluated_rounds(harness) == len(get_match(harness).table.rounds) - 1


def test_evaluation_is_cancelled_when_the_room_discards_the_match(harness):
    pause_scoring(harness)
    player = open_solo_table(harness, tokens=1)
    with patch.object(scores, "GRACE_SECONDS", 0):
        play_until_match_ends(harness, player)
    first_scores, room = get_match(harness).scores, harness.room

    async def start_match(previous_match_number):
        async with room.transaction():
            room.start_match(previous_match_number)

    harness.run_coroutine(start_match(1))
    assert first_scores.is_evaluating
    harness.run_coroutine(start_match(2))
    assert not first_scores.is_evaluating


def test_evaluations_are_deleted_with_their_match_or_table(harness):
    database = harness.server.database

    def list_match_numbers():
        return database._select_rows(
            "SELECT DISTINCT match FROM judgements WHERE code = ?", TABLE_CODES[0]
        )

    player = open_solo_table(harness, tokens=1)
    for _ in range(3):
        play_until(lambda: player.last_message["asks"] == "ask-again", player)
        player.send_line("1", options=NO_PAUSE_OPTIONS)
    assert list_match_numbers() == [(3,)]
    database.queue_evaluations(TABLE_CODES[0], 4, 1, {})
    harness.run_coroutine(database.delete_tables([TABLE_CODES[0]]))
    assert list_match_numbers() == []
