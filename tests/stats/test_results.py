"""Under any action sequence, results count each match once and include no unmarked hint."""

import os
import re
import shutil
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from game.coach.scoring import evaluate_match
from game.language.catalogue import Refusal
from game.match_config import MatchConfig
from game.menus.resume import resume_latest_match, resume_match
from game.stats.match_index import MatchIndex
from game.storage.data_directory import DataDirectory
from game.storage.reading import read_record
from tests.support.drivers import (
    choose_answer_from_reply,
    create_conversation,
    has_match_ended,
    play_full_match,
    run_cli,
)

record_indices = st.integers(0, 5)


class ResultsMachine(RuleBasedStateMachine):
    """A model of the results that tracks each file's origin, and never reads an id or a mark."""

    def __init__(self, parent_directory):
        super().__init__()
        self.directory = Path(mkdtemp(dir=parent_directory))
        os.environ["LOVE_LETTER_HOME"] = str(self.directory)
        self.rng = Random(1)
        self.deck_patch = patch("game.rules.table.SystemRandom", lambda: self.rng)
        self.deck_patch.start()
        self.original_paths = {}  # For each record that is not practice, the path of its original.
        self.revealed_paths, self.hinted_indices = set(), defaultdict(set)  # By original path.
        self.conversation = self.reply = self.path = None  # The open match.

    def teardown(self):
        try:
            self.close_conversation()
            self.check_results()
        finally:
            self.deck_patch.stop()

    def open_conversation(self, dialog):
        self.close_conversation()
        self.conversation = create_conversation(dialog, pauses=False)
        try:
            self.reply = self.conversation.start()
        except Refusal as error:
            assert error.message.message_id == "nothing-to-resume"
            self.conversation = None

    def close_conversation(self):
        if self.conversation:
            self.conversation.close()
        self.conversation = None

    def get_open_record_path(self):
        return self.conversation.context.recorder._files.record_journal.path

    def get_copies(self, original_path):
        return {
            path: read_table(path)
            for path, source_path in self.original_paths.items()
            if source_path == original_path
        }

    def select_record(self, index):
        return list(self.original_paths)[-1 - index % len(self.original_paths)]

    def read_most_advanced_copy(self, path):
        return max(
            self.get_copies(self.original_paths[path]).values(), key=lambda table: len(table.news)
        )

    def record_advice(self, path):
        if path in self.original_paths:
            table = read_table(path)
            if (
                table.match.board.turn == 0
                and table.news == self.read_most_advanced_copy(path).news
            ):
                self.hinted_indices[self.original_paths[path]].add(len(table.news))

    @initialize(seed=st.none() | st.integers(1, 3))
    def start_first_match(self, seed):
        self.start_match(seed)

    @rule(seed=st.none() | st.integers(1, 3))
    def start_match(self, seed):
        self.open_conversation(MatchConfig(2, 2, seed=seed))
        self.original_paths[self.get_open_record_path()] = self.get_open_record_path()

    @rule(answer_count=st.sampled_from([4, 8, 500]))
    def answer_questions(self, answer_count):
        for _ in range(answer_count):
            if self.conversation and not has_match_ended(self.reply):
                self.reply = self.conversation.send_line(
                    choose_answer_from_reply(self.reply, self.rng)
                )
        if self.conversation and has_match_ended(self.reply):
            self.close_conversation()

    @rule()
    def request_hint(self):
        if self.conversation and self.reply.topic.is_first_move_step:
            self.record_advice(self.get_open_record_path())
            self.conversation.send_line("hint")

    @rule()
    def undo_move(self):
        self.answer_questions(4)  # So that there is a move to undo.
        if self.conversation:
            path, self.reply = self.get_open_record_path(), self.conversation.send_line("undo")
            if self.reply.question_id == "ask-undo":
                self.reply = self.conversation.send_line("yes")
            if path != self.get_open_record_path() and path in self.original_paths:
                self.revealed_paths.add(self.original_paths[path])

    @rule(index=record_indices, query=st.sampled_from(["hint", "why", "what if"]))
    def review_record(self, index, query):
        """Run `query` in a review of the record at `index`, which may be open for play."""
        self.record_advice(path := self.select_record(index))
        run_cli(["review", str(path)], ["the end", query])

    @rule(index=record_indices)
    def start_practice(self, index):
        table = read_table(path := self.select_record(index))
        most_advanced_table = self.read_most_advanced_copy(path)
        board = most_advanced_table.match.board
        is_round_in_progress = board.turn is not None and board.round == table.match.board.round
        if not board.champions and (is_round_in_progress or table.header.seed is not None):
            self.revealed_paths.add(self.original_paths[path])
        run_cli(["review", str(path)], ["the end", "9"])

    @rule(index=record_indices)
    def copy_record(self, index):
        path = self.select_record(index)
        copy_path = shutil.copy(path, path.with_stem(f"copy {len(self.original_paths)}"))
        self.original_paths[copy_path] = self.original_paths[path]

    @rule(index=st.none() | record_indices)
    def resume_record(self, index):
        self.close_conversation()
        if index is None:
            self.open_conversation(resume_latest_match)
        elif not read_table(path := self.select_record(index)).match.board.champions:
            self.open_conversation(lambda services: resume_match(services, path))
        if self.conversation:
            assert self.original_paths.get(self.get_open_record_path()) not in self.revealed_paths

    @invariant()
    def assert_copies_share_history(self):
        for path in self.original_paths:
            event_log = read_table(path).news
            assert self.read_most_advanced_copy(path).news[: len(event_log)] == event_log

    def check_results(self):
        """Finish every resumable match, and then compare the reported results with the model."""
        while self.resume_record(None) or self.conversation:
            self.answer_questions(500)
        expected_tables = {
            source_path: self.read_most_advanced_copy(source_path)
            for source_path in set(self.original_paths.values())
        }
        expected_tables = {
            source_path: table
            for source_path, table in expected_tables.items()
            if source_path not in self.revealed_paths
        }
        reported_counts = re.findall(r"Matches won: (\d+) of (\d+)", run_cli([], ["progress"])[1])
        win_count = sum(0 in table.match.board.champions for table in expected_tables.values())
        assert reported_counts == (
            [(str(win_count), str(len(expected_tables)))] if expected_tables else []
        )
        for name in MatchIndex(DataDirectory(print)).distinct_names:
            if (
                original_path := self.original_paths.get(path := self.directory / "matches" / name)
            ) in expected_tables:
                assert self.hinted_indices[original_path] <= read_table(path).hinted


