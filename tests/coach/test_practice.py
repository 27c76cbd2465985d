"""Scores, undo, practice and drills, with the files that they store."""

import json
import shutil
from random import Random
from time import time
from unittest.mock import Mock, patch

import pytest
from msgspec.structs import replace

from game.coach.position import Position
from game.coach.scoring import compute_luck, evaluate_match
from game.conversation.coaching.advice import evaluate_named_move
from game.conversation.play.seat_history import SeatHistory
from game.language.catalogue import Refusal
from game.match_config import MatchConfig
from game.rules.table import encode
from game.storage.data_directory import DataDirectory
from game.storage.drills import DrillStore
from game.storage.reading import read_record
from tests.support import positions, records
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    play_full_match,
    run_cli,
)


def read_saved_tables(data_directory):
    """Return the saved matches, with practice last."""
    tables = (read_record(path).table for path in data_directory.glob("matches/*"))
    return sorted(tables, key=lambda table: table.is_practice)


@pytest.mark.parametrize("seed", range(len(positions.TABLE_CONFIGS)))
def test_undo_keeps_the_original_record_and_writes_one_legal_practice_record(data_directory, seed):
    (edition, player_count), rng = positions.get_table_config(seed), Random(seed)
    conversation = create_conversation(MatchConfig(player_count, 3, seed=seed, edition=edition))
    reply, original_records, undo_count = conversation.start(), None, 0
    while not has_match_ended(reply):
        if undo_count < 3 and reply.question_id == "continue-opponents":
            original_records = original_records or {
                path: path.read_bytes() for path in data_directory.glob("matches/*")
            }
            reply, undo_count = conversation.send_line("undo"), undo_count + 1
            assert (reply.question_id == "ask-undo") == (undo_count == 1)
            reply = conversation.send_line("yes") if undo_count == 1 else reply
            assert reply.topic.is_first_move_step
        reply = conversation.send_line(choose_answer_from_reply(reply, rng))
    conversation.close()
    original_table, practice_table = read_saved_tables(data_directory)
    assert {path: path.read_bytes() for path in original_records} == original_records
    assert (original_table.is_practice, practice_table.is_practice) == (False, True)
    assert (
        practice_table.match.board.champions
        and original_table.rounds[0].deck == practice_table.rounds[0].deck
    )
    assert (
        "Your play scores" not in str(reply) and "Matches won" not in run_cli([], ["progress"])[1]
    )


def test_practice_from_another_seat_does_not_modify_the_reviewed_record(data_directory, tmp_path):
    record_path = shutil.copy(records.FORMAT_1_DIRECTORY / "solo.jsonl", tmp_path)
    run_cli(["review", record_path, "--seat", "2"], ["1", "9"])
    (practice_table,) = read_saved_tables(data_directory)
    assert (practice_table.header.seat, practice_table.is_practice) == (1, True)
    assert (tmp_path / "solo.jsonl").read_bytes() == (
        records.FORMAT_1_DIRECTORY / "solo.jsonl"
    ).read_bytes()


@pytest.mark.parametrize("command", ["hint", "why", "what if guard"])
def test_decision_after_an_advice_command_is_excluded_from_the_score(data_directory, command):
    run_cli(["play", "--seed", "2"], [command, "priest alice"])
    run_cli(["play", "--seed", "2"], ["odds", "priest alice"])
    assert sorted(
        evaluate_match(table, 0).decision_count for table in read_saved_tables(data_directory)
    ) == [0, 1]


def test_hints_score_100_and_arbitrary_moves_score_below_50(data_directory):
    scores = {}
    for name, choose_move in {
        "coach": lambda view: Position(view).best_move,
        "last": lambda view: view.legal_moves()[-1],
    }.items():
        table = positions.create_table(3, seed=1)
        while len(table.rounds) < 4 or table.match.board.turn is not None:
            if (turn := table.match.board.turn) is None:
                table.deal(table.shuffled_deck())
            else:
                table.play(choose_move(table.view(turn)))
        scores[name] = evaluate_match(table, 0).score
    assert scores["coach"] == 100 and scores["last"] < 50


@pytest.mark.parametrize(("move_count", "loss"), [(2, 0), (20, 0), (20, 0.3)])
def test_luck_is_not_positive_with_no_tokens_or_negative_with_all_tokens(move_count, loss):
    table = positions.deal_table("Guard, King", "Guard", "Guard Alice King")
    winner_luck, loser_luck = (compute_luck(table, seat, [loss] * move_count) for seat in (0, 1))
    assert winner_luck >= 0 >= loser_luck


def test_report_export_prints_one_json_object_for_any_seat():
    arguments = ["review", str(records.FORMAT_1_DIRECTORY / "solo.jsonl"), "--export", "report"]
    own_report, other_report = (
        json.loads(run_cli([*arguments, "--seat", seat])[1]) for seat in "13"
    )
    table = read_record(records.FORMAT_1_DIRECTORY / "solo.jsonl").table
    assert (
        own_report["decisions"] == evaluate_match(table, 0).decision_count > 0
        and own_report["mistakes"] > 0
    )
    assert (
        own_report["loss"] == round(100 * evaluate_match(table, 0).loss, 2) > other_report["loss"]
    )