def read_table(path):
    return read_record(path).table


def test_results_count_each_match_once_and_exclude_unmarked_hints(tmp_path):
    run_state_machine_as_test(
        lambda: ResultsMachine(tmp_path), settings=settings(max_examples=8, stateful_step_count=10)
    )


SCENARIOS = {
    "advice in a review": [("review_record", 0, "hint"), ("resume_record", None)],
    "advice before a copy is resumed": [
        ("copy_record", 0),
        ("request_hint",),
        ("resume_record", 0),
    ],
    "play on from the live turn": [("start_practice", 0), ("resume_record", 0)],
    "undo, then finish the practice": [
        ("undo_move",),
        ("answer_questions", 500),
        ("resume_record", None),
    ],
    "resume an outdated copy": [
        ("copy_record", 0),
        ("answer_questions", 4),
        ("resume_record", 0),
        ("answer_questions", 8),
    ],
    "play on from a finished match's copy": [
        ("copy_record", 0),
        ("answer_questions", 500),
        ("start_practice", 0),
    ],
}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_known_action_sequence_keeps_results_equal_to_model(tmp_path, scenario):
    machine = ResultsMachine(tmp_path)
    try:
        for name, *arguments in [("start_match", 2), *SCENARIOS[scenario]]:
            getattr(machine, name)(*arguments)
            machine.assert_copies_share_history()
    finally:
        machine.teardown()


def test_move_after_hint_in_review_is_excluded_from_score(data_directory):
    run_cli(["play", "--seed", "2"])
    (path,) = data_directory.glob("matches/*")
    original_bytes = path.read_bytes()
    run_cli(["review", str(path)], ["the end", "hint"])
    assert path.read_bytes() == original_bytes
    run_cli(["resume"], ["priest alice"])
    assert evaluate_match(read_table(path), 0).decision_count == 0


def test_hint_and_practice_in_past_round_leave_no_mark(data_directory):
    rng = Random(1)
    with patch("game.rules.table.SystemRandom", lambda: rng):
        conversation = create_conversation(MatchConfig(2, 3), pauses=False)
        reply = conversation.start()
        (path,) = data_directory.glob("matches/*")
        while len(read_table(path).rounds) < 2:
            reply = conversation.send_line(choose_answer_from_reply(reply, rng))
        conversation.close()
        assert "this is practice" in run_cli(["review", str(path)], ["1", "hint", "9"])[1]
    assert not (data_directory / "marks.json").exists()
    assert not MatchIndex(DataDirectory(print)).is_practice_only(path.name)


def test_match_revealed_by_another_process_gets_no_score(data_directory):
    conversation, rng = create_conversation(MatchConfig(2, 2, seed=2)), Random(1)
    reply = conversation.start()
    run_cli(["review", str(next(data_directory.glob("matches/*")))], ["the end", "9"])
    while not has_match_ended(reply):
        reply = conversation.send_line(choose_answer_from_reply(reply, rng))
    assert "stays out of your results" in str(reply) and "Your play" not in str(reply)


def test_undo_after_match_end_keeps_result(data_directory):
    conversation = create_conversation(MatchConfig(2, 1, seed=2))
    play_full_match(conversation, Random(1))
    conversation.send_line("undo")
    assert "Taken back" in str(conversation.send_line("yes"))
    conversation.close()
    assert re.search(r"Matches won: \d of 1,", run_cli([], ["progress"])[1])