def test_drill_from_a_saved_mistake_repeats_until_it_is_solved_twice(data_directory):
    (data_directory / "matches").mkdir(parents=True)
    table = positions.deal_table("Baron King Prince", "Priest", "Baron Alice")
    lines = table.for_practice(0, len(table.news))[1]
    (data_directory / "matches" / "a.jsonl").write_text(encode([table.header, *lines[1:]]))
    assert "Drill 1 of 5, from a game of yours." in run_cli([], ["drills", "baron alice"])[1]
    assert "Drill 1 of 5." in run_cli([], ["drills"])[1]
    for day_count in (1, 4):
        with patch(
            "game.storage.drills.time",
            Mock(time=lambda day_count=day_count: time() + day_count * 86400),
        ):
            output = run_cli([], ["drills", "priest alice", "1"])[1]
        assert "Drill 1 of 5, which you missed before." in output and "Well found." in output
    assert DrillStore(DataDirectory(print)).missed_drills == ()


def test_exiting_a_drill_after_its_answer_is_revealed_records_a_miss(data_directory):
    run_cli([], ["drills", "back"])
    assert DrillStore(DataDirectory(print)).answer_count == 0
    run_cli([], ["drills", "why"])
    drill_store = DrillStore(DataDirectory(print))
    assert (len(drill_store.missed_drills), drill_store.get_due_drills()) == (1, [])


def test_corrupt_stored_drill_is_skipped(data_directory):
    data_directory.mkdir(exist_ok=True)
    (data_directory / "drills.json").write_text('{"format": 1, "missed": ["{}"]}')
    assert "Drill 1 of 5." in run_cli([], ["drills"])[1]


def test_new_match_after_a_finished_practice_match_is_not_practice(data_directory):
    conversation, rng = create_conversation(MatchConfig(2, 1, seed=2), pauses=False), Random(1)
    reply = conversation.start()
    conversation.send_line("menu")
    for answers in (["5", "1", "1", "9", "menu"], ["5", "1", "1", "9"]):
        reply = [conversation.send_line(line) for line in answers][-1]
    while not has_match_ended(reply):
        reply = conversation.send_line(choose_answer_from_reply(reply, rng))
    assert "You play against Alice." in str(conversation.send_line("1"))
    conversation.close()
    assert [table.is_practice for table in read_saved_tables(data_directory)] == [
        False,
        False,
        True,
        True,
    ]


def test_practice_from_an_opponent_turn_does_not_pause_when_pauses_are_disabled(data_directory):
    arguments = ["review", str(records.FORMAT_1_DIRECTORY / "solo.jsonl"), "--pauses", "off"]
    output = run_cli(arguments, ["1", "1", "9"])[1].partition("Resuming")[2]
    assert "Alice plays" in output and "Continue opponents" not in output


def test_declining_another_match_after_practice_opens_the_main_menu(data_directory):
    table = positions.deal_table("Guard King", "Guard", face_up="Priest Priest Baron")
    lines = [replace(table.header, tokens_to_win=1), *table.for_practice(0, 2)[1][1:]]
    (record_path := data_directory.parent / "a.jsonl").write_text(encode(lines))
    output = run_cli(
        ["review", str(record_path)], ["who won round 1", "9", "guard alice king", "0"]
    )[1]
    assert "Unfinished" in output and "Main menu. Which number?" in output


def test_what_if_at_a_chancellor_choice_accepts_only_a_card_in_hand():
    table = positions.deal_2019_table("Chancellor Guard Guard", "King Spy Baron", "Chancellor")
    history = SeatHistory.from_table(table, 0, len(table.news))
    assert evaluate_named_move(history, "baron")[0].startswith("Keep Baron")
    with pytest.raises(Refusal):
        evaluate_named_move(history, "princess")


def test_mistake_review_omits_a_missing_principle_and_exits_between_turns(data_directory):
    conversation, rng = create_conversation(MatchConfig(4, seed=3)), Random(3)
    reply = conversation.start()
    while not has_match_ended(reply):
        reply = conversation.send_line(choose_answer_from_reply(reply, rng))
    with patch("game.conversation.coaching.mistakes.find_missed_principle", lambda *_: ""):
        conversation.send_line("2")
        reply = conversation.send_line("hint")
    assert reply.question_id == "continue-mistakes" and "Remember" not in str(reply)
    assert conversation.send_line("back").question_id == "ask-again"


def test_drills_stored_by_an_earlier_release_are_loaded_and_repeated(data_directory):
    data_directory.mkdir(exist_ok=True)
    shutil.copy(records.FORMAT_1_DIRECTORY.parent / "drills-1" / "drills.json", data_directory)
    assert len(DrillStore(DataDirectory(print)).missed_drills) == 1
    assert "which you missed before" in run_cli([], ["drills"])[1]


def test_bots_scores_follow_only_the_first_three_matches():
    last_replies = [
        str(play_full_match(create_conversation(MatchConfig(2, 2, seed=1)), Random(1))[-1])
        for _ in range(4)
    ]
    assert all("Your play scores" in reply for reply in last_replies)
    assert ["bots score" in reply for reply in last_replies] == [True, True, True, False]
